#include "store/battle_text.h"
#include "base/lines.h"
#include "period/script.h"
#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* Jansson is not safe when its own memory runs out, so it is never given much to parse. */
#define LONGEST_RECORD (1 << 20)

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define SUM_DIGITS 8
#define SUM_KEY "\"sum\":\""
#define SUM_TAIL (sizeof SUM_KEY - 1 + SUM_DIGITS + 2)
#define FIRST_SUM UINT32_C(0x811c9dc5)

/* FNV-1a, carried on from the line before. It finds accidents, and is no defence against malice. */
bool seal_line(char *line, size_t length, uint32_t *sum)
{
    if (length < SUM_TAIL || memcmp(line + length - SUM_TAIL, SUM_KEY, sizeof SUM_KEY - 1) != 0)
        return false;
    const size_t covered = length - SUM_DIGITS - 2;
    uint32_t hash = *sum ? *sum : FIRST_SUM;
    for (size_t i = 0; i < covered; i++)
        hash = (hash ^ (unsigned char)line[i]) * UINT32_C(0x01000193);
    memcpy(line + covered, phrase("%08" PRIx32, hash).text, SUM_DIGITS);
    *sum = hash;
    return true;
}

bool write_record(assegai_result *record, uint32_t *sum, struct buffer *out, assegai_error *error)
{
    const size_t start = out->length;
    put_text(record, record->root, "sum", "00000000");
    if (!record->failed)
        dump_json(record->root, JSON_COMPACT | JSON_REAL_PRECISION(8), out);
    json_decref(record->root);
    buffer_add(out, "\n");
    if (record->failed || out->failed)
        return no_memory(error);
    if (out->length - start > LONGEST_RECORD)
        return over_limit(error, "[command-too-large] That is too much for one command: a battle "
                                 "file keeps 1 MiB for each.");
    return seal_line(out->data + start, out->length - start - 1, sum);
}

bool write_battle(const struct battle *battle, uint32_t *sum, struct buffer *out,
                  assegai_error *error)
{
    assegai_result record;
    struct rulebook book = battle->base;
    *sum = 0;
    record_init(&record);
    encode_header(&record, &battle->base, battle->generator.state);
    bool good = write_record(&record, sum, out, error);
    for (int i = 0; good && i < battle->changes; i++) {
        const struct change *change = &battle->change[i];
        apply_to_rulebook(change, &book);
        record_init(&record);
        encode_change(&record, &book, battle, change);
        good = write_record(&record, sum, out, error);
    }
    for (int i = 0; good && i < battle->retractions; i++) {
        record_init(&record);
        encode_retraction(&record, battle, &battle->retraction[i]);
        good = write_record(&record, sum, out, error);
    }
    if (!good || !battle->changes)
        return good;
    record_init(&record);
    encode_cursor(&record, battle->cursor, battle->generator.state);
    return write_record(&record, sum, out, error);
}

static bool is_sealed(struct buffer *line, uint32_t *sum)
{
    char written[SUM_DIGITS];
    uint32_t next = *sum;
    if (line->length < SUM_TAIL)
        return false;
    const char *digits = line->data + line->length - SUM_DIGITS - 2;
    memcpy(written, digits, SUM_DIGITS);
    if (!seal_line(line->data, line->length, &next) || memcmp(written, digits, SUM_DIGITS) != 0)
        return false;
    *sum = next;
    return true;
}

static bool damaged(assegai_error *error, const char *name, int line, const char *why)
{
    const struct phrase reason = phrase("%s", why);
    error_set(error, ASSEGAI_ERROR_DAMAGED,
              "[battle-damaged] %.200s{file} is damaged at line %d{line}: %s. It is left as it is; "
              "a copy cut off before that line will open.",
              name, line, reason.text);
    if (error)
        error->line = line;
    return false;
}

static bool starts_with(const struct buffer *line, const char *start)
{
    return strncmp(buffer_text(line), start, strlen(start)) == 0;
}

/* An editor may add a byte-order mark and blank lines, which no checksum covers. */
static void drop_mark(struct buffer *line)
{
    const size_t length = strlen(BYTE_ORDER_MARK);
    if (!starts_with(line, BYTE_ORDER_MARK))
        return;
    line->length -= length;
    memmove(line->data, line->data + length, line->length + 1);
}

static bool is_blank(const struct buffer *line)
{
    return strspn(buffer_text(line), " \t") == line->length;
}

/* The version is read before anything else is checked, since a later format may differ in it all.
 */
static bool check_format(const struct lines *lines, const char *name, assegai_error *error)
{
    const struct buffer *line = &lines->text;
    json_t *header = parse_json(line->data, line->length);
    const bool ours = strcmp(text_of(header, "format"), FORMAT_NAME) == 0;
    const json_int_t version = json_integer_value(json_object_get(header, "version"));
    json_decref(header);
    if (ours && version > FORMAT_VERSION)
        return fail(error, ASSEGAI_ERROR_DAMAGED,
                    "[newer-format] %.200s{file} is in a newer format (version %lld{#version}; "
                    "this reads %d{limit}): upgrade Assegai.",
                    name, (long long)version, FORMAT_VERSION);
    if (ours && version >= 1)
        return true;
    if (starts_with(line, BATTLE_SIGNATURE))
        return damaged(error, name, lines->number, "its header cannot be read");
    if (starts_with(line, "\xff\xfe{") || starts_with(line, "\xfe\xff"))
        return fail(error, ASSEGAI_ERROR_DAMAGED,
                    "[battle-in-utf-16] %.200s{file} is not a battle file as it stands: it is "
                    "UTF-16. If an editor saved it so, save it again as UTF-8.",
                    name);
    return fail(error, ASSEGAI_ERROR_DAMAGED,
                "[not-a-battle] %.200s{file} is not a battle file. For a roster use `roster`, and "
                "for a script `source`.",
                name);
}

static bool read_line(const struct lines *lines, bool is_header, const char *name,
                      struct battle *battle, assegai_error *error)
{
    assegai_error fault = {.code = ASSEGAI_ERROR_DAMAGED, .text = "it is not a JSON object"};
    json_t *record = parse_json(lines->text.data, lines->text.length);
    const bool good = json_is_object(record) && (is_header ? decode_header(record, battle, &fault)
                                                           : decode_record(record, battle, &fault));
    json_decref(record);
    if (good)
        return true;
    return fault.code == ASSEGAI_ERROR_MEMORY ? no_memory(error)
                                              : damaged(error, name, lines->number, fault.text);
}

static bool read_lines(struct lines *lines, const char *name, struct battle *battle,
                       struct ending *ending, assegai_error *error)
{
    for (bool begun = false;;) {
        const enum line_status status = lines_next(lines);
        if (status == LINE_FAILED)
            return errno == ENOMEM ? no_memory(error) : fail_file(error, errno, "read", name);
        if (lines->number == 1)
            drop_mark(&lines->text);
        const bool blank =
            (status == LINE_WHOLE || status == LINE_UNENDED) && is_blank(&lines->text);
        if (!begun && !blank && !check_format(lines, name, error))
            return false;
        if (status == LINE_NONE) {
            ending->size = lines->offset;
            return true;
        }
        if (status == LINE_TOO_LONG)
            return damaged(error, name, lines->number, "the line is longer than 1 MiB");
        if (!blank && !is_sealed(&lines->text, &ending->sum)) {
            if (status == LINE_WHOLE || !begun)
                return damaged(error, name, lines->number,
                               "it was changed, or a line before it lost");
            ending->torn = lines->number;
            return true;
        }
        if (!blank && !read_line(lines, !begun, name, battle, error))
            return false;
        begun |= !blank;
        ending->size = lines->offset;
        ending->unended = status == LINE_UNENDED;
    }
}

struct battle *read_battle(FILE *stream, const char *name, struct ending *ending,
                           assegai_error *error)
{
    struct lines lines = {.stream = stream, .limit = LONGEST_RECORD};
    struct battle *battle = colonial_battle(error);
    *ending = (struct ending){0};
    if (battle && !read_lines(&lines, name, battle, ending, error)) {
        battle_free(battle);
        battle = NULL;
    }
    buffer_free(&lines.text);
    return battle;
}
