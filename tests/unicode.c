/* Names in any script: how wide they are, and which are the same. */
#include "base/utf8.h"
#include "support.h"

static const struct {
    const char *a, *b;
    bool same;
} pairs[] = {
    {"Guards", "gUARDS", true},   {"Guards", "Guard", false},
    {"a[", "a{", false},          {"Légion", "LEGION", true},
    {"Cafe\u0301", "CAFÉ", true}, {"Cafe\u0301", "cafe", true},
    {"Łódź", "łodz", true},       {"İzmir", "izmir", true},
    {"Straße", "STRASSE", true},  {"Straße", "Stras", false},
    {"Đội Cấn", "ĐỘI CẤN", true}, {"Εύζωνας", "ΕΥΖΩΝΑΣ", true},
    {"Їжак", "їжак", true},       {"Первый", "ПЕРВЫИ\u0306", true},
    {"Հայ", "ՀԱՅ", true},         {"한", "\u1112\u1161\u11ab", true},
    {"が", "か\u3099", true},     {"が", "か", false},
    {"कुल", "कल", false},          {"\u0301", "", false},
};

START_TEST(case_and_accents_are_ignored)
{
    ck_assert(utf8_same(pairs[_i].a, pairs[_i].b) == pairs[_i].same);
    ck_assert(utf8_same(pairs[_i].b, pairs[_i].a) == pairs[_i].same);
}
END_TEST

START_TEST(a_prefix_ends_after_its_accents)
{
    ck_assert_str_eq(utf8_after_prefix("Le\u0301gion", "le"), "gion");
    ck_assert_str_eq(utf8_after_prefix("Straße 1", "strass"), "e 1");
}
END_TEST

START_TEST(widths_are_a_terminals)
{
    static const struct {
        const char *text;
        int width;
    } widths[] = {{"e\u0301", 1}, {"義和", 4}, {"ที่", 1},
                  {"का", 2},      {"⚡", 2},    {"\u1112\u1161\u11ab", 2}};
    for (int i = 0; i < COUNT(widths); i++)
        ck_assert_int_eq(utf8_width(widths[i].text), widths[i].width);
}
END_TEST

START_TEST(malformed_bytes_are_refused)
{
    static const char *const bad[] = {"\x80", "\xc0\xaf", "\xe2\x82", "\xed\xa0\x80",
                                      "\xf4\x90\x80\x80"};
    for (int i = 0; i < COUNT(bad); i++)
        ck_assert(!utf8_valid(bad[i]));
    ck_assert(utf8_valid("\xf4\x8f\xbf\xbf"));
}
END_TEST

void add_unicode_tests(Suite *suite)
{
    TCase *tests = tcase_create("unicode");
    tcase_add_loop_test(tests, case_and_accents_are_ignored, 0, COUNT(pairs));
    tcase_add_test(tests, a_prefix_ends_after_its_accents);
    tcase_add_test(tests, widths_are_a_terminals);
    tcase_add_test(tests, malformed_bytes_are_refused);
    suite_add_tcase(suite, tests);
}
