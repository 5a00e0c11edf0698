/* The host's locale changes nothing that the library reads or writes, and is left as it was. */
#include "support.h"
#include <ftw.h>
#include <langinfo.h>
#include <locale.h>
#include <pthread.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define ROUNDS 200

extern char **environ; /* NOLINT(readability-redundant-declaration): on BSD it is needed */

/* A comma, and a decimal point of two bytes. */
static const char *const languages[] = {"de_DE", "ps_AF"};
static char folder[] = "/tmp/assegai-locales-XXXXXX";

static bool make_locale(const char *language)
{
    struct phrase path = phrase("%s/%s.UTF-8", folder, language), source = phrase("%s", language);
    char *arguments[] = {"localedef", "-f", "UTF-8", "-i", source.text, path.text, NULL};
    pid_t child;
    int status;
    return posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_locales(void)
{
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void add_text(struct buffer *all, char *text)
{
    buffer_add(all, text ? text : "(failed)");
    free(text);
}

/* Every view of some odds, and a battle that has been saved and loaded. The caller frees it. */
static char *all_output(void)
{
    struct buffer all = {0};
    assegai_context *context = seeded_context(1);
    assegai_result *odds = must_run(context, "odds fire 8 bow at 8 spear range 4.5");
    assegai_error error;
    for (enum assegai_format format = ASSEGAI_TEXT; format <= ASSEGAI_HTML; format++)
        add_text(&all, assegai_result_render(odds, format, 0, NULL));
    must_do(context, "unit a 8 breech-rifle");
    must_do(context, "unit b 8 spear");
    must_do(context, "fire a at b range 4.5");
    char *saved = assegai_battle_save_text(context, NULL);
    assegai_result *loaded = assegai_battle_load_text(context, saved, strlen(saved), &error);
    require(loaded, "%s", error.text);
    add_text(&all, saved);
    add_text(&all, assegai_battle_save_text(context, NULL));
    require(!assegai_run(context, phrase("load %s/absent", folder).text, &error), "it loaded");
    buffer_add(&all, error.text);
    assegai_result_free(loaded);
    assegai_result_free(odds);
    assegai_free(context);
    return buffer_take(&all, NULL);
}

static void check_output(const char *wanted)
{
    char *output = all_output();
    require(strcmp(output, wanted) == 0, "the output differs under the locale");
    free(output);
}

START_TEST(the_programs_locale_changes_nothing)
{
    char *wanted = all_output();
    setenv("LOCPATH", folder, 1);
    ck_assert_ptr_nonnull(setlocale(LC_ALL, phrase("%s.UTF-8", languages[_i]).text));
    check_output(wanted);
    ck_assert_str_ne(nl_langinfo(RADIXCHAR), ".");
    setlocale(LC_ALL, "C");
    free(wanted);
}
END_TEST

struct host {
    locale_t locale;
    const char *wanted;
    pthread_t thread;
};

static void *run_host(void *data)
{
    const struct host *host = data;
    uselocale(host->locale);
    for (int i = 0; i < ROUNDS; i++)
        check_output(host->wanted);
    require(uselocale(LC_GLOBAL_LOCALE) == host->locale, "the thread's locale was changed");
    return NULL;
}

/* The locales are copied, since glibc's newlocale() leaks when LOCPATH is set. */
START_TEST(threads_in_different_locales_agree)
{
    char *wanted = all_output();
    struct host hosts[1 + COUNT(languages)];
    setenv("LOCPATH", folder, 1);
    for (int i = 0; i < COUNT(hosts); i++) {
        ck_assert_ptr_nonnull(
            setlocale(LC_ALL, i ? phrase("%s.UTF-8", languages[i - 1]).text : "C"));
        hosts[i] = (struct host){duplocale(LC_GLOBAL_LOCALE), wanted};
    }
    setlocale(LC_ALL, "C");
    for (int i = 0; i < COUNT(hosts); i++)
        ck_assert_int_eq(pthread_create(&hosts[i].thread, NULL, run_host, &hosts[i]), 0);
    for (int i = 0; i < COUNT(hosts); i++) {
        pthread_join(hosts[i].thread, NULL);
        freelocale(hosts[i].locale);
    }
    free(wanted);
}
END_TEST

/* Only the GNU C library reads what localedef makes. */
#ifdef __GLIBC__
#define READS_LOCALES true
#else
#define READS_LOCALES false
#endif

void add_locale_tests(Suite *suite)
{
    const char *only = getenv("CK_RUN_CASE");
    if (!READS_LOCALES || (only && strcmp(only, "locales") != 0))
        return;
    bool made = mkdtemp(folder);
    for (int i = 0; made && i < COUNT(languages); i++)
        made = make_locale(languages[i]);
    if (!made) {
        puts("Skipped the tests of locales, which localedef could not make. On Debian, run: "
             "apt-get install locales");
        remove_locales();
        return;
    }
    TCase *tests = tcase_create("locales");
    tcase_set_timeout(tests, 120);
    tcase_add_unchecked_fixture(tests, NULL, remove_locales);
    tcase_add_loop_test(tests, the_programs_locale_changes_nothing, 0, COUNT(languages));
    tcase_add_test(tests, threads_in_different_locales_agree);
    suite_add_tcase(suite, tests);
}
