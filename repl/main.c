/* assegai: options, and which way the commands come in. */
#include "repl.h"
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXIT_USAGE 2
#define GO_ON (-1)

static const char usage[] =
    "Usage: assegai [OPTION...] [COMMAND WORD...]\n"
    "Resolves Full Metal Assegai. With no command, it reads them from standard input.\n"
    "\n"
    "  --battle FILE  open or start a battle, and keep each command in it\n"
    "  -f SCRIPT      run the commands in a file, stopping at the first that fails\n"
    "  --seed N       start the dice from a seed\n"
    "  --no-init      skip the house rules in ~/.config/assegai/init\n"
    "  --json         reply with one JSON object for each command\n"
    "  --csv, --svg   give odds and sweeps as a spreadsheet or a chart\n"
    "  --help         show this; `assegai help` lists the commands\n"
    "  --version      show the version\n"
    "\n"
    "Example:\n"
    "  assegai fire veteran line 12 breech-rifle at green mass 20 spear range 14\n";

struct settings {
    const char *battle, *script;
    bool seeded, no_init;
    uint64_t seed;
};

static int wrong_option(const char *why)
{
    if (why)
        fprintf(stderr, "assegai: %s\n", why);
    fputs("Try `assegai --help`.\n", stderr);
    return EXIT_USAGE;
}

static bool parse_seed(const char *digits, uint64_t *seed)
{
    if (!digits)
        return false;
    errno = 0;
    *seed = strtoull(digits, NULL, 10);
    return *digits && !digits[strspn(digits, "0123456789")] && !errno;
}

static int read_options(int argc, char **argv, struct repl *repl, struct settings *settings)
{
    static const struct option options[] = {
        {"json", no_argument, NULL, ASSEGAI_JSON}, {"csv", no_argument, NULL, ASSEGAI_CSV},
        {"svg", no_argument, NULL, ASSEGAI_SVG},   {"seed", required_argument, NULL, 's'},
        {"no-init", no_argument, NULL, 'n'},       {"battle", required_argument, NULL, 'b'},
        {"file", required_argument, NULL, 'f'},    {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},       {NULL, 0, NULL, 0}};
    for (int option; (option = getopt_long(argc, argv, "+f:h", options, NULL)) != -1;) {
        switch (option) {
        case ASSEGAI_JSON:
        case ASSEGAI_CSV:
        case ASSEGAI_SVG:
            if (repl->format && (int)repl->format != option)
                return wrong_option("give only one of --json, --csv and --svg.");
            repl->format = option;
            break;
        case 's':
            settings->seeded = parse_seed(optarg, &settings->seed);
            if (!settings->seeded)
                return wrong_option("a seed is a whole number from 0 to 18446744073709551615.");
            break;
        case 'n':
            settings->no_init = true;
            break;
        case 'b':
        case 'f':
            if (option == 'b' ? settings->battle : settings->script)
                return wrong_option("give --battle and -f once each.");
            *(option == 'b' ? &settings->battle : &settings->script) = optarg;
            break;
        case 'h':
            fputs(usage, stdout);
            return !flush_output(repl);
        case 'V':
            printf("assegai %s\n", assegai_version());
            return !flush_output(repl);
        default:
            return wrong_option(NULL);
        }
    }
    return GO_ON;
}

static bool report(struct repl *repl, bool good, const assegai_error *error)
{
    if (!good)
        show_reply(repl, NULL, error);
    return good;
}

static bool run_file(struct repl *repl, const char *path, bool may_be_missing)
{
    assegai_error error = {.code = ASSEGAI_ERROR_FILE};
    FILE *stream = strcmp(path, "-") ? fopen(path, "re") : stdin;
    if (!stream) {
        const bool missing = errno == ENOENT || errno == ENOTDIR;
        snprintf(error.text, sizeof error.text, "Cannot read %.300s: %s.", path, strerror(errno));
        return report(repl, missing && may_be_missing, &error);
    }
    const bool good = assegai_run_stream(repl->context, stream, path, 0, &error) == 0;
    if (stream != stdin)
        fclose(stream);
    return report(repl, good, &error);
}

static bool run_quietly(struct repl *repl, const char *line)
{
    assegai_error error;
    assegai_result *result = assegai_run(repl->context, line, &error);
    const bool good = result;
    assegai_result_free(result);
    return report(repl, good, &error);
}

static bool open_battle(struct repl *repl, const char *path, bool at_prompt)
{
    assegai_error error;
    assegai_result *result = assegai_battle_open(repl->context, path, &error);
    const bool good = result;
    if (good && at_prompt && repl->format == ASSEGAI_TEXT)
        show_reply(repl, result, NULL);
    else
        show_notices(repl, result, NULL);
    assegai_result_free(result);
    return report(repl, good, &error);
}

/* A battle that exists has its own rules and dice, so the init file and the seed are for new ones.
 */
static bool set_up(struct repl *repl, const struct settings *settings, bool at_prompt)
{
    struct stat status;
    assegai_error error;
    const bool resumed =
        settings->battle && stat(settings->battle, &status) == 0 && status.st_size > 0;
    char *init = resumed || settings->no_init ? NULL : config_file("init");
    assegai_on_reply(repl->context, show_notices, repl);
    const bool good = !init || run_file(repl, init, true);
    free(init);
    assegai_on_reply(repl->context, show_reply, repl);
    assegai_on_progress(repl->context, show_progress, repl);
    return good &&
           (!settings->seeded ||
            report(repl, assegai_seed(repl->context, settings->seed, &error) == 0, &error)) &&
           run_quietly(repl, "checkpoint") &&
           (!settings->battle || open_battle(repl, settings->battle, at_prompt));
}

/* An argument that the shell kept whole is quoted again, unless it is the entire command. */
static void run_arguments(struct repl *repl, char **word, int count)
{
    char *line = NULL;
    size_t size;
    FILE *text = open_memstream(&line, &size);
    for (int i = 0; text && i < count; i++) {
        const bool quoted = i > 0 && strcmp(word[0], "note") != 0 &&
                            (strpbrk(word[i], " \t") || !*word[i]) && *word[i] != '"';
        fputs(quoted ? " \"" : " ", text);
        for (const char *byte = word[i]; *byte; byte++)
            fprintf(text, quoted && *byte == '"' ? "\"%c" : "%c", *byte);
        fputs(quoted ? "\"" : "", text);
    }
    if (text && fclose(text) == 0)
        run_and_show(repl, line + 1);
    else
        report(repl, false,
               &(assegai_error){.code = ASSEGAI_ERROR_MEMORY, .text = "Out of memory."});
    free(line);
}

static bool use_data_folder(struct repl *repl)
{
    assegai_error error;
    char *folder = data_folder();
    const bool good = assegai_data_folder(repl->context, folder, &error) == 0;
    free(folder);
    return report(repl, good, &error);
}

static void run(struct repl *repl, const struct settings *settings, char **words, int count)
{
    const bool reads_input = !count && !settings->script;
    assegai_error error;
    assegai_allow_files(repl->context, 1);
    /* The engine rolls, unless the init file or the player says `dice ask`. */
    assegai_on_die(repl->context, ask_for_die, repl);
    if (!report(repl, assegai_take_seat(repl->context, ASSEGAI_SOLO, NULL, NULL, &error) == 0,
                &error) ||
        !use_data_folder(repl) || !run_quietly(repl, "dice auto") ||
        !set_up(repl, settings, reads_input && repl->terminal) ||
        (settings->script && !run_file(repl, settings->script, false)))
        return;
    if (count && !repl->quit)
        run_arguments(repl, words, count);
    else if (reads_input && repl->terminal)
        run_prompt(repl);
    else if (reads_input)
        report(repl,
               assegai_run_stream(repl->context, stdin, NULL, ASSEGAI_KEEP_GOING, &error) == 0,
               &error);
}

/* The next file to be opened would take the number of one that is closed, and with it the replies.
 * Each is held the wrong way round, so that using it still fails. */
static void hold_closed_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            (void)open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static bool writes_to(int fd, const char *path)
{
    struct stat output, file;
    return path && fstat(fd, &output) == 0 && stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
           output.st_dev == file.st_dev && output.st_ino == file.st_ino;
}

int main(int argc, char **argv)
{
    static struct repl repl;
    struct settings settings = {0};
    assegai_error error;
    hold_closed_descriptors();
    setlocale(LC_CTYPE, "");
    /* A closed pipe or a file-size limit should be a failure to handle, not a death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const int status = read_options(argc, argv, &repl, &settings);
    if (status != GO_ON)
        return status;
    /* Even to say so would damage the file. */
    if (writes_to(STDERR_FILENO, settings.battle))
        return EXIT_USAGE;
    if (writes_to(STDOUT_FILENO, settings.battle))
        return wrong_option("replies cannot go into the battle file.");
    repl.terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    choose_style(&repl);
    repl.context = assegai_new(&error);
    if (report(&repl, repl.context, &error))
        run(&repl, &settings, argv + optind, argc - optind);
    assegai_free(repl.context);
    drop_pasted(&repl);
    obey_signal();
    return repl.failed || repl.broken ? EXIT_FAILURE : EXIT_SUCCESS;
}
