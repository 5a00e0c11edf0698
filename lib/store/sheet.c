#include "store/sheet.h"
#include "base/utf8.h"
#include <csv.h>
#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <strings.h>

#define HEADER_WITHIN 50 /* rows that are not blank */

/* UTF-16 with no byte-order mark gives itself away by the zero bytes of its first letter. */
static const char *wide_encoding(const unsigned char *bytes, size_t size)
{
    if (size < 2)
        return NULL;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]))
        return "UTF-16LE";
    return (bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]) ? "UTF-16BE" : NULL;
}

static bool convert(const char *encoding, const char *bytes, size_t size, struct buffer *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    char *in = (char *)bytes, chunk[4096];
    bool good = true;
    buffer_clear(out);
    while (good && size) {
        char *to = chunk;
        size_t room = sizeof chunk;
        good = iconv(converter, &in, &size, &to, &room) != (size_t)-1 || errno == E2BIG;
        buffer_append(out, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    return good;
}

static bool decode(const char *bytes, size_t size, struct buffer *text, assegai_error *error)
{
    const char *wide = wide_encoding((const unsigned char *)bytes, size);
    bool good = true;
    buffer_append(text, bytes, size);
    if (wide || !utf8_valid(buffer_text(text)))
        good = convert(wide ? wide : "WINDOWS-1252", bytes, size, text);
    if (text->failed)
        return no_memory(error);
    return (good && strlen(text->data) == text->length) ||
           bad_input(error, "it is not text; in the spreadsheet, save it as CSV.");
}

struct parse {
    header_fn *is_header;
    row_fn *take; /* NULL while only looking for the header */
    void *data;
    assegai_error *error;
    struct buffer pool;
    size_t start[MOST_COLUMNS];
    struct sheet_row row;
    int line, column, rows;
    int first_line; /* those before it are a title, which need not be good CSV */
    bool in_body, stopped, failed;
};

static void stop(struct parse *parse, bool failed)
{
    parse->stopped = true;
    parse->failed = failed;
    if (failed && parse->error && parse->error->code != ASSEGAI_ERROR_MEMORY)
        parse->error->line = parse->row.line;
}

static void end_cell(void *text, size_t length, void *data)
{
    struct parse *parse = data;
    const char *cell = length ? text : "";
    const int column = parse->column++;
    if (parse->stopped)
        return;
    /* Spaces round a cell mean nothing, even in quotes, and neither do those that do not break. */
    while (length && (*cell == ' ' || (length > 1 && !memcmp(cell, "\xc2\xa0", 2)))) {
        length -= *cell == ' ' ? 1 : 2;
        cell += *cell == ' ' ? 1 : 2;
    }
    while (length &&
           (cell[length - 1] == ' ' || (length > 1 && !memcmp(cell + length - 2, "\xc2\xa0", 2))))
        length -= cell[length - 1] == ' ' ? 1 : 2;
    if (column >= MOST_COLUMNS) {
        if (length)
            stop(parse, !over_limit(parse->error, "it has more than %d columns.", MOST_COLUMNS));
        return;
    }
    parse->start[column] = parse->pool.length;
    buffer_append(&parse->pool, cell, length);
    buffer_append(&parse->pool, "", 1);
    if (length)
        parse->row.cells = column + 1;
}

static void take_row(struct parse *parse)
{
    struct sheet_row *row = &parse->row;
    for (int i = 0; i < MOST_COLUMNS; i++)
        row->cell[i] = i < row->cells ? parse->pool.data + parse->start[i] : "";
    if (!parse->in_body && parse->is_header(row)) {
        parse->in_body = true;
        parse->first_line = row->line;
    }
    if (parse->in_body ? !parse->take : ++parse->rows == HEADER_WITHIN)
        stop(parse, false);
    else if (parse->in_body && !parse->take(parse->data, row, parse->error))
        stop(parse, true);
}

static void end_row(int terminator, void *data)
{
    struct parse *parse = data;
    (void)terminator;
    if (!parse->stopped && parse->pool.failed)
        stop(parse, !no_memory(parse->error));
    if (!parse->stopped && parse->row.cells)
        take_row(parse);
    buffer_clear(&parse->pool);
    parse->row.cells = parse->column = 0;
    parse->row.line = parse->line + 1;
}

/* It is fed a line at a time, so that a fault can be given its line. */
static void parse_text(const char *text, unsigned char delimiter, bool strict, struct parse *parse)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | (strict ? CSV_STRICT | CSV_STRICT_FINI : 0));
    csv_set_delim(&parser, delimiter);
    csv_set_blk_size(&parser, 1 << 16);
    parse->row.line = max_int(1, parse->first_line);
    bool good = true;
    while (good && *text && !parse->stopped) {
        const size_t length = strcspn(text, "\r\n");
        parse->line++;
        good = parse->line < parse->first_line ||
               (csv_parse(&parser, text, length, end_cell, end_row, parse) == length &&
                csv_parse(&parser, "\n", 1, end_cell, end_row, parse) == 1);
        text += length;
        text += strncmp(text, "\r\n", 2) ? *text != '\0' : 2;
    }
    if (!parse->stopped && (!good || csv_fini(&parser, end_cell, end_row, parse) != 0))
        stop(parse,
             !bad_input(parse->error, "a quote is out of place or never closed; put the whole "
                                      "cell in quotes, and double any inside it."));
    csv_free(&parser);
    buffer_free(&parse->pool);
}

bool read_sheet(const char *bytes, size_t size, header_fn *is_header, row_fn *take, void *data,
                assegai_error *error)
{
    struct buffer decoded = {0};
    char delimiters[] = ",;\t|";
    if (size > LARGEST_SHEET)
        return over_limit(error, "it is larger than the limit of 4 MiB.");
    bool good = decode(bytes, size, &decoded, error), found = false;
    const char *text = buffer_text(&decoded);
    text += strncmp(text, "\xef\xbb\xbf", 3) ? 0 : 3;
    const char *sep = text + (*text == '"');
    if (good && strncasecmp(sep, "sep=", 4) == 0 && sep[4])
        delimiters[0] = sep[4];
    for (const char *delimiter = delimiters; good && !found && *delimiter; delimiter++) {
        assegai_error fault = {0};
        struct parse look = {.is_header = is_header, .error = &fault};
        parse_text(text, (unsigned char)*delimiter, false, &look);
        found = look.in_body;
        if (fault.code == ASSEGAI_ERROR_MEMORY)
            good = no_memory(error);
        if (!found || !good)
            continue;
        struct parse parse = {.is_header = is_header,
                              .take = take,
                              .data = data,
                              .error = error,
                              .first_line = look.first_line};
        parse_text(text, (unsigned char)*delimiter, true, &parse);
        good = !parse.failed;
    }
    buffer_free(&decoded);
    return good &&
           (found || bad_input(error, "no row names the columns; a roster needs a header with "
                                      "name, figures and weapon."));
}
