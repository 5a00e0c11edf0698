#include "command/grammar/object.h"
#include "command/grammar/free_text.h"
#include "command/grammar/order_fields.h"
#include "command/grammar/read.h"
#include <string.h>

#define MOST_KEYS 32

/* An object on its way along a pattern. Each term that is taken adds to the line. */
struct walk {
    struct call *call; /* whose request it fills; NULL if only the line is wanted */
    const struct scribe *scribe;
    const struct command *command;
    const char *at;
    struct buffer *line, *piece;
    bool past_target;
    int keys;
    struct key {
        const char *name;
        json_t *value; /* NULL once it is used up */
        size_t taken;  /* of a list */
    } key[MOST_KEYS];
};

bool is_object(const char *line)
{
    return line[strspn(line, BLANKS)] == '{';
}

static bool is_value(const json_t *value, bool in_list)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        if (in_list || !is_value(json_array_get(value, i), true))
            return false;
    if (json_is_object(value))
        return json_object_size(value) == 2 && json_is_number(json_object_get(value, "x")) &&
               json_is_number(json_object_get(value, "y"));
    return !in_list || json_is_string(value) || json_is_number(value);
}

/* False, null and an empty list say nothing. */
static bool list_keys(struct walk *walk, json_t *object)
{
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value) {
        if (walk->keys == MOST_KEYS)
            return false;
        if (!json_is_false(value) && !json_is_null(value) && strcmp(name, "command") != 0 &&
            !(json_is_array(value) && !json_array_size(value)))
            walk->key[walk->keys++] = (struct key){name, value, 0};
    }
    return true;
}

static struct key *key_named(struct walk *walk, const char *name)
{
    for (struct key *key = walk->key; key < walk->key + walk->keys; key++)
        if (key->value && !strcmp(key->name, name))
            return key;
    return NULL;
}

/* A unit that is not named may be one in words. */
static struct key *key_for(struct walk *walk, struct term term)
{
    const struct slot *slot = slot_for(term);
    if (!slot) {
        struct key *flag = key_named(walk, keyword_of(term).text);
        return flag && json_is_true(flag->value) ? flag : NULL;
    }
    const bool second = walk->past_target || slot->flags & IS_SECOND;
    const bool is_words = slot->flags & IS_WORD && !slot->property;
    struct key *key = is_words ? NULL : key_named(walk, slot->key);
    if (!key && (is_words || slot->flags & IS_PARTY))
        key = key_named(walk, second ? "target_words" : "words");
    return key;
}

static bool leads_to_key(struct walk *walk, struct term keyword)
{
    const struct terms next = terms_after(walk->command->pattern, after_term(keyword));
    for (int i = 0; i < next.count; i++)
        if (is_slot(next.term[i]) && !(slot_for(next.term[i])->flags & IS_WORD) &&
            key_for(walk, next.term[i]))
            return true;
    return false;
}

/* The first term that the object has a key for; else the one keyword, such as `at`, that leads to
 * such a term. A keyword that nothing depends on is left to come last, with the other words. */
static const struct term *next_of(struct walk *walk, const struct terms *next)
{
    const struct term *link = NULL;
    int links = 0;
    for (const struct term *term = next->term; term < next->term + next->count; term++) {
        if (term->is_filler)
            continue;
        const bool leads = !is_slot(*term) && leads_to_key(walk, *term);
        if (key_for(walk, *term) && (is_slot(*term) || leads || !next->may_end))
            return term;
        link = leads ? term : link;
        links += leads;
    }
    return links == 1 ? link : NULL;
}

static void add_spaced(struct buffer *out, const char *text)
{
    buffer_printf(out, "%s%s", out->length && *text ? " " : "", text);
}

static void add_number(struct buffer *out, const char *before, const json_t *number)
{
    buffer_add(out, out->length ? before : "");
    dump_json(number, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12), out);
}

/* A file's name may be too long for a phrase. */
static void add_quoted(struct buffer *out, const char *text)
{
    add_spaced(out, "\"");
    for (; *text; text++)
        buffer_printf(out, *text == '"' ? "\"%c" : "%c", *text);
    buffer_add(out, "\"");
}

/* `scribe` quotes the strings that need it; with none, they are words. */
static void add_json(const struct scribe *scribe, const struct command *command,
                     const json_t *value, struct buffer *out)
{
    const json_t *x = json_object_get(value, "x"), *y = json_object_get(value, "y");
    const char *text = json_string_value(value);
    for (size_t i = 0; i < json_array_size(value); i++)
        add_json(scribe, command, json_array_get(value, i), out);
    if (text && scribe && strlen(text) >= NAME_SIZE) {
        add_quoted(out, text);
    } else if (text) {
        add_spaced(out, scribe ? name_in(scribe, command, text).text : text);
    } else if (x && y) {
        add_number(out, " ", x);
        add_number(out, ",", y);
    } else if (!json_is_array(value) && !json_is_true(value)) {
        add_number(out, " ", value);
    }
}

/* An order's own words are the built-in ones, whatever the player has defined. */
static struct phrase word_for(const struct walk *walk, const char *key, const char *name)
{
    const struct rulebook *book = walk->scribe->game->book;
    struct word word;
    return book->has_house_words && field_keyed(walk->command, key) &&
                   find_built_in(book, name, &word)
               ? typed_word(book, word.kind, word.name)
               : phrase("%s", name);
}

/* A word such as `side` takes a name, and a forecast's `by` may be a list that begins with one. */
static bool begins_with_name(const struct walk *walk, const struct key *key)
{
    const struct game *game = walk->scribe->game;
    struct word word;
    if (!strcmp(key->name, "by"))
        return !walk->command->action && side_named(game, text_at(key->value, 0)) != NO_SIDE;
    return find_built_in(game->book, key->name, &word) && word_spec(&word).type == V_NAME;
}

static void add_word(struct walk *walk, struct key *key)
{
    const bool bare = takes_bare_word(walk->command, key->name) && json_is_string(key->value);
    if (!strcmp(key->name, "view")) {
        add_spaced(
            walk->piece,
            phrase("--%.9s", json_is_string(key->value) ? json_string_value(key->value) : "").text);
        key->value = NULL;
        return;
    }
    if (!is_listed(key->name, "words target_words definition"))
        add_spaced(
            walk->piece,
            word_for(walk, key->name, bare ? json_string_value(key->value) : key->name).text);
    const struct scribe *scribe = begins_with_name(walk, key) ? walk->scribe : NULL;
    for (size_t i = 0; i < json_array_size(key->value); i++)
        add_json(i ? NULL : scribe, walk->command, json_array_get(key->value, i), walk->piece);
    if (!bare && !json_is_array(key->value))
        add_json(scribe, walk->command, key->value, walk->piece);
    key->value = NULL;
}

/* A list gives one item to each term, unless that slot takes a list. */
static const json_t *take_value(struct key *key, const struct slot *slot)
{
    const json_t *value = key->value;
    const bool whole = !json_is_array(value) || slot->flags & (MAY_LIST | IS_WORD | TAKES_REST);
    if (whole || ++key->taken == json_array_size(value))
        key->value = NULL;
    return whole ? value : json_array_get(value, key->taken - 1);
}

/* A comment would hide the rest of the line in the log. A unit's key takes a name, and no words. */
static bool check_piece(struct walk *walk, const struct term *term)
{
    struct call *call = walk->call;
    const struct reader words = call->words;
    const struct slot *slot = term ? slot_for(*term) : NULL;
    if (strchr(buffer_text(walk->piece) + (at_end(&words) ? 0 : words.end[-1].end), '#'))
        return bad_input(call->error, "[bad-value] A value has no comment: leave out the `#`.");
    if (!slot || !(slot->flags & MAY_DESCRIBE) || spelt(&words, A_UNIT))
        return true;
    const bool is_name = take_unit(call);
    call->words = words;
    return is_name;
}

/* Adds the piece to the line, and reads it as that term; with no term, as any words. */
static bool finish_piece(struct walk *walk, const struct term *term)
{
    struct call *call = walk->call;
    add_spaced(walk->line, buffer_text(walk->piece));
    walk->line->failed |= walk->piece->failed;
    if (!call)
        return true;
    const bool good = !walk->line->failed || no_memory(call->error);
    if (!good || !take_up(call, buffer_text(walk->piece)) || !check_piece(walk, term) ||
        !(term ? read_term(call, *term) : read_part(call)))
        return false;
    walk->command = call->request.command;
    walk->at = call->request.at;
    return expect_end(&call->words);
}

static bool take_term(struct walk *walk, const struct term *term)
{
    const struct slot *slot = slot_for(*term);
    struct key *key = key_for(walk, *term), *definition = key_named(walk, "definition");
    buffer_clear(walk->piece);
    walk->at = after_term(*term);
    if (!slot) {
        buffer_add(walk->piece, keyword_of(*term).text);
        if (key)
            key->value = NULL;
        return finish_piece(walk, term);
    }
    const bool in_words = slot->flags & IS_WORD || strcmp(key->name, slot->key) != 0;
    const json_t *value = take_value(key, slot);
    walk->past_target |= slot->flags & IS_SECOND;
    if (walk->call && walk->command->flags & FREE_TEXT && slot->flags & TAKES_REST) {
        const char *text = json_is_string(value) ? json_string_value(value) : "";
        add_spaced(walk->line, text);
        walk->at = walk->call->request.at = after_term(*term);
        return text[strspn(text, BLANKS)]
                   ? add_value(&walk->call->request, &(struct value){"text", .text = text},
                               walk->call->error) != NULL
                   : bad_input(walk->call->error, "[needs-text] \"text\" must be some text.");
    }
    if (slot->property && json_is_string(value))
        add_spaced(walk->piece, word_for(walk, slot->key, json_string_value(value)).text);
    else
        add_json(slot->flags & IS_NAME && !in_words ? walk->scribe : NULL, walk->command, value,
                 walk->piece);
    /* A definition is read along with its name. */
    if (definition)
        add_word(walk, definition);
    return finish_piece(walk, in_words || definition ? NULL : term);
}

static bool check_flag(struct call *call, const struct key *key)
{
    return json_is_true(key->value) ||
           bad_input(call->error, "[bad-value] \"%s{word}\" is true or false.", key->name);
}

/* Whether the key is a keyword or word that takes nothing after it. */
static bool stands_alone(const struct walk *walk, const struct key *key)
{
    const char *pattern = walk->command->pattern;
    const struct terms next = terms_after(pattern, walk->at);
    struct word word;
    for (const struct term *term = next.term; term < next.term + next.count; term++)
        if (!is_slot(*term) && !strcmp(keyword_of(*term).text, key->name))
            return terms_after(pattern, after_term(*term)).may_end;
    return !takes_bare_word(walk->command, key->name) &&
           find_built_in(walk->scribe->game->book, key->name, &word) &&
           (word.kind == W_TRAIT || is_action_word(&word)) && word_spec(&word).type == V_NONE;
}

/* A key that is out of place must not pass for a name, as it would if it were typed there. */
static bool check_no_names(struct call *call, int first)
{
    const struct request *request = &call->request;
    for (int i = first; i < request->values; i++) {
        const struct value *value = &request->value[i];
        const bool follows_keyword = i > first && !value[-1].slot;
        if (value->slot && (value->text || value->unit) && !follows_keyword)
            return bad_input(call->error,
                             "[key-missing] This request needs the key \"%s{key}\": see REQUESTS "
                             "in assegai_run(3).",
                             value->key);
    }
    return true;
}

/* The keys that are no slot's are words. These four can only come last. */
static bool take_other_words(struct walk *walk)
{
    static const char *const endings[] = {"by", "show", "dice", "view"};
    bool any = false;
    for (struct key *key = walk->key; key < walk->key + walk->keys; key++)
        any |= key->value != NULL;
    if (!any)
        return true;
    if (walk->call && said(&walk->call->request, "definition"))
        return bad_input(
            walk->call->error,
            "[stray-key] A definition takes no other keys: put all in \"definition\".");
    if (walk->call && key_named(walk, "place") && slot_keyed(walk->command, "way"))
        return bad_input(walk->call->error,
                         "[needs-way] A \"place\" needs a \"way\": to, toward or away from.");
    for (const struct key *key = walk->key; walk->call && key < walk->key + walk->keys; key++)
        if (key->value && stands_alone(walk, key) && !check_flag(walk->call, key))
            return false;
    buffer_clear(walk->piece);
    for (struct key *key = walk->key; key < walk->key + walk->keys; key++)
        if (key->value && !is_listed(key->name, "by show dice view"))
            add_word(walk, key);
    for (int i = 0; i < COUNT(endings); i++)
        if (key_named(walk, endings[i]))
            add_word(walk, key_named(walk, endings[i]));
    const int first = walk->call ? walk->call->request.values : 0;
    return finish_piece(walk, NULL) && (!walk->call || check_no_names(walk->call, first));
}

static bool walk_pattern(struct walk *walk)
{
    bool good = true;
    for (const struct term *term; good;) {
        const struct terms next = terms_after(walk->command->pattern, walk->at);
        if (!(term = next_of(walk, &next)))
            break;
        good = take_term(walk, term);
    }
    return good && take_other_words(walk);
}

void write_object(const struct scribe *scribe, const struct command *command, json_t *object,
                  struct buffer *out)
{
    struct buffer piece = {0};
    struct walk walk = {NULL, scribe, command, command->pattern, out, &piece};
    list_keys(&walk, object);
    add_spaced(out, command->name);
    walk_pattern(&walk);
    buffer_free(&piece);
}

void write_manner(const struct scribe *scribe, const struct command *command, json_t *object,
                  struct buffer *out)
{
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value) {
        if (is_listed(name, "command unit target side"))
            continue;
        if (json_is_true(value) || !(takes_bare_word(command, name) || slot_keyed(command, name)))
            add_spaced(out, name);
        add_json(!strcmp(name, "place") ? scribe : NULL, command, value, out);
    }
}

/* `preview` and `force` are keys, and come before the command. */
static bool begin_object(struct call *call, struct walk *walk)
{
    const char *name = text_of(call->object, "command");
    EACH_COMMAND (call->context, prefix) {
        struct key *key = is_prefix(prefix) ? key_named(walk, prefix->name) : NULL;
        if (!key)
            continue;
        if (!check_flag(call, key))
            return false;
        key->value = NULL;
        begin_request(call, prefix);
        add_spaced(walk->line, prefix->name);
    }
    if (!(walk->command = command_named(call->context, name)) || is_prefix(walk->command))
        return bad_input(call->error,
                         "[unknown-command] A request needs a \"command\" that `help` lists, and "
                         "not `%.40s`{word}.",
                         name);
    begin_request(call, walk->command);
    add_spaced(walk->line, walk->command->name);
    walk->at = walk->command->pattern;
    return true;
}

bool read_object(struct call *call, const char *line)
{
    const size_t length = strnlen(line, ASSEGAI_MAX_LINE + 1);
    const struct scribe scribe = scribe_for(call->context, call->game, true);
    struct walk walk = {call, &scribe, .line = &call->written, .piece = &call->piece};
    if (length > ASSEGAI_MAX_LINE)
        return over_limit(call->error, "[long-line] This line is too long: the limit is 64 KiB.");
    json_decref(call->object);
    buffer_clear(&call->written);
    call->object = parse_json(line, length);
    if (!json_is_object(call->object))
        return bad_input(call->error, "[bad-json] A line that begins with a brace must be one JSON "
                                      "object: see REQUESTS in assegai_run(3).");
    if (!list_keys(&walk, call->object))
        return over_limit(call->error, "[too-many-keys] A request may have %d{limit} keys.",
                          MOST_KEYS);
    for (const struct key *key = walk.key; key < walk.key + walk.keys; key++)
        if (!is_value(key->value, false))
            return bad_input(call->error,
                             "[bad-value] What \"%.40s{word}\" has is not a value: give text, a "
                             "number, true, a point with x and y, or a list.",
                             key->name);
    const bool good = begin_object(call, &walk) && walk_pattern(&walk) && end_request(call);
    if (!good && call->error)
        call->error->column = 0;
    return good && (!call->written.failed || no_memory(call->error));
}
