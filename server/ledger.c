#include "ledger.h"
#include "host.h"
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define NOT_KEPT (-1) /* the place of an answer that could not be written */
#define LOCK_TRIES 25
#define LOCK_PAUSE 20000 /* microseconds */

/* A roster need not be UTF-8, which a JSON string must. */
static json_t *percent_encoded(const char *bytes, size_t size)
{
    char *text = malloc(3 * size + 1);
    for (size_t i = 0; text && i < size; i++)
        snprintf(text + 3 * i, 4, "%%%02x", (unsigned char)bytes[i]);
    json_t *string = text ? json_stringn(text, 3 * size) : NULL;
    free(text);
    return string;
}

static char *percent_decoded(const char *text, size_t *size)
{
    char *bytes = strdup(text);
    *size = bytes ? MHD_http_unescape(bytes) : 0;
    return bytes;
}

/* FNV-1a, cut to fit a JSON integer. It only tells a retry from a slip in choosing keys. */
static json_int_t hash(json_int_t so_far, const void *bytes, size_t size)
{
    uint64_t sum = (uint64_t)so_far ^ UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return (json_int_t)(sum >> 1);
}

static json_int_t hash_of_body(const struct request *request)
{
    return hash(request->task, request->body, request->size);
}

static json_int_t hash_of_terms(const struct request *request)
{
    const char *dice = request->dice ? request->dice : "none";
    return hash(request->heard, dice, strlen(dice));
}

/* Each seat has keys of its own, so that none can be given another's answer. */
static char *full_key(const struct request *request)
{
    return format_string("%s %s %s", request->key, role_name(request->role),
                         request->side ? request->side : "");
}

static long long integer_in(const json_t *record, const char *key)
{
    return json_integer_value(json_object_get(record, key));
}

struct line {
    bool is_whole;   /* it is not the end, and no crash has cut it */
    bool has_answer; /* by the look of it */
};

/* NULL for a line that is no record. */
static json_t *read_record(FILE *file, struct line *read)
{
    char *line = NULL;
    size_t room = 0;
    const ssize_t length = getline(&line, &room, file);
    read->is_whole = length > 0 && line[length - 1] == '\n';
    read->has_answer = read->is_whole && strstr(line, "\"changed\"");
    json_t *record = read->is_whole ? json_loadb(line, (size_t)length, 0, NULL) : NULL;
    free(line);
    if (json_is_integer(json_object_get(record, "version")))
        return record;
    json_decref(record);
    return NULL;
}

/* An order whose answer is damaged may have been done, so its key is spent. */
static bool spend_unfinished(struct ledger *ledger)
{
    struct request request;
    const bool is_order = ledger_unfinished(ledger, &request);
    char *key = is_order && request.key ? full_key(&request) : NULL;
    const bool good = !key || json_object_set_new(ledger->places, key, json_integer(NOT_KEPT)) == 0;
    free(key);
    if (is_order)
        free(request.body);
    json_decref(ledger->unfinished);
    ledger->unfinished = NULL;
    ledger->version++;
    return good;
}

static bool take_record(struct ledger *ledger, const json_t *record, off_t place)
{
    const char *key = json_string_value(json_object_get(record, "key"));
    ledger->version = integer_in(record, "version");
    ledger->battle_size = integer_in(record, "size");
    json_decref(ledger->unfinished);
    ledger->unfinished = json_incref(json_object_get(record, "order"));
    return !key || json_object_set_new(ledger->places, key, json_integer(place)) == 0;
}

/* An order has two records, so one that is damaged can be passed over, but not both. */
static bool read_records(struct ledger *ledger)
{
    off_t place = 0;
    struct line read;
    bool good = true;
    for (long line = 1, damaged = -1; good; line++, place = ftello(ledger->file)) {
        json_t *record = read_record(ledger->file, &read);
        if (!read.is_whole)
            break;
        if (!record && (damaged == line - 1 || (read.has_answer && !ledger->unfinished)))
            return complain("%s is damaged at line %ld, so an order that is sent again might be "
                            "done twice. Have everyone close his page, and then delete that file.",
                            ledger->path, line);
        if (!record)
            complain("Line %ld of %s is damaged. The battle is whole, and no order will be done "
                     "twice.",
                     damaged = line, ledger->path);
        good = record ? take_record(ledger, record, place) : spend_unfinished(ledger);
        json_decref(record);
    }
    return (good && !ferror(ledger->file) && ftruncate(fileno(ledger->file), place) == 0) ||
           complain("Cannot read %s: %s.", ledger->path, strerror(errno));
}

/* A server that has just been killed may take a moment to let go. */
static bool lock(int fd)
{
    for (int tries = 1; flock(fd, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK || tries == LOCK_TRIES)
            return false;
        usleep(LOCK_PAUSE);
    }
    return true;
}

static FILE *open_locked(const char *path)
{
    const int fd = path ? open(path, O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW, 0600) : -1;
    FILE *file = fd >= 0 && lock(fd) && fchmod(fd, 0600) == 0 ? fdopen(fd, "r") : NULL;
    const int fault = errno;
    if (fd >= 0 && !file)
        close(fd);
    errno = fault;
    return file;
}

bool ledger_lock(struct ledger *ledger, const char *battle)
{
    *ledger = (struct ledger){.path = format_string("%s.orders", battle), .places = json_object()};
    ledger->file = ledger->places ? open_locked(ledger->path) : NULL;
    if (ledger->file)
        return true;
    return errno == EWOULDBLOCK ? complain("Another server has %s.", battle)
                                : complain("Cannot open %s.orders: %s.", battle, strerror(errno));
}

bool ledger_open(struct ledger *ledger, const char *battle)
{
    return ledger_lock(ledger, battle) && read_records(ledger);
}

void ledger_close(struct ledger *ledger)
{
    if (ledger->file)
        fclose(ledger->file);
    free(ledger->path);
    json_decref(ledger->places);
    json_decref(ledger->unfinished);
    json_decref(ledger->owed);
    *ledger = (struct ledger){0};
}

/* Takes the record, and returns its place or NOT_KEPT. */
static off_t append(const struct ledger *ledger, json_t *record)
{
    const int fd = fileno(ledger->file);
    const off_t place = lseek(fd, 0, SEEK_END);
    const bool whole =
        json_object_update_new(record, json_pack("{sI sI}", "version", ledger->version, "size",
                                                 ledger->battle_size)) == 0;
    struct text *line = text_of_json(record);
    const bool good = whole && line && place >= 0 && write_all(fd, line->bytes, line->size);
    const int fault = errno;
    text_drop(line);
    if (!good && place >= 0 && ftruncate(fd, place) != 0)
        complain("Cannot mend the record of orders: %s.", strerror(errno));
    errno = fault;
    return good ? place : NOT_KEPT;
}

static bool append_and_sync(const struct ledger *ledger, json_t *record)
{
    return append(ledger, record) != NOT_KEPT && reach_disk(fileno(ledger->file));
}

/* Nothing may follow an order that has no answer, or a restart would forget that it was run. */
static bool pay_debt(struct ledger *ledger)
{
    const char *key = json_string_value(json_object_get(ledger->owed, "key"));
    const off_t place = key ? append(ledger, json_copy(ledger->owed)) : NOT_KEPT;
    if (place == NOT_KEPT)
        return !key;
    json_object_set_new(ledger->places, key, json_integer(place));
    json_decref(ledger->owed);
    ledger->owed = NULL;
    return true;
}

/* Keys that were answered before that place are forgotten, and the rest move up. */
static void shift_places(struct ledger *ledger, off_t dropped)
{
    const char *key;
    json_t *place;
    void *next;
    json_object_foreach_safe (ledger->places, next, key, place) {
        if (json_integer_value(place) >= dropped)
            json_integer_set(place, json_integer_value(place) - dropped);
        else if (json_integer_value(place) != NOT_KEPT)
            json_object_del(ledger->places, key);
    }
}

/* Writes it afresh from that place on, between orders. If that fails, the file stays as it is. */
static void rewrite(struct ledger *ledger, off_t dropped)
{
    const size_t size = (size_t)(lseek(fileno(ledger->file), 0, SEEK_END) - dropped);
    char *rest = malloc(size + 1), *path = format_string("%s.new", ledger->path);
    const bool copied = rest && path &&
                        pread(fileno(ledger->file), rest, size, dropped) == (ssize_t)size &&
                        write_private_file(path, rest, size);
    FILE *file = copied ? open_locked(path) : NULL;
    if (file && rename(path, ledger->path) == 0) {
        FILE *old = ledger->file;
        ledger->file = file;
        file = old;
        shift_places(ledger, dropped);
    }
    if (file)
        fclose(file);
    free(path);
    free(rest);
}

static void drop_older_half(struct ledger *ledger)
{
    const off_t size = lseek(fileno(ledger->file), 0, SEEK_END);
    if (size <= LARGEST_LEDGER || fseeko(ledger->file, size / 2, SEEK_SET) != 0)
        return;
    json_decref(read_record(ledger->file, &(struct line){0}));
    rewrite(ledger, ftello(ledger->file));
}

void ledger_restore(struct ledger *ledger)
{
    if (size_of_file(ledger->path) < 0)
        rewrite(ledger, 0);
}

void ledger_resize(struct ledger *ledger, long long battle_size)
{
    ledger->battle_size = battle_size;
    (void)ledger_settle(ledger, battle_size);
}

bool ledger_settle(struct ledger *ledger, long long battle_size)
{
    ledger->version += battle_size != ledger->battle_size;
    ledger->battle_size = battle_size;
    json_decref(ledger->unfinished);
    ledger->unfinished = NULL;
    return pay_debt(ledger) && append_and_sync(ledger, json_object());
}

bool ledger_begin(struct ledger *ledger, const struct request *request)
{
    return pay_debt(ledger) &&
           append_and_sync(ledger,
                           json_pack("{s{ss sb ss ss* ss* ss* so so}}", "order", "release",
                                     assegai_version(), "roster", request->task == LOAD_ROSTER,
                                     "role", role_name(request->role), "side", request->side, "key",
                                     request->key, "dice", request->dice, "player",
                                     percent_encoded(request->player, strlen(request->player)),
                                     "body", percent_encoded(request->body, request->size)));
}

bool ledger_unfinished(const struct ledger *ledger, struct request *request)
{
    const char *role, *player, *body;
    int roster;
    size_t size;
    *request = (struct request){.heard = UNHEARD};
    if (json_unpack(ledger->unfinished, "{sb ss s?s s?s s?s ss ss}", "roster", &roster, "role",
                    &role, "side", &request->side, "key", &request->key, "dice", &request->dice,
                    "player", &player, "body", &body) != 0 ||
        !read_role(role, &request->role))
        return false;
    char *name = percent_decoded(player, &size);
    snprintf(request->player, sizeof request->player, "%s", name ? name : "");
    free(name);
    request->task = roster ? LOAD_ROSTER : RUN_LINE;
    request->body = percent_decoded(body, &request->size);
    return request->body;
}

bool ledger_can_rehearse(const struct ledger *ledger)
{
    const char *release = json_string_value(json_object_get(ledger->unfinished, "release"));
    return release && strcmp(release, assegai_version()) == 0;
}

/* This record is not synced: if it is lost, the one before it is enough to make it again. */
void ledger_end(struct ledger *ledger, const struct request *request, const struct outcome *outcome,
                long long battle_size)
{
    const struct reply *reply = &outcome->reply;
    if (outcome->changed) {
        ledger->version++;
        ledger->battle_size = battle_size;
    }
    char *key = request->key && !outcome->wants_die ? full_key(request) : NULL;
    json_t *record =
        key ? json_pack("{ss sI sI sb sb ss*}", "key", key, "body", hash_of_body(request), "terms",
                        hash_of_terms(request), "changed", outcome->changed, "html",
                        reply->media == HTML_MEDIA, "answer",
                        reply->text ? reply->text->bytes : NULL)
            : json_object();
    const off_t place = pay_debt(ledger) ? append(ledger, json_incref(record)) : NOT_KEPT;
    if (key && (place != NOT_KEPT || outcome->changed))
        json_object_set_new(ledger->places, key, json_integer(place));
    if (key && place == NOT_KEPT && outcome->changed)
        ledger->owed = json_incref(record);
    json_decref(record);
    free(key);
    drop_older_half(ledger);
}

/* A key that has changed the battle is spent. One whose order was refused may be used again, with
 * another line, other dice or a later version. */
bool ledger_recall(struct ledger *ledger, const struct request *request, struct reply *reply,
                   long long *version)
{
    if (!request->key)
        return false;
    pay_debt(ledger);
    char *key = full_key(request);
    const json_t *found = key ? json_object_get(ledger->places, key) : NULL;
    *reply = (struct reply){key ? 0 : 503};
    free(key);
    if (!found)
        return reply->status;
    const off_t place = json_integer_value(found);
    fflush(ledger->file); /* what it has read ahead may since have been cut off */
    json_t *record = place != NOT_KEPT && fseeko(ledger->file, place, SEEK_SET) == 0
                         ? read_record(ledger->file, &(struct line){0})
                         : NULL;
    const char *answer = json_string_value(json_object_get(record, "answer"));
    const bool changed = !record || json_is_true(json_object_get(record, "changed"));
    const bool same = integer_in(record, "body") == hash_of_body(request);
    if (answer && same && (changed || integer_in(record, "terms") == hash_of_terms(request))) {
        const bool html = json_is_true(json_object_get(record, "html"));
        *reply = (struct reply){200, html ? HTML_MEDIA : JSON_MEDIA, text_adopt(strdup(answer))};
        *version = integer_in(record, "version");
    } else if (changed && answer) {
        *reply = refusal(422, "input", "That Idempotency-Key has been used for another command.");
    } else if (changed) {
        *reply =
            refusal(200, "file", "That has been dealt with, but its answer could not be kept.");
    }
    json_decref(record);
    return reply->status;
}
