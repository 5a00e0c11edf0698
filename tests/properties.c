/* What must hold for any action and any battle, on seeded random ones. */
#include "command/call.h"
#include "support.h"
#include "words/vocabulary.h"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BATCHES 4
#define ACTIONS_A_BATCH 400
#define ROUNDS_A_FIELD 30

/* All but the steps, which say who rolled. NULL if it is refused. */
static json_t *outcome_of(assegai_context *context, uint64_t seed, const char *line,
                          struct buffer *dice)
{
    assegai_seed(context, seed, NULL);
    assegai_result *result = assegai_run(context, line, NULL);
    size_t i;
    json_t *step, *outcome = result ? json_incref(result->root) : NULL;
    json_array_foreach (json_object_get(outcome, "steps"), i, step)
        if (dice && json_object_get(step, "faces"))
            buffer_printf(dice, " %d", int_in(step, "value"));
    json_object_del(outcome, "steps");
    assegai_result_free(result);
    return outcome;
}

static void shuffle(struct generator *random, struct random_action *action)
{
    for (int side = 0; side < action->sides; side++) {
        for (int i = action->count[side] - 1; i > 0; i--) {
            const int j = generator_die(random, i + 1) - 1;
            const struct phrase word = action->word[side][i];
            action->word[side][i] = action->word[side][j];
            action->word[side][j] = word;
        }
    }
}

static void check_figures(const json_t *outcome, const struct random_action *action,
                          const char *line)
{
    for (int side = 0; side < action->sides; side++) {
        const json_t *unit = json_array_get(json_object_get(outcome, "units"), (size_t)side);
        int typed = 0;
        char *rest = (char *)action->word[side][0].text;
        for (long count; (count = strtol(rest, &rest, 10)); rest += 1 + strcspn(rest + 1, " "))
            typed += strncmp(rest, " light-gun", 10) ? (int)count : 0;
        const int down = side ? int_in(outcome, "casualties") + int_in(outcome, "defender_down")
                              : int_in(outcome, "attacker_down");
        for (int i = 0; i < action->count[side]; i++)
            typed += strcmp(action->word[side][i].text, "untreated 2") ? 0 : 2;
        require(down <= typed, "%s: more fell than there were", line);
        require(int_in(unit, "figures") + int_in(unit, "wounded") + int_in(unit, "dead") +
                        int_in(unit, "captured") ==
                    typed,
                "%s: figures were lost or made", line);
    }
}

START_TEST(order_never_matters_figures_add_up_and_dice_replay)
{
    struct generator random = generator_seeded(100, (uint64_t)_i);
    static struct random_action action;
    int possible = 0;
    for (uint64_t n = 0; n < ACTIONS_A_BATCH; n++) {
        assegai_context *context = seeded_context(n);
        struct buffer line = {0}, other = {0}, dice = {0};
        set_random_rules(&random, context);
        make_random_action(&random, &action);
        write_random_action(&action, &line);
        json_t *first = outcome_of(context, n, line.data, &dice);
        if (first)
            check_figures(first, &action, line.data);
        shuffle(&random, &action);
        write_random_action(&action, &other);
        json_t *shuffled = outcome_of(context, n, other.data, NULL);
        require(first ? json_equal(first, shuffled) : !shuffled, "%s\ndiffers from\n%s", line.data,
                other.data);
        buffer_printf(&line, "%s%s", dice.length ? " dice" : "", buffer_text(&dice));
        json_t *replayed = outcome_of(context, n + 1, line.data, NULL);
        require(!first || json_equal(first, replayed), "%s: its own dice gave another outcome",
                line.data);
        possible += first != NULL;
        json_decref(first);
        json_decref(shuffled);
        json_decref(replayed);
        buffer_free(&line);
        buffer_free(&other);
        buffer_free(&dice);
        assegai_free(context);
    }
    ck_assert_int_gt(possible, ACTIONS_A_BATCH / 5);
}
END_TEST

static struct phrase random_order(struct generator *random)
{
    const struct phrase form =
        pick(random, "fire R at B range 8|fire B at R range 14|volley R at B|volley R at B range 6 "
                     "face left|fire R at B range 9 canister|"
                     "charge B at R range 9|charge R at B range 5|charge B B at R range 4 8|charge "
                     "B at R range 14 react R 9|"
                     "melee B at R|melee R at B rounds 1|move R|move B combat|move B "
                     "soft-cover|recover R|recover B|reorganise R|"
                     "form B mass|form R line|down R|up R|pursue R|pursue B|rally B self|rally R "
                     "with R range 8|panic B|"
                     "transfer R to R range 3|react R at B range 9|join R R as square|join B B as "
                     "horde|split R|split B|"
                     "detach 2 from R as picket|casualties R 1 wounded|set B confident|set R "
                     "suppression 0|turn|done|done R|done B|pass|"
                     "phase|phase|declare B at R|hold R|hide B|steal B at R range 6|dismount "
                     "R|abandon B|surrender B|undo|redo|"
                     "options R|options B|show|show R|report|cards|odds charge B at R range "
                     "9|force charge B at R range 6|"
                     "force fire R at B range 6|force move B");
    struct phrase line = {""};
    for (const char *letter = form.text; *letter; letter++) {
        if (*letter == 'R' || *letter == 'B')
            phrase_add(
                &line, "", "%s",
                pick(random, *letter == 'R' ? "a1|a2|guns|horse|square" : "z1|z2|z3|boers|horde")
                    .text);
        else
            phrase_add(&line, "", "%c", *letter);
    }
    return line;
}

static char *sheet_of(assegai_context *context)
{
    assegai_result *shown = must_run(context, "show");
    char *text = assegai_result_render(shown, ASSEGAI_JSON, 0, NULL);
    assegai_result_free(shown);
    return text;
}

static void check_saved_copy(assegai_context *context)
{
    assegai_context *copy = seeded_context(0);
    assegai_error error;
    char *saved = assegai_battle_save_text(context, NULL);
    assegai_result *loaded = assegai_battle_load_text(copy, saved, strlen(saved), &error);
    require(loaded, "a saved battle does not load: %s", error.text);
    char *again = assegai_battle_save_text(copy, NULL), *sheet = sheet_of(context),
         *copied = sheet_of(copy);
    require(strcmp(saved, again) == 0 && strcmp(sheet, copied) == 0, "a battle changed in saving");
    free(saved);
    free(again);
    free(sheet);
    free(copied);
    assegai_result_free(loaded);
    assegai_free(copy);
}

static int seek(assegai_context *context, const char *command, int most)
{
    int count = 0;
    for (assegai_result *result; count < most && (result = assegai_run(context, command, NULL));
         count++)
        assegai_result_free(result);
    return count;
}

START_TEST(any_battle_saves_undoes_and_redoes_exactly)
{
    static const char *const armies[] = {"unit a side red british-company x2 parent 24th",
                                         "unit guns side red british-gun-section",
                                         "unit horse side red british-squadron lances general",
                                         "unit z side blue zulu-unmarried x3 colours",
                                         "weapon mauser like bolt-rifle",
                                         "unit boers side blue boer-late mauser",
                                         "checkpoint"};
    struct generator random = generator_seeded(200, (uint64_t)_i);
    assegai_context *context = seeded_context((uint64_t)_i);
    assegai_error error;
    int done = 0;
    set_random_rules(&random, context);
    for (int i = 0; i < COUNT(armies); i++)
        must_do(context, armies[i]);
    char *first = sheet_of(context);
    for (int i = 0; i < 120; i++) {
        assegai_result *result = run_checked(context, random_order(&random).text, &error);
        done += result != NULL;
        assegai_result_free(result);
    }
    check_saved_copy(context);
    char *last = sheet_of(context);
    const int undone = seek(context, "undo", 1000);
    char *start = sheet_of(context);
    check_saved_copy(context);
    seek(context, "redo", undone);
    char *end = sheet_of(context);
    ck_assert_int_gt(done, 10);
    ck_assert_str_eq(first, start);
    ck_assert_str_eq(last, end);
    free(first);
    free(last);
    free(start);
    free(end);
    assegai_free(context);
}
END_TEST

/* A card's cell, such as "d10 2d6", with each die written out as `fire` lists them. */
static struct phrase spelt_out(const char *cell)
{
    struct phrase dice = {""};
    for (char *rest = (char *)cell; *rest;) {
        const long count = strtol(rest + (*rest == ' '), &rest, 10),
                   faces = strtol(rest + 1, &rest, 10);
        for (long i = 0; i < (count ? count : 1); i++)
            phrase_add(&dice, " ", "%ld", faces);
    }
    return dice;
}

static const char *cell_of(const json_t *row, size_t column)
{
    return json_string_value(json_array_get(row, column));
}

static const json_t *rows_of(const json_t *card, size_t table)
{
    return json_object_get(json_array_get(json_object_get(card, "tables"), table), "rows");
}

static void check_fire_row(assegai_context *context, const char *name, const json_t *row)
{
    static const char *const targets[] = {"open", "line", "mass"};
    for (size_t i = 0; i < COUNT(targets); i++) {
        const struct phrase line =
            phrase("fire %s at %s range %s", name, targets[i], cell_of(row, 0));
        assegai_result *result = assegai_run(context, line.text, NULL);
        const struct phrase die =
            result ? phrase("d%d", int_in(result->root, "range_die")) : phrase("-");
        struct phrase dice = {""};
        size_t n;
        json_t *faces;
        require(!strcmp(die.text, cell_of(row, 3 + i)), "%s: the range die is %s", line.text,
                die.text);
        if (!result)
            continue;
        json_array_foreach (json_object_get(result->root, "firer_dice"), n, faces)
            phrase_add(&dice, " ", "%d", (int)json_integer_value(faces));
        require(!strcmp(dice.text, spelt_out(cell_of(row, 1)).text),
                "%s rolls %s, but its card says %s", line.text, dice.text, cell_of(row, 1));
        assegai_result_free(result);
    }
}

/* A cell such as "5+" must be the lowest roll that passes. */
static void check_test(assegai_context *context, const char *line, const char *cell)
{
    const long lowest = strtol(cell, NULL, 10);
    for (long roll = lowest - 1; lowest > 1 && roll <= lowest; roll++) {
        assegai_result *result = must_run(context, phrase("%s dice %ld", line, roll).text);
        require(json_is_true(json_object_get(result->root, "passed")) == (roll == lowest),
                "%s on a %ld, but its card says %s", line, roll, cell);
        assegai_result_free(result);
        must_do(context, "undo");
    }
}

START_TEST(a_card_shows_the_dice_that_are_rolled)
{
    struct generator random = generator_seeded(400, (uint64_t)_i);
    for (int n = 0; n < 25; n++) {
        static const char *const names[] = {"a", "b"};
        assegai_context *context = seeded_context(1);
        set_random_rules(&random, context);
        must_do(context, "rule automatic-frenzy off");
        must_do(context, "rule numbers off");
        for (size_t i = 0; i < COUNT(names); i++)
            must_do(
                context,
                phrase("unit %s side red %s %s %s", names[i],
                       pick(&random, "green|regular leadership 1|veteran sharpshooters|elite weak")
                           .text,
                       pick(&random, "open|line|column|square|mass").text,
                       pick(&random, "12 breech-rifle|30 bolt-rifle|2 revolver 9 rifle-musket|20 "
                                     "breech-carbine 2 gardner")
                           .text)
                    .text);
        if (n % 3)
            must_do(context, phrase("join a b as both %s",
                                    pick(&random, "square|square ranks 2|column|line").text)
                                 .text);
        must_do(context, "unit c side blue 5 spear");
        assegai_result *result = must_run(context, "cards red");
        const json_t *cards = json_object_get(result->root, "cards");
        require(json_array_size(cards) == COUNT(names), "one side has two cards");
        for (size_t i = 0; i < COUNT(names); i++) {
            const json_t *card = json_array_get(cards, i), *tests = rows_of(card, n % 3 ? 2 : 1);
            size_t r;
            json_t *row;
            require(json_array_size(rows_of(card, 0)), "it has fire to show");
            check_test(context, phrase("stand %s against 1 spear", names[i]).text,
                       cell_of(json_array_get(tests, json_array_size(tests) - 4), 1));
            json_array_foreach (rows_of(card, 0), r, row)
                check_fire_row(context, names[i], row);
        }
        assegai_result_free(result);
        assegai_free(context);
    }
}
END_TEST

/* The tests of a unit's fields follow its table, and so cover a new row by themselves. */

static const struct unit *unit_called(assegai_context *context, const char *name)
{
    const struct unit *unit = unit_named(&context->battle->game, name);
    require(unit, "%s is missing", name);
    return unit;
}

/* `fighting` is said only in a fight, and `staff` only of a new unit. */
static bool can_be_set(assegai_context *context, const struct property_row *row)
{
    struct word word;
    ck_assert(find_word(&context->battle->book, row->field.name, &word));
    return word.uses & U_DESCRIBE;
}

static struct phrase value_in(const struct unit *unit, const struct property_row *row)
{
    if (row->field.spec.type == V_NAME)
        return phrase("\"%s\"", name_of(unit, &row->field));
    return value_text(&row->field.spec,
                      row->field.place < 0 ? row->value(unit) : int_of(unit, &row->field));
}

/* Small numbers are likelier to be allowed, but each limit is tried too. */
static struct phrase random_value(struct generator *random, const struct value_spec *spec)
{
    if (spec->type == V_NAME)
        return pick(random, "\"red\"|\"Queen's Own\"|\"line\"|\"none\"|\"1st, 2nd\"");
    if (spec->type == V_DIE)
        return phrase("d%d", 2 + 2 * generator_die(random, 5));
    const int value =
        generator_die(random, 8) == 1
            ? spec->high
            : spec->low + generator_die(random, min_int(7, spec->high - spec->low + 1)) - 1;
    return value_text(spec, value);
}

static void check_state_has(assegai_context *context, const struct property_row *row,
                            const char *typed)
{
    assegai_result *state = must_run(context, "state");
    const json_t *unit = json_array_get(json_object_get(state->root, "units"), 0);
    require(row->key, "%s has no key in state", row->field.name);
    const json_t *value = json_object_get(unit, row->key);
    const enum value_type type = row->field.spec.type;
    const struct phrase shown =
        json_is_string(value)
            ? phrase(type == V_NAME ? "\"%s\"" : "%s", json_string_value(value))
            : phrase(type == V_DIE ? "d%d" : "%d", (int)json_integer_value(value));
    require(value ? !strcmp(shown.text, typed) : row->shown == IF_MACHINE,
            "state has %s %s, not %s", row->key, shown.text, typed);
    assegai_result_free(state);
}

/* Whatever the rules refuse of such a unit is passed over. */
static void set_at_random(struct generator *random, assegai_context *context, const char *name,
                          int property)
{
    const struct property_row *row = &properties[property];
    const struct phrase value = random_value(random, &row->field.spec);
    const struct phrase line = phrase("set %s %s %s", name, row->field.name, value.text);
    assegai_result *result = assegai_run(context, line.text, NULL);
    const struct unit *unit = unit_called(context, name);
    if (result && !has(unit, T_GROUP)) {
        require(!strcmp(value_in(unit, row).text, value.text), "%s gave %s", line.text,
                value_in(unit, row).text);
        check_state_has(context, row, value.text);
    }
    assegai_result_free(result);
}

/* Saves with one command and loads with the other, into a new battle that the caller frees. */
static assegai_context *saved_and_loaded(assegai_context *context, const char *save,
                                         const char *load)
{
    char folder[] = "/tmp/assegai-XXXXXX";
    assegai_context *copy = seeded_context(0);
    ck_assert(mkdtemp(folder));
    const struct phrase path = phrase("%s/saved", folder);
    assegai_allow_files(context, true);
    assegai_allow_files(copy, true);
    must_do(context, phrase("%s %s", save, path.text).text);
    must_do(copy, phrase("%s %s", load, path.text).text);
    ck_assert(unlink(path.text) == 0 && rmdir(folder) == 0);
    return copy;
}

static const struct {
    const char *save, *load;
    bool has_formations;
} routes[] = {
    {"save", "load", true}, {"scenario save", "scenario", true}, {"roster save", "roster", false}};

static void check_round_trip(assegai_context *context, int route, bool *varied)
{
    assegai_context *copy = saved_and_loaded(context, routes[route].save, routes[route].load);
    struct unit_room room;
    const struct unit *usual = unit_init(&room, "");
    EACH_UNIT (&context->battle->game, unit)
        for (int i = 0; i < PROPERTY_COUNT; i++) {
            const struct property_row *row = &properties[i];
            /* A formation is mustered from its parts, so what it stores of these means nothing. */
            if (!can_be_set(context, row) || (has(unit, T_GROUP) && is_from_parts(row)))
                continue;
            const struct phrase before = value_in(unit, row),
                                after = value_in(unit_called(copy, unit->name), row);
            require(!strcmp(before.text, after.text), "`%s` turned the %s of %s from %s to %s",
                    routes[route].save, row->field.name, unit->name, before.text, after.text);
            varied[i] |= strcmp(before.text, value_in(usual, row).text) != 0;
        }
    assegai_free(copy);
}

START_TEST(every_field_that_can_be_said_is_saved)
{
    struct generator random = generator_seeded(500, (uint64_t)_i);
    bool varied[PROPERTY_COUNT] = {false};
    for (int n = 0; n < ROUNDS_A_FIELD * PROPERTY_COUNT; n++) {
        assegai_context *context = seeded_context(1);
        const bool joined = routes[_i].has_formations && generator_die(&random, 4) == 1;
        must_do(
            context,
            phrase("unit u 12 breech-rifle %s",
                   pick(&random, joined ? "open" : "open|line|column|cavalry|size 4 tracked pace 6")
                       .text)
                .text);
        if (joined) {
            must_do(context, "unit v 12 spear");
            must_do(context, "join u v as w");
        }
        /* Six fields at random, and then four tries at the one whose turn it is. */
        for (int i = 0; i < 10; i++)
            set_at_random(&random, context, joined ? "w" : "u",
                          i < 6 ? generator_die(&random, PROPERTY_COUNT) - 1 : n % PROPERTY_COUNT);
        /* Only a battle file keeps a wreck. */
        if (_i == 0 || !has(unit_called(context, "u"), T_DISABLED))
            check_round_trip(context, _i, varied);
        assegai_free(context);
    }
    assegai_context *context = seeded_context(1);
    for (int i = 0; i < PROPERTY_COUNT; i++)
        require(varied[i] || !can_be_set(context, &properties[i]), "%s never had an unusual value",
                properties[i].field.name);
    assegai_free(context);
}
END_TEST

START_TEST(every_name_and_number_of_a_unit_has_one_row)
{
    /* `id`, `serial` and `side` are given by the game, and the codec writes `traits` onward. */
    int rows[offsetof(struct unit, traits)] = {[offsetof(struct unit, id)] = 1,
                                               [offsetof(struct unit, serial)] = 1,
                                               [offsetof(struct unit, side)] = 1};
    for (int i = 0; i < field_count; i++) {
        const struct property_row *row = &properties[i];
        require(row->field.name && !row->about == (i >= PROPERTY_COUNT), "row %d is amiss", i);
        if (row->field.place >= 0)
            rows[row->field.place]++;
    }
    for (size_t place = 0; place < offsetof(struct unit, act) + sizeof(struct activation);
         place += place < offsetof(struct unit, id) ? sizeof(char *) : sizeof(int))
        require(rows[place] == 1, "the member at byte %zu has %d rows", place, rows[place]);
    ck_assert_uint_lt(offsetof(struct unit, traits) - offsetof(struct unit, act),
                      sizeof(struct activation) + sizeof(uint64_t));
    for (int i = 0; i < TRAIT_ROWS; i++)
        require(traits[i].name, "trait %d has no row", i);
}
END_TEST

START_TEST(another_side_learns_no_private_field)
{
    struct unit_room room, other;
    struct unit *unit = unit_init(&room, "horn"), *known = unit_init(&other, "horn");
    unit->quality = known->quality = ELITE;
    unit->doctrine = FLANK;
    unit->task = (struct task){TASK_FLANK, 3, 4, 5, 90, {600, 700}, 2};
    ck_assert(!unit_equal(unit, known));
    forget_private_fields(unit);
    ck_assert(unit_equal(unit, known));

    assegai_context *context = seeded_context(1);
    must_do(context, "unit horn side zulu 20 spear doctrine flank");
    must_do(context, "unit guards side british 12 breech-rifle");
    static const char *const asks[][2] = {
        {"state", "flank"}, {"state zulu", "flank"}, {"state british", ""}};
    for (int i = 0; i < COUNT(asks); i++) {
        assegai_result *state = must_run(context, asks[i][0]);
        const json_t *horn = json_array_get(json_object_get(state->root, "units"), 0);
        ck_assert_str_eq(text_of(horn, "name"), "horn");
        ck_assert_str_eq(text_of(horn, "doctrine"), asks[i][1]);
        assegai_result_free(state);
    }
    assegai_free(context);
}
END_TEST

void add_property_tests(Suite *suite)
{
    TCase *tests = tcase_create("properties");
    tcase_set_tags(tests, "slow");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, order_never_matters_figures_add_up_and_dice_replay, 0, BATCHES);
    /* A sanitizer makes each of these battles seven times as slow. */
    tcase_add_loop_test(tests, any_battle_saves_undoes_and_redoes_exactly, 0,
                        getenv("ASAN_OPTIONS") ? 8 : 24);
    tcase_add_loop_test(tests, a_card_shows_the_dice_that_are_rolled, 0, 2);
    suite_add_tcase(suite, tests);

    tests = tcase_create("fields");
    tcase_set_tags(tests, "slow");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, every_field_that_can_be_said_is_saved, 0, COUNT(routes));
    tcase_add_test(tests, every_name_and_number_of_a_unit_has_one_row);
    tcase_add_test(tests, another_side_learns_no_private_field);
    suite_add_tcase(suite, tests);
}
