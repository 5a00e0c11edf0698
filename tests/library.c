/* The public interface, as a program uses it. */
#include "command/play/computer.h"
#include "support.h"
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

START_TEST(the_generator_is_pcg32)
{
    static const uint32_t reference[] = {0xa15c02b7, 0x7b47f409, 0xba1d3330,
                                         0x83d2f293, 0xbfa4784b, 0xcbed606e};
    struct generator generator = generator_seeded(42, PLAY_STREAM);
    for (int i = 0; i < COUNT(reference); i++)
        ck_assert_uint_eq(generator_next(&generator), reference[i]);
}
END_TEST

static int64_t take_int(assegai_result *result, const char *key)
{
    const int64_t value = assegai_result_int(result, key, -1);
    assegai_result_free(result);
    return value;
}

static double take_number(assegai_result *result, const char *key)
{
    const double value = assegai_result_number(result, key, -1);
    assegai_result_free(result);
    return value;
}

START_TEST(each_action_is_a_call)
{
    assegai_context *c = seeded_context(1);
    assegai_unit *a = assegai_unit_new(c, "untrained 4 breech-rifle # of the 24th", NULL);
    assegai_unit *b = assegai_unit_new(c, "1 spear fighting 1", NULL),
                 *t = assegai_unit_new(c, "regular", NULL);
    ck_assert_int_eq(assegai_shift(8, -2, NULL), 4);
    ck_assert_int_eq(take_int(assegai_roll(c, "2d6 dice 3 4", NULL), "total"), 7);
    ck_assert_int_eq(take_int(assegai_fire(c, a, t, "range 4 dice 4 4 1", NULL), "hits"), 2);
    ck_assert_int_eq(take_int(assegai_confidence(c, t, "leader-killed", NULL), "threat"), 3);
    ck_assert_int_eq(take_int(assegai_reaction(c, t, "threat 1 dice 4", NULL), "passed"), 1);
    ck_assert_int_eq(take_int(assegai_melee(c, b, b, "dice 2 1", NULL), "defender_down"), 1);
    ck_assert_int_eq(
        take_int(assegai_charge(c, b, b, "range 2 dice 8 8 1 1 2", NULL), "attacker_down"), 1);
    ck_assert_double_eq_tol(take_number(assegai_odds_roll(c, "2d6", NULL), "odds.total.7"), 1.0 / 6,
                            1e-15);
    ck_assert_double_eq_tol(
        take_number(assegai_odds_fire(c, a, t, "range 4", NULL), "odds.result.effective"),
        14.0 / 64, 1e-15);
    ck_assert_double_eq(
        take_number(assegai_odds_confidence(c, t, "threat 2", NULL), "odds.confidence.steady"),
        0.25);
    ck_assert_double_eq(
        take_number(assegai_odds_reaction(c, t, "threat 2", NULL), "odds.passed.true"), 0.5);
    ck_assert_double_eq_tol(
        take_number(assegai_odds_melee(c, b, b, NULL, NULL), "odds.winner.attacker"), 30 / 59.5,
        1e-15);
    ck_assert_double_eq(
        take_number(assegai_odds_charge(c, b, b, "range 2", NULL), "odds.result.balked"), 0.25);
    assegai_unit_free(a);
    assegai_unit_free(b);
    assegai_unit_free(t);
    assegai_free(c);
}
END_TEST

static void check_refusal(bool refused, const assegai_error *error, int code, const char *reason)
{
    ck_assert_msg(refused, "it was allowed, despite: %s", reason);
    ck_assert_msg(error->code == code && strstr(error->text, reason), "wanted %d, %s; got %d, %s",
                  code, reason, error->code, error->text);
}

START_TEST(errors_have_a_code_and_a_place)
{
    assegai_context *context = seeded_context(1);
    assegai_error error;
    char *line = calloc(ASSEGAI_MAX_LINE + 2, 1);
    check_refusal(!assegai_unit_new(context, "12 spear rnage", &error), &error, ASSEGAI_ERROR_INPUT,
                  "Unknown word `rnage`");
    ck_assert_int_eq(error.column, 10);
    check_refusal(!assegai_unit_new(context, "line 5 spear", &error), &error, ASSEGAI_ERROR_REFUSED,
                  "at least 6 figures");
    check_refusal(!assegai_unit_new(context, "12 spear range 8", &error), &error,
                  ASSEGAI_ERROR_INPUT, "`range`");
    check_refusal(!assegai_fire(context, NULL, NULL, NULL, &error), &error, ASSEGAI_ERROR_INPUT,
                  "NULL");
    check_refusal(!assegai_run(context, NULL, &error), &error, ASSEGAI_ERROR_INPUT,
                  "`line` must not be NULL");
    check_refusal(!assegai_battle_save_text(NULL, &error), &error, ASSEGAI_ERROR_INPUT,
                  "`context` must not be NULL");
    check_refusal(assegai_shift(7, 1, &error) == -1, &error, ASSEGAI_ERROR_INPUT, "d4");
    check_refusal(!assegai_run(context, "unit \033[2J 5 spear", &error), &error,
                  ASSEGAI_ERROR_INPUT, "control character (U+001B)");
    ck_assert_ptr_null(strchr(error.text, '\033'));
    check_refusal(!assegai_run(context, "unit caf\xe9 5 spear", &error), &error,
                  ASSEGAI_ERROR_INPUT, "not UTF-8");
    /* The same refusals, for a caller who wants no error. */
    ck_assert_ptr_null(assegai_unit_new(context, "12 spear range 8", NULL));
    ck_assert_ptr_null(assegai_fire(context, NULL, NULL, NULL, NULL));
    ck_assert_int_eq(assegai_shift(7, 1, NULL), -1);
    ck_assert_ptr_null(assegai_run(context, "unit caf\xe9 5 spear", NULL));
    snprintf(line, ASSEGAI_MAX_LINE + 2, "roll d6%*s", ASSEGAI_MAX_LINE - 7, "");
    must_do(context, line);
    line[ASSEGAI_MAX_LINE] = ' ';
    check_refusal(!assegai_run(context, line, &error), &error, ASSEGAI_ERROR_LIMIT, "64 KiB");
    free(line);
    assegai_free(context);
}
END_TEST

START_TEST(files_can_be_switched_off)
{
    static const char *const lines[] = {
        "save x",        "load x",        "source x",        "roster x",
        "roster save x", "force cards x", "report x",        "odds roll d6 --csv x",
        "show --csv x",  "scenario ./x",  "scenario save x", "scenario copy ulundi x"};
    assegai_context *context = seeded_context(1);
    assegai_error error;
    must_do(context, "unit a 8 spear");
    assegai_allow_files(context, 0);
    for (int i = 0; i < COUNT(lines); i++) {
        ck_assert_ptr_null(assegai_run(context, lines[i], &error));
        ck_assert_ptr_nonnull(strstr(error.text, "switched off"));
    }
    must_do(context, "odds roll d6 --csv");
    must_do(context, "force scenario surrey");
    assegai_free(context);
}
END_TEST

static int answer_until_range(void *data, assegai_question *question)
{
    const char *purpose = assegai_result_string(assegai_question_result(question), "purpose");
    phrase_add(data, "; ", "%s d%d", purpose, assegai_question_faces(question));
    return strstr(purpose, "range") ? ASSEGAI_CANCEL : ASSEGAI_ROLL_FOR_ME;
}

static int cancel_work(void *data, double done)
{
    ++*(int *)data;
    return done >= 0 && done <= 1 ? ASSEGAI_CANCEL : 0;
}

START_TEST(callbacks_are_asked_and_can_cancel)
{
    static const char *const slow[] = {
        "simulate 40 spear at 12 breech-rifle range 36 trials 1000000",
        "odds melee 1000 spear at 1000 spear", "odds roll 1000d1000"};
    assegai_context *context = seeded_context(1);
    struct phrase asked = {""};
    assegai_error error;
    int calls = 0;
    must_do(context, "unit guards 12 breech-rifle");
    must_do(context, "unit ansar 20 spear");
    assegai_on_die(context, answer_until_range, &asked);
    check_refusal(!assegai_run(context, "fire guards at ansar range 14 dice 3", &error), &error,
                  ASSEGAI_ERROR_CANCELLED, "Abandoned");
    ck_assert_str_eq(asked.text, "Guards' firepower die d12; Ansar's range die d6");

    assegai_on_progress(context, cancel_work, &calls);
    for (int i = 0; i < COUNT(slow); i++) {
        check_refusal(!assegai_run(context, slow[i], &error), &error, ASSEGAI_ERROR_CANCELLED,
                      "Stopped");
        ck_assert_int_eq(calls, i + 1);
    }
    assegai_free(context);
}
END_TEST

static const struct {
    const char *line, *offered, *withheld;
} completions[] = {
    {"fi", "fire", "roll"},
    {"fire ", "guards", "rounds"},
    {"fire gu", "guards", "gun-section"},
    {"fire veteran 12 b", "breech-rifle", "veteran"},
    {"fire veteran 12 spear ", "at", "green"},
    {"fire 12 spear at green ", "volley", "at"},
    {"fire 12 spear motivation ", "high", "line"},
    {"melee 12 spear at 12 spear r", "rounds", "range"},
    {"odds ", "charge", "save"},
    {"odds fire 8 bow at green b", "by", "rounds"},
    {"odds fire 8 bow at green by ", "cover", "volley"},
    {"rule melee-threat ", "scaled", "on"},
    {"weapon bow ", "impact", "bow"},
    {"move guards ", "combat", "volley"},
    {"show \"Lég", "\"Légion étrangère\"", "guards"},
    {"force form guards sq", "square", "line"},
    {"form guards ", "square", "veteran"},
    {"odds melee 8 spear at 8 spear show ", "winner", "hits"},
    {"odds ra", "rally", "roll"},
    {"help ", "hard-cover", "guards"},
    {"show Légion é", "Légion étrangère", "guards"},
    {"fire 8 bow at legion ", "Légion étrangère", "range"},
    {"fire Légion étrangère ", "at", "guards"},
    {"show “Lég", "\"Légion étrangère\"", "guards"},
    {"show 6", "\"6\"\" Queen's #2\"", "guards"},
    {"show \"6\"\" Queen’", "\"6\"\" Queen's #2\"", "guards"},
    {"show 6\" Queen's #", "6\" Queen's #2", "guards"},
    {"move 6\" Queen's #2 co", "combat", "guards"},
    {"move guards toward ", "ford", "combat"},
    {"move guards away from ", "guards", "ford"},
    {"wheel guards to ", "north-east", "guards"},
    {"terrain woods ", "polygon", "woods"},
    {"terrain maze all 2 sight ", "screened", "poor"},
};

START_TEST(completion_knows_what_fits)
{
    assegai_context *context = seeded_context(1);
    bool offered = false;
    must_do(context, "table 72 48");
    must_do(context, "objective ford 9,9");
    must_do(context, "unit guards 12 breech-rifle");
    must_do(context, "unit \"Légion étrangère\" 12 bolt-rifle");
    must_do(context, "unit \"6\"\" Queen's #2\" heavy-gun 4 sword");
    assegai_result *result = assegai_complete(context, completions[_i].line, NULL);
    for (size_t i = 0; i < assegai_result_count(result, "words"); i++) {
        const char *word = assegai_result_string(result, phrase("words.%zu", i).text);
        offered |= strcmp(word, completions[_i].offered) == 0;
        require(strcmp(word, completions[_i].withheld) != 0, "%s: offered %s", completions[_i].line,
                word);
    }
    ck_assert_msg(offered, "%s: did not offer %s", completions[_i].line, completions[_i].offered);
    assegai_result_free(result);
    assegai_free(context);
}
END_TEST

START_TEST(a_caller_can_read_every_probability)
{
    assegai_context *context = seeded_context(1);
    assegai_result *odds =
        must_run(context, "odds fire line 12 breech-rifle at mass 20 spear range 9 volley");
    double total = 0, mean = 0;
    const char *key;
    assegai_free(context);
    for (size_t i = 0; (key = assegai_result_key(odds, "odds.hits", i)); i++) {
        const double chance = assegai_result_number(odds, phrase("odds.hits.%s", key).text, NAN);
        total += chance;
        mean += chance * strtod(key, NULL);
    }
    ck_assert_double_eq_tol(total, 1, 1e-14);
    ck_assert_double_eq_tol(mean, assegai_result_number(odds, "means.hits", NAN), 1e-13);
    assegai_result_free(odds);
}
END_TEST

/* Tests of files, each in a folder of its own. */

static char folder[32];
static int first_folder;

static void enter_folder(void)
{
    copy_text(folder, sizeof folder, "/tmp/assegai-XXXXXX");
    first_folder = open(".", O_RDONLY);
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static void leave_folder(void)
{
    unlink("game");
    unlink("game~");
    ck_assert(fchdir(first_folder) == 0 && close(first_folder) == 0 && rmdir(folder) == 0);
}

/* NULL if it cannot be opened. */
static assegai_context *open_game(void)
{
    assegai_context *context = seeded_context(1);
    assegai_result *result = assegai_battle_open(context, "game", NULL);
    if (!result)
        assegai_free(context);
    context = result ? context : NULL;
    assegai_result_free(result);
    return context;
}

static int64_t commands_in(const char *path)
{
    assegai_context *context = seeded_context(1);
    const int64_t count = take_int(assegai_battle_load(context, path, NULL), "commands");
    assegai_free(context);
    return count;
}

static void must_end_well(pid_t child)
{
    int status;
    ck_assert(waitpid(child, &status, 0) == child && status == 0);
}

START_TEST(a_closed_standard_descriptor_stays_closed)
{
    for (int round = 0; round < 2; round++) {
        const int kept = dup(_i);
        close(_i);
        assegai_context *context = assegai_new(NULL);
        assegai_result_free(assegai_battle_open(context, "game", NULL));
        assegai_result_free(assegai_run(context, "note x", NULL));
        const bool closed = fcntl(_i, F_GETFD) < 0;
        assegai_free(context);
        dup2(kept, _i);
        close(kept);
        ck_assert(closed);
    }
    ck_assert_int_eq(commands_in("game"), 2);
}
END_TEST

START_TEST(the_lock_ends_with_its_context_despite_a_fork)
{
    assegai_context *context = open_game();
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    const pid_t child = fork();
    if (!child) {
        char byte;
        close(ends[1]);
        _exit((int)read(ends[0], &byte, 1));
    }
    assegai_free(context);
    context = open_game();
    close(ends[0]);
    close(ends[1]);
    must_end_well(child);
    ck_assert_ptr_nonnull(context);
    assegai_free(context);
}
END_TEST

START_TEST(a_child_that_frees_its_copy_leaves_the_lock)
{
    assegai_context *context = open_game();
    const pid_t child = fork();
    if (!child) {
        assegai_free(context);
        _exit(0);
    }
    must_end_well(child);
    ck_assert_ptr_null(open_game());
    assegai_free(context);
}
END_TEST

START_TEST(the_host_may_change_its_folder)
{
    assegai_context *context = open_game();
    ck_assert_int_eq(chdir("/"), 0);
    must_do(context, "note x");
    ck_assert_int_eq(chdir(folder), 0);
    ck_assert_int_eq(commands_in("game"), 1);
    assegai_free(context);
}
END_TEST

START_TEST(the_guard_stops_the_command_and_not_the_call)
{
    assegai_context *context = open_game();
    assegai_error error;
    must_do(context, "note x");
    assegai_free(context);
    context = seeded_context(1);
    assegai_guard_unsaved(context, 1);
    ck_assert_ptr_null(assegai_run(context, "save game", &error));
    ck_assert_ptr_nonnull(strstr(error.text, "`load` opens it"));
    assegai_result_free(assegai_battle_save(context, "game", NULL));
    ck_assert_int_eq(commands_in("game"), 0);
    ck_assert_int_eq(commands_in("game~"), 1);
    assegai_free(context);
}
END_TEST

START_TEST(another_users_file_stays_theirs)
{
    assegai_context *context = seeded_context(1);
    struct stat status;
    must_do(context, "save game");
    must_do(context, "note x");
    ck_assert(chmod(".", 0777) == 0 && chmod("game", 0666) == 0 && seteuid(1234) == 0);
    assegai_result_free(assegai_battle_save(context, "game", NULL));
    ck_assert(seteuid(0) == 0 && stat("game", &status) == 0);
    ck_assert_int_eq(status.st_uid, 0);
    ck_assert_int_eq(commands_in("game"), 1);
    assegai_free(context);
}
END_TEST

static void add_file_tests(Suite *suite)
{
    TCase *tests = tcase_create("files");
    tcase_set_timeout(tests, 60);
    tcase_add_checked_fixture(tests, enter_folder, leave_folder);
    tcase_add_loop_test(tests, a_closed_standard_descriptor_stays_closed, 0, 3);
    tcase_add_test(tests, the_lock_ends_with_its_context_despite_a_fork);
    tcase_add_test(tests, a_child_that_frees_its_copy_leaves_the_lock);
    tcase_add_test(tests, the_host_may_change_its_folder);
    tcase_add_test(tests, the_guard_stops_the_command_and_not_the_call);
    if (geteuid() == 0)
        tcase_add_test(tests, another_users_file_stays_theirs);
    suite_add_tcase(suite, tests);
}

START_TEST(an_order_with_no_verb_is_called_by_its_command)
{
    assegai_context *context = seeded_context(1);
    struct phrase reason;
    must_do(context, "unit guards 12 breech-rifle");
    const struct scribe scribe = scribe_for(context, &context->battle->game, true);
    ck_assert(explain_order(&scribe, &(struct order){ORDER_SPLIT, 1, 1, {1}},
                            &(struct why){.text = {"why not"}}, &reason));
    ck_assert_str_eq(reason.text, "Guards is told to `split`: why not.");
    assegai_free(context);
}
END_TEST

void add_library_tests(Suite *suite)
{
    TCase *tests = tcase_create("library");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, the_generator_is_pcg32);
    tcase_add_test(tests, each_action_is_a_call);
    tcase_add_test(tests, errors_have_a_code_and_a_place);
    tcase_add_test(tests, files_can_be_switched_off);
    tcase_add_test(tests, callbacks_are_asked_and_can_cancel);
    tcase_add_loop_test(tests, completion_knows_what_fits, 0, COUNT(completions));
    tcase_add_test(tests, a_caller_can_read_every_probability);
    tcase_add_test(tests, an_order_with_no_verb_is_called_by_its_command);
    suite_add_tcase(suite, tests);
    add_file_tests(suite);
}
