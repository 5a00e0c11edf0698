/* A result as text of any width, as CSV and as a page. */
#include "support.h"
#include <stdlib.h>
#include <string.h>

#define VOLLEY "volley guards at ansar range 14 dice 9 9 2"
#define LONG_NAME "The-Queens-Own-Corps-of-Guides-and-Frontier-Force-Rifles"

static const char *const replies[] = {
    VOLLEY,
    "charge ansar at guards range 6",
    ("melee ansar at " LONG_NAME),
    "confidence ansar leader-killed",
    "reaction ansar threat 2",
    "roll 40d6",
    "move ansar",
    "odds roll 30d20",
    "odds volley guards at ansar range 14",
    "odds charge ansar at guards range 6",
    "odds melee ansar at guards by line,square,open",
    "odds fire 8 bow at 8 spear by range 4,8,40 by cover",
    "simulate guards at ansar range 20 trials 50",
    "simulate guards at ansar range 20 trials 50 by line,square",
    "show",
    "show guards",
    "options guards",
    "log",
    "report",
    "cards",
    "chart",
    "weapons",
    "rule",
    "help",
    "help fire",
    "help words",
};

static assegai_context *small_battle(void)
{
    assegai_context *context = seeded_context(1);
    must_do(context, "unit guards side british veteran line 12 breech-rifle");
    must_do(context, "unit ansar side <b>mahdi mass 20 spear");
    must_do(context, "unit " LONG_NAME " side british 8 breech-rifle");
    must_do(context, "unit \u7fa9\u548c\u5718\u7fa9\u548c\u5718 side british 8 spear");
    return context;
}

static char *rendered(const char *line, enum assegai_format format, unsigned flags)
{
    assegai_context *context = small_battle();
    assegai_result *result = must_run(context, line);
    char *text = assegai_result_render(result, format, flags, NULL);
    assegai_result_free(result);
    assegai_free(context);
    return text;
}

START_TEST(text_fits_every_width)
{
    assegai_context *context = small_battle();
    assegai_result *result = must_run(context, replies[_i]);
    for (int width = 40; width <= 1000; width += width < 100 ? 1 : 100)
        check_width(replies[_i], result, width);
    assegai_result_free(result);
    assegai_free(context);
}
END_TEST

/* Where in its line a piece of the text begins. */
static int column_of(const char *text, const char *piece)
{
    const char *found = strstr(text, piece), *start = found;
    require(found, "no %s in %s", piece, text);
    while (start > text && start[-1] != '\n')
        start--;
    return (int)(found - start);
}

START_TEST(the_dice_are_in_line)
{
    for (int width = 40; width <= 200; width++) {
        char *text = rendered(VOLLEY, ASSEGAI_TEXT, ASSEGAI_COLUMNS(width));
        require(column_of(text, "9* 9*") == column_of(text, "2*"), "at %d: %s", width, text);
        free(text);
    }
}
END_TEST

START_TEST(a_width_has_its_default_and_limits)
{
    static const int alike[][2] = {{0, 80}, {1, 40}, {39, 40}, {5000, 1000}};
    for (int i = 0; i < COUNT(alike); i++) {
        char *a = rendered("rule", ASSEGAI_TEXT, ASSEGAI_COLUMNS(alike[i][0]));
        char *b = rendered("rule", ASSEGAI_TEXT, ASSEGAI_COLUMNS(alike[i][1]));
        ck_assert_str_eq(a, b);
        free(a);
        free(b);
    }
}
END_TEST

START_TEST(a_table_with_no_room_lists_its_cells)
{
    char *text = rendered("show british", ASSEGAI_TEXT, ASSEGAI_COLUMNS(40));
    ck_assert_ptr_nonnull(strstr(text, "Fit: 12"));
    ck_assert_ptr_nonnull(strstr(text, "Morale: confident"));
    free(text);
}
END_TEST

static int compare_unseen(void *data, assegai_question *question)
{
    const assegai_result *asked = assegai_question_result(question);
    char *unseen = assegai_result_render(asked, ASSEGAI_TEXT, ASSEGAI_COLUMNS(80), NULL);
    char *all = assegai_result_render(asked, ASSEGAI_TEXT, 0, NULL);
    ck_assert_str_eq(unseen, assegai_result_string(asked, "unseen"));
    ck_assert_ptr_nonnull(strstr(all, "Firer"));
    check_width("a question", asked, 40);
    *(int *)data += strstr(unseen, "Firer") != NULL;
    free(unseen);
    free(all);
    return ASSEGAI_ROLL_FOR_ME;
}

START_TEST(a_question_shows_each_step_once)
{
    assegai_context *context = small_battle();
    int shown = 0;
    assegai_on_die(context, compare_unseen, &shown);
    must_do(context, "volley guards at ansar range 14");
    ck_assert_int_eq(shown, 1);
    assegai_free(context);
}
END_TEST

static void check_view(const char *json, enum assegai_format format, const char *wanted)
{
    assegai_result result = {parse_json(json, strlen(json))};
    char *text = assegai_result_render(&result, format, 0, NULL);
    ck_assert_str_eq(text, wanted);
    free(text);
    json_decref(result.root);
}

START_TEST(a_brief_result_shows_only_its_outcome)
{
    check_view("{\"brief\":true,\"title\":\"T\",\"steps\":[{\"kind\":\"stage\",\"text\":\"S\"}],"
               "\"tables\":[{\"columns\":[\"C\"]}],"
               "\"summary\":[\"Won.\"],\"notices\":[\"Mind.\"],\"next\":\"Go.\"}",
               ASSEGAI_TEXT, "Won.\nMind.\nGo.\n");
}
END_TEST

START_TEST(several_tables_keep_their_titles_in_csv)
{
    check_view("{\"tables\":[{\"title\":\"=A\",\"columns\":[\"a\"],\"rows\":[[\"1\"]]},"
               "{\"title\":\"B\",\"columns\":[\"b\",\"c\",\"d\"],\"rows\":[[\"2\"]]}]}",
               ASSEGAI_CSV,
               "\"'=A\",,\r\n\"a\",,\r\n1,,\r\n,,\r\n\"B\",,\r\n\"b\",\"c\",\"d\"\r\n2,,\r\n");
}
END_TEST

START_TEST(one_table_begins_with_its_header_and_only_numbers_are_bare)
{
    check_view("{\"tables\":[{\"title\":\"A\",\"columns\":[\"a\",\"b\",\"c\"],\"rows\":["
               "[\"+5.5\",\"-2\",\".5\"],[\"+1+1\",\"-1.2.3\",\"+\"],[\"@x\",\"-.\",\"=1\"]]}]}",
               ASSEGAI_CSV,
               "\"a\",\"b\",\"c\"\r\n+5.5,-2,.5\r\n\"'+1+1\",\"'-1.2.3\",\"'+\"\r\n"
               "\"'@x\",\"'-.\",\"'=1\"\r\n");
}
END_TEST

/* The text's own bars and shades, and the colon before a run of dice, are not words. */
START_TEST(a_page_has_every_word_of_the_text)
{
    char *text = rendered(replies[_i], ASSEGAI_TEXT, ASSEGAI_COLUMNS(1000)), *rest = NULL;
    char *page = rendered(replies[_i], ASSEGAI_HTML, 0);
    const char *body = strstr(page, "<body>"), *between = " \n#.:+&<>\"'";
    for (char *word = strtok_r(text, between, &rest); word; word = strtok_r(NULL, between, &rest))
        require(strstr(body, word), "%s: the page lacks %s", replies[_i], word);
    ck_assert_ptr_null(strstr(page, "<b>"));
    free(text);
    free(page);
}
END_TEST

START_TEST(a_page_shows_an_error)
{
    const assegai_error error = {.text = "1 < 2"};
    assegai_result *result = assegai_result_from_error(&error, NULL);
    char *page = assegai_result_render(result, ASSEGAI_HTML, 0, NULL);
    ck_assert_ptr_nonnull(strstr(page, ">1 &lt; 2</p>"));
    free(page);
    assegai_result_free(result);
}
END_TEST

void add_view_tests(Suite *suite)
{
    TCase *tests = tcase_create("views");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, text_fits_every_width, 0, COUNT(replies));
    tcase_add_test(tests, the_dice_are_in_line);
    tcase_add_test(tests, a_width_has_its_default_and_limits);
    tcase_add_test(tests, a_table_with_no_room_lists_its_cells);
    tcase_add_test(tests, a_question_shows_each_step_once);
    tcase_add_test(tests, a_brief_result_shows_only_its_outcome);
    tcase_add_test(tests, several_tables_keep_their_titles_in_csv);
    tcase_add_test(tests, one_table_begins_with_its_header_and_only_numbers_are_bare);
    tcase_add_loop_test(tests, a_page_has_every_word_of_the_text, 0, COUNT(replies));
    tcase_add_test(tests, a_page_shows_an_error);
    suite_add_tcase(suite, tests);
}
