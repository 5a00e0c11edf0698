/* What must hold for any action and any battle, on seeded random ones. */
#include "support.h"
#include <stdlib.h>
#include <string.h>

#define BATCHES 4
#define ACTIONS_A_BATCH 400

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
}
