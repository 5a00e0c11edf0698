/* One grammar: a line and its object are one request, and what is listed, offered or previewed is
 * what then happens. */
#include "command/grammar/slots.h"
#include "support.h"
#include <stdlib.h>
#include <string.h>

#define STEPS 60

static void check_terms(const struct command *command, const char *at)
{
    const struct terms next = terms_after(command->pattern, at);
    require(next.count < MOST_TERMS, "%s has too many ways on", command->name);
    require(next.count || next.may_end, "%s has a dead end", command->name);
}

START_TEST(every_pattern_is_well_formed)
{
    assegai_context *context = seeded_context(1);
    int terms = 0;
    EACH_COMMAND (context, command) {
        int depth = 0;
        for (const char *at = command->pattern; *at; at++)
            depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        require(!depth, "%s has a bracket that is not closed", command->name);
        check_terms(command, command->pattern);
        EACH_TERM (command->pattern, term) {
            require(!is_slot(term) || slot_for(term), "%s has no slot %.*s", command->name,
                    term.length, term.text);
            check_terms(command, after_term(term));
            terms++;
        }
        require(strlen(usage_of(command).text) + 1 < sizeof(struct phrase), "%s", command->name);
    }
    ck_assert_int_gt(terms, 200);
    assegai_free(context);
}
END_TEST

static const struct {
    const char *after, *next;
} steps[] = {{"", "a"},  {"a", "b c D"},     {"b", "b c D"},
             {"c", "D"}, {"D", "D e f end"}, {"e", "f end"}};

START_TEST(a_pattern_says_what_may_come_next)
{
    const char *pattern = "a [b]... {c} D... [e] [f]";
    const struct terms next =
        terms_after(pattern, *steps[_i].after ? strstr(pattern, steps[_i].after) + 1 : pattern);
    struct phrase text = {""};
    for (int i = 0; i < next.count; i++)
        phrase_add(&text, " ", "%.*s", next.term[i].length, next.term[i].text);
    phrase_add(&text, next.may_end ? " " : "", "%s", next.may_end ? "end" : "");
    ck_assert_str_eq(text.text, steps[_i].next);
}
END_TEST

static const char *const battles[][8] = {
    {"scenario skirmish"},
    {"scenario abu-klea"},
    {"scenario surrey"},
    {"scenario mars-column", "rule phases on"},
    {"scenario rorkes-drift", "rule companion on"},
    {"unit \"A Company\" side british square 24 breech-rifle gatling",
     "unit to side british british-gun-section", "unit line side british army-commander",
     "unit A side \"the Mahdi\" dervish-ansar", "unit 24th side \"the Mahdi\" boer-transvaal",
     "weapon volley melee 1"},
};

static void dump_into(const json_t *value, struct buffer *text)
{
    buffer_clear(text);
    dump_json(value, JSON_SORT_KEYS, text);
    require(!text->failed, "no memory");
}

static assegai_result *submit(assegai_context *context, const json_t *request, assegai_error *error)
{
    struct buffer text = {0};
    dump_into(request, &text);
    assegai_result *result = assegai_run(context, text.data, error);
    buffer_free(&text);
    return result;
}

static assegai_result *ask_of(assegai_context *context, const char *command, const char *unit)
{
    assegai_error error;
    json_t *request = json_pack("{ssss}", "command", command, "unit", unit);
    assegai_result *result = submit(context, request, &error);
    require(result, "%s %s: %s", command, unit, error.text);
    json_decref(request);
    return result;
}

static bool has_item(const json_t *list, const char *key, const json_t *wanted)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (json_equal(key ? json_object_get(item, key) : item, wanted))
            return true;
    }
    return false;
}

static bool has_slot_keyed(const json_t *slots, const char *key)
{
    for (size_t i = 0; i < json_array_size(slots); i++)
        if (!strcmp(text_of(json_array_get(slots, i), "key"), key))
            return true;
    return false;
}

static void require_legal(assegai_context *context, const json_t *request, bool needs_range)
{
    assegai_error error;
    struct buffer text = {0};
    json_t *asked = json_deep_copy(request);
    dump_into(asked, &text);
    json_object_set_new(asked, "preview", json_true());
    if (needs_range)
        json_object_set_new(asked, "range", json_integer(1));
    assegai_result *preview = submit(context, asked, &error);
    require(preview, "%s: %s", text.data, error.text);
    require(true_in(preview->root, "legal"), "%s: %s", text.data, text_of(preview->root, "reason"));
    assegai_result_free(preview);
    json_decref(asked);
    buffer_free(&text);
}

/* Returns how many of its requests `orders` has too. Any other must be legal all the same. */
static size_t check_form(assegai_context *context, const json_t *form, const json_t *orders)
{
    const json_t *requests = json_object_get(form, "requests"),
                 *slots = json_object_get(form, "slots");
    size_t listed = 0;
    require(has_item(requests, NULL, json_object_get(form, "default")), "a default is not legal");
    for (size_t i = 0; i < json_array_size(requests); i++) {
        const json_t *request = json_array_get(requests, i);
        if (has_item(orders, "request", request))
            listed++;
        else
            require_legal(context, request, has_slot_keyed(slots, "range"));
        for (size_t j = 0; j < json_array_size(slots); j++) {
            const json_t *slot = json_array_get(slots, j),
                         *value = json_object_get(request, text_of(slot, "key"));
            require(!value || has_item(json_object_get(slot, "choices"), NULL, value),
                    "%s lacks a choice", text_of(slot, "key"));
        }
    }
    return listed;
}

static bool is_offered(const json_t *options, const char *kind)
{
    for (size_t i = 0; i < json_array_size(options); i++) {
        const char *action = text_of(json_array_get(options, i), "action");
        if (!strncmp(action, kind, strlen(kind)) ||
            (!strcmp(action, "volley") && !strcmp(kind, "fire")))
            return true;
    }
    return false;
}

static void check_listings(assegai_context *context, const char *unit)
{
    assegai_result *listed = ask_of(context, "orders", unit),
                   *formed = ask_of(context, "forms", unit),
                   *offered = ask_of(context, "options", unit);
    const json_t *orders = json_object_get(listed->root, "orders"),
                 *forms = json_object_get(formed->root, "forms");
    size_t requests = 0;
    for (size_t i = 0; i < json_array_size(forms); i++)
        requests += check_form(context, json_array_get(forms, i), orders);
    require(requests == json_array_size(orders), "%s: forms and orders differ", unit);
    for (size_t i = 0; i < json_array_size(orders); i++) {
        const json_t *order = json_array_get(orders, i);
        require(strcmp(text_of(order, "unit"), unit) != 0 ||
                    is_offered(json_object_get(offered->root, "options"), text_of(order, "kind")),
                "`options` omits %s", text_of(order, "command"));
    }
    assegai_result_free(listed);
    assegai_result_free(formed);
    assegai_result_free(offered);
}

/* Gives the order after its preview, and then takes it back. Returns whether it was legal. */
static bool check_preview(assegai_context *context, json_t *request)
{
    assegai_error error;
    struct buffer text = {0};
    dump_into(request, &text);
    json_object_set_new(request, "preview", json_true());
    assegai_result *preview = submit(context, request, &error);
    require(preview, "%s: %s", text.data, error.text);
    json_object_del(request, "preview");
    assegai_result *done = submit(context, request, &error);
    const bool legal = done;
    require(true_in(preview->root, "legal") == legal, "%s: the preview is wrong", text.data);
    if (done) {
        bool rolled = false;
        for (size_t i = 0; i < assegai_result_count(done, "steps"); i++)
            rolled |= assegai_result_int(done, phrase("steps.%zu.faces", i).text, 0) > 0;
        require(rolled == (json_object_get(preview->root, "die") != NULL), "%s: its die",
                text.data);
        if (!rolled && *text_of(preview->root, "name")) {
            assegai_result *shown = ask_of(context, "show", text_of(preview->root, "name"));
            for (const char *const *key = (const char *[]){"x", "y", "facing", NULL}; *key; key++)
                require(inches_in(shown->root, *key) == inches_in(preview->root, *key), "%s: %s",
                        text.data, *key);
            assegai_result_free(shown);
        }
        must_do(context, "undo");
    }
    assegai_result_free(preview);
    assegai_result_free(done);
    buffer_free(&text);
    return legal;
}

/* Moves to any point are often refused or cut short. Their odds may not promise more. */
static void check_any_move(assegai_context *context, const char *unit, struct generator *random)
{
    assegai_error error;
    json_t *request = json_pack("{sssssss{sisi}sb}", "command", "move", "unit", unit, "way", "to",
                                "place", "x", generator_die(random, 36), "y",
                                generator_die(random, 24), "combat", generator_die(random, 3) == 1);
    const bool legal = check_preview(context, request);
    json_object_set_new(request, "action", json_string("move"));
    json_object_set_new(request, "command", json_string("odds"));
    assegai_result *odds = submit(context, request, &error);
    require(legal == (odds && true_in(odds->root, "legal")), "the odds of a move by %s", unit);
    assegai_result_free(odds);
    json_decref(request);
}

static void give_both_ways(assegai_context *by_line, assegai_context *by_object,
                           const json_t *order)
{
    assegai_error error;
    const bool needs = json_array_size(json_object_get(order, "needs"));
    json_t *request = json_deep_copy(json_object_get(order, "request"));
    if (needs)
        json_object_set_new(request, "range", json_integer(2));
    require(check_preview(by_object, request), "%s is listed", text_of(order, "command"));
    assegai_result *typed =
        must_run(by_line, phrase("%s%s", text_of(order, "command"), needs ? " range 2" : "").text);
    assegai_result *sent = submit(by_object, request, &error);
    require(sent, "%s: %s", text_of(order, "command"), error.text);
    for (const char *const *key = (const char *[]){"summary", "steps", "units", NULL}; *key; key++)
        require(
            json_object_get(typed->root, *key) == json_object_get(sent->root, *key) ||
                json_equal(json_object_get(typed->root, *key), json_object_get(sent->root, *key)),
            "%s: its %s", text_of(order, "command"), *key);
    assegai_result_free(typed);
    assegai_result_free(sent);
    json_decref(request);
}

START_TEST(what_is_offered_is_what_happens)
{
    assegai_context *by_line = seeded_context((uint64_t)_i),
                    *by_object = seeded_context((uint64_t)_i);
    struct generator random = generator_seeded((uint64_t)_i, 1);
    int given = 0;
    for (const char *const *line = battles[_i]; *line; line++) {
        must_do(by_line, *line);
        must_do(by_object, *line);
    }
    must_do(by_line, "turn");
    must_do(by_object, "turn");
    for (bool open = true; open && given < STEPS; given++) {
        assegai_result *listed = must_run(by_line, "orders");
        const json_t *orders = json_object_get(listed->root, "orders");
        const int count = (int)json_array_size(orders);
        const json_t *order =
            json_array_get(orders, (size_t)generator_die(&random, max_int(1, count)) - 1);
        if (*text_of(order, "unit") && given % 4 == 0)
            check_listings(by_object, text_of(order, "unit"));
        if (*text_of(order, "unit"))
            check_any_move(by_object, text_of(order, "unit"), &random);
        if ((open = order))
            give_both_ways(by_line, by_object, order);
        assegai_result_free(listed);
    }
    ck_assert_int_gt(given, 10);
    assegai_free(by_line);
    assegai_free(by_object);
}
END_TEST

void add_requests(Suite *suite)
{
    TCase *tests = tcase_create("requests");
    tcase_set_timeout(tests, 300);
    tcase_add_test(tests, every_pattern_is_well_formed);
    tcase_add_loop_test(tests, a_pattern_says_what_may_come_next, 0, COUNT(steps));
    tcase_add_loop_test(tests, what_is_offered_is_what_happens, 0, COUNT(battles));
    suite_add_tcase(suite, tests);
}
