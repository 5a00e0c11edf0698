/*
 * Fails each of the library's own allocations in turn. Every failure must be reported as one, leak
 * nothing, and leave the battle and the files as they were.
 *
 * The linker's --wrap reaches only our objects. Jansson's blocks are counted through its hooks but
 * never refused, since version 2.14 does not survive that.
 */
#include <assegai/assegai.h>
#include <dirent.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void __real_free(void *block), __wrap_free(void *block);
/* NOLINTEND(bugprone-reserved-identifier) */

static long countdown; /* the allocation that takes this to 0 is refused */
static long live, refusals;
static size_t refused_size;

static bool refuse(void)
{
    return countdown && !--countdown;
}

static void *counted(void *block)
{
    live += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size)
{
    return refuse() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return refuse() ? NULL : counted(__real_calloc(count, size));
}

/* A static libcsv is reached too, and when it is refused it asks for half as much. */
void *__wrap_realloc(void *block, size_t size)
{
    const bool is_retry = size == refused_size / 2;
    refused_size = is_retry || refuse() ? size : 0;
    if (refused_size)
        return NULL;
    return block ? __real_realloc(block, size) : counted(__real_realloc(NULL, size));
}

void __wrap_free(void *block)
{
    live -= block != NULL;
    __real_free(block);
}

static void *never_refused(size_t size)
{
    return counted(__real_malloc(size));
}

/* Steps. Each returns whether it succeeded. */

typedef bool step_fn(assegai_context *context, const char *text, assegai_error *error);

static bool dropped(assegai_result *result)
{
    const bool made = result;
    assegai_result_free(result);
    return made;
}

static bool run(assegai_context *context, const char *line, assegai_error *error)
{
    return dropped(assegai_run(context, line, error));
}

/* The line must change nothing, since it is run again for each allocation of each view. */
static bool render(assegai_context *context, const char *line, assegai_error *error)
{
    const long held = countdown;
    countdown = 0;
    assegai_result *result = assegai_run(context, line, error);
    countdown = held;
    bool good = result;
    for (enum assegai_format format = ASSEGAI_TEXT; good && format <= ASSEGAI_HTML; format++) {
        char *text = assegai_result_render(result, format, ASSEGAI_UTF8 | ASSEGAI_COLOUR, error);
        good = text || (error->code == ASSEGAI_ERROR_INPUT &&
                        (format == ASSEGAI_CSV || format == ASSEGAI_SVG));
        free(text);
    }
    assegai_result_free(result);
    return good;
}

static bool complete(assegai_context *context, const char *line, assegai_error *error)
{
    return dropped(assegai_complete(context, line, error));
}

static bool open_battle(assegai_context *context, const char *path, assegai_error *error)
{
    return dropped(assegai_battle_open(context, path, error));
}

static bool name_folder(assegai_context *context, const char *path, assegai_error *error)
{
    return assegai_data_folder(context, path, error) == 0;
}

static bool load_roster(assegai_context *context, const char *text, assegai_error *error)
{
    return dropped(assegai_roster_load_text(context, text, strlen(text), error));
}

static bool reload(assegai_context *context, const char *unused, assegai_error *error)
{
    (void)unused;
    char *text = assegai_battle_save_text(context, error);
    const bool good = text && dropped(assegai_battle_load_text(context, text, strlen(text), error));
    free(text);
    return good;
}

static bool call_functions(assegai_context *unused, const char *words, assegai_error *error)
{
    (void)unused;
    const assegai_error failure = {.code = ASSEGAI_ERROR_INPUT, .text = "No."};
    assegai_context *context = assegai_new(error);
    assegai_unit *unit = context ? assegai_unit_new(context, words, error) : NULL;
    const bool good = unit && assegai_seed(context, 1, error) == 0 &&
                      dropped(assegai_fire(context, unit, unit, "range 4", error)) &&
                      dropped(assegai_odds_melee(context, unit, unit, NULL, error)) &&
                      dropped(assegai_battle_status(context, error)) &&
                      dropped(assegai_result_from_error(&failure, error));
    assegai_unit_free(unit);
    assegai_free(context);
    return good;
}

static int answer(void *starved, assegai_question *question)
{
    *(bool *)starved = !assegai_question_result(question);
    return *(bool *)starved ? ASSEGAI_CANCEL : 2;
}

/* A question has no error to fill in, so its NULL is the report. */
static bool ask(assegai_context *context, const char *line, assegai_error *error)
{
    bool starved = false;
    assegai_on_die(context, answer, &starved);
    const bool good = run(context, line, error);
    assegai_on_die(context, NULL, NULL);
    if (starved && !good && error->code == ASSEGAI_ERROR_CANCELLED)
        error->code = ASSEGAI_ERROR_MEMORY;
    return good;
}

/* The text is "LINE => REASON", and the line must be turned down for that reason. */
static bool reject(assegai_context *context, const char *text, assegai_error *error)
{
    const char *arrow = strstr(text, " => ");
    char line[80];
    if (!arrow)
        return false;
    snprintf(line, sizeof line, "%.*s", (int)(arrow - text), text);
    return !run(context, line, error) && strstr(error->text, arrow + strlen(" => "));
}

/* The orders that the computer has given stand, and its reply says that it has not finished. They
 * are taken back here, for the next try. */
static bool play(assegai_context *context, const char *line, assegai_error *error)
{
    const long held = countdown;
    countdown = 0;
    char *before = assegai_battle_save_text(context, NULL);
    countdown = held;
    assegai_result *result = assegai_run(context, line, error);
    const bool stopped = result && !countdown;
    if (stopped) {
        char *text = assegai_result_render(result, ASSEGAI_JSON, 0, NULL);
        if (text && strstr(text, "has not finished") && strstr(text, "memory") &&
            dropped(assegai_battle_load_text(context, before, strlen(before), NULL)))
            error->code = ASSEGAI_ERROR_MEMORY;
        free(text);
    }
    free(before);
    return dropped(result) && !stopped;
}

/* The umpire's seat is taken again afterwards, so that the battle can be compared. */
static bool as_british(assegai_context *context, const char *line, assegai_error *error)
{
    const bool good = assegai_take_seat(context, ASSEGAI_PLAYER, "british", "Ann", error) == 0 &&
                      dropped(assegai_inspect(context, line, error)) &&
                      complete(context, line, error) &&
                      dropped(assegai_battle_status(context, error)) &&
                      (strstr(line, " => ") ? reject : run)(context, line, error);
    assegai_take_seat(context, ASSEGAI_UMPIRE, NULL, NULL, NULL);
    return good;
}

#define FIRST_SOURCED "unit scouts 4 breech-rifle"

static bool source(assegai_context *context, const char *path, assegai_error *error)
{
    char line[80];
    snprintf(line, sizeof line, "source %s", path);
    return run(context, line, error);
}

/* Each scenario has a context and a folder of its own. */

struct step {
    step_fn *take;
    const char *text;
};

#define SCENARIO(...)     \
    (const struct step[]) \
    {                     \
        __VA_ARGS__,      \
        {                 \
            NULL, NULL    \
        }                 \
    }

static const struct step *const scenarios[] = {
    SCENARIO({call_functions, "3 breech-rifle"}, {run, "roll 3d6 >= 10 dice 4 1 6"},
             {run, "shift d8 -2"}, {run, "confidence green casualties"},
             {run, "fire gatling at 8 spear soft-cover range 20 rapid"},
             {run, "charge elite 12 spear at 4 breech-rifle range 4"},
             {ask, "volley line 8 breech-rifle at mass 9 spear range 5"},
             {reject, "fire 8 brech-rifle at 9 spear => did you mean `breech-rifle`"},
             {reject, "fyre => did you mean `fire`"}),
    SCENARIO({run, "odds roll 3d6>=11"}, {run, "odds reaction green threat 2"},
             {run, "odds confidence green threat 2 --csv"},
             {run, "odds fire 6 breech-rifle at 6 spear range 9"},
             {run, "odds fire gatling at 6 spear range 9 rapid"},
             {run, "odds melee 3 spear at 2 sword"},
             {run, "odds charge 2 spear at 2 breech-rifle range 7"},
             {run, "odds fire 4 breech-rifle at 4 spear by range 8..16 step 8 by cover"},
             {run, "simulate 4 breech-rifle at 6 spear range 20 trials 100"},
             {run, "balance melee spear at 2 sword up-to 4"}),
    SCENARIO({run, "unit guns side british gun-section"}, {run, "unit impi 9 spear x3"},
             {run, "set guards soft-cover"}, {run, "join guards guns as square"},
             {run, "fire square at ansar range 9"}, {run, "melee ansar at square rounds 1"},
             {run, "unit scouts side british 3 sword"}, {run, "force join scouts square"},
             {run, "force split square"}, {run, "undo"}, {run, "redo"},
             {run, "detach 2 from guards as picket"}, {run, "casualties guards 1 wounded"},
             {run, "force join guards picket"}, {run, "remove guns"}, {run, "note Dusk."},
             {run, "checkpoint"}, {run, "seed 7"}, {run, "show guards"}, {run, "log"}),
    SCENARIO({run, "hide ansar in wadi 16"}, {run, "turn"}, {run, "first mahdi"},
             {run, "move ansar"}, {run, "react guards at ansar range 9 volley"}, {run, "next"},
             {run, "force turn"}, {run, "options guards"}, {run, "odds down guards"},
             {run, "report"}, {render, "report"}),
    SCENARIO({run, "unit ambush side mahdi 9 spear"}, {run, "hide ambush"}, {run, "turn british"},
             {as_british, "player Ann guards"}, {as_british, "move guards done"},
             {as_british, "move guards => has had its activation"}, {as_british, "state"},
             {as_british, "log"}, {as_british, "report"}, {as_british, "undo"}),
    SCENARIO({run, "rule companion on"}, {run, "turn dice 6 6 1 1"},
             {run, "declare guards at ansar"}, {run, "phase 8"},
             {run, "charge guards at ansar range 4"}),
    SCENARIO({run, "unit kar side british line 8 breech-rifle"},
             {run, "unit impi side mahdi 9 spear x2"}, {run, "player ann guards"},
             {run, "player bob mahdi"}, {run, "player"}, {run, "rename kar rifles"},
             {reject, "move kar => No unit is called kar any longer"},
             {run, "set british soft-cover"}, {run, "turn british"}, {run, "state"},
             {run, "state mahdi"}, {run, "orders"}, {run, "orders guards"}, {run, "options guards"},
             {reject, "move ansar => Sides alternate"}, {run, "move guards twice"},
             {reject, "move guards => has had its activation"}, {run, "idle impi1"},
             {run, "move ansar 2 done"}, {run, "fire rifles at ansar range 9 done"}, {run, "next"},
             {run, "brief on"}, {run, "force turn mahdi"}, {run, "move mahdi done"},
             {run, "force move guards and rifles"}, {run, "undo"}, {run, "redo"}, {run, "log"},
             {render, "state"}, {render, "orders"}),
    SCENARIO({run, "rule pitched-battles on"}, {run, "rule army-morale on"},
             {run, "unit guns side british gun-section"}, {run, "join guards guns as square"},
             {run, "simulate square at ansar range 20 trials 100"}, {run, "split square"},
             {run, "army-morale mahdi 2d6 >= 7"}, {run, "odds move guards combat"},
             {run, "odds initiative"}, {run, "casualties guards 2 wounded"},
             {run, "odds treatment guards"}, {run, "unit battery side british light-gun 3 sword"},
             {run, "withdraw battery"}, {run, "force capture ansar from battery"},
             {run, "unit few side mahdi 3 spear"}, {run, "unit picket side british 2 sword"},
             {run, "force charge few at picket range 2"}, {run, "undo"},
             {run, "melee few at picket rounds 1"}, {run, "force charge few at picket range 2"},
             {reload, "the fights as text"}, {run, "report"}),
    SCENARIO({run, "forms guards"}, {run, "preview move guards twice"},
             {run, "preview move guards 99"}, {run, "preview fire guards at ansar range 9"},
             {run, "preview detach 2 from guards as few"},
             {run, "{\"command\": \"move\", \"unit\": \"guards\", \"distance\": 2}"},
             {run, "{\"command\": \"rule\", \"name\": \"hard-cover\", \"definition\": 1}"}),
    SCENARIO({run, "weapon snider like breech-rifle impact d8"},
             {run, "template askaris line 16 snider"}, {run, "unit kar askaris"},
             {run, "weapon musician melee 1"}, {run, "rule"}, {run, "weapon"}, {run, "templates"},
             {run, "chart"}, {run, "cards"}, {run, "help"}, {run, "help fire"},
             {run, "help shields"}, {run, "help words"}, {complete, "fire guards at a"}),
    SCENARIO({name_folder, "."}, {run, "period"}, {complete, "period m"},
             {run, "period own.period"}, {reject, "period bad.period => bad.period, line 2"},
             {run, "unit iron landship pikes"}, {run, "ability grim morale -1"},
             {run, "terrain weed all 2"}, {run, "pace line 7"},
             {run, "fire iron 2 maxim at ansar range 9"},
             {run, "odds fire light-gun at iron range 9"}, {run, "cards iron"}, {run, "undo"},
             {reload, "the period as text"}, {run, "period copy mars copy.period"}),
    SCENARIO({name_folder, "."}, {run, "scenario"}, {complete, "scenario s"},
             {reject, "force scenario latin.csv => latin.csv, line 1"},
             {run, "force scenario own.scenario"}, {run, "scenario save saved.scenario"},
             {run, "scenario copy skirmish copy.scenario"}, {run, "undo"}),
    SCENARIO({run, "weapon club melee 1"}, {run, "checkpoint"}, {run, "turn british"},
             {run, "template mob 4 club"}, {run, "scenario save set-up first.scenario"},
             {run, "restart"}, {reload, "a restart as text"}, {run, "undo"}),
    SCENARIO({run, "objective rise"}, {run, "escape british west"},
             {run, "points mahdi 5 lost guards"}, {run, "victory points british 1"},
             {run, "reserve ansar turn 1d3+1"}, {run, "turn british"}, {run, "escape guards"},
             {run, "orders"}, {run, "objective rise held mahdi"}, {run, "score"},
             {reload, "terms as text"}, {run, "concede mahdi"}),
    SCENARIO({run, "table 240 24"}, {run, "terrain woods circle 9,9 1"},
             {run, "place guards 3,3 north"}, {run, "place ansar 3,12 south"},
             {run, "victory turns 2"}, {run, "turn"}, {render, "map"}, {run, "report"},
             {run, "cards british"}),
    SCENARIO({run, "table 24 24"}, {run, "label Drift 9,9"}, {run, "player Bob guards"},
             {run, "briefing Bob Wait."}, {run, "cards bob"}, {run, "turn british"},
             {run, "casualties ansar 3 dead"}, {as_british, "map turn 0"}, {run, "report"}),
    SCENARIO({run, "advise guards ansar 12"}, {run, "table 24 24"}, {run, "place guards 9,3 north"},
             {run, "place ansar 9,20 south"}, {run, "victory turns 1"}, {run, "turn british"},
             {run, "advise"}, {run, "set guards suppression 2"}, {run, "advise cunning"},
             {play, "computer mahdi"}, {play, "auto"}, {run, "undo"}, {run, "computer off"},
             {play, "auto turn"}),
    SCENARIO({run, "forecast range 12 trials 2 turns 2 threads 1"},
             {run, "forecast trials 1 turns 1 threads 1 by range 1,12 by mahdi strength 150"},
             {run, "balance forecast mahdi range 12 trials 1 turns 1 threads 1 up-to 100"},
             {run, "forecast range 20 turns 1 trial 1"},
             {run, "forecast range 20 turns 1 trial 1 trial.txt"},
             {render, "forecast range 12 trials 2 turns 2 threads 1"}, {complete, "forecast by m"}),
    SCENARIO({render, "show"}, {render, "cards"}, {render, "odds fire guards at ansar range 9"},
             {render, "odds fire guards at ansar by range 8..16 step 8 by cover"},
             {render, "help fire"}),
    SCENARIO({run, "roster save army.csv"}, {run, "remove guards"}, {run, "remove ansar"},
             {run, "roster army.csv"}, {run, "roster latin.csv"}, {run, "save one.assegai"},
             {run, "move guards"}, {run, "save one.assegai"}, {run, "undo"},
             {run, "load one.assegai"}, {reload, "the battle as text"}, {run, "cards cards.html"},
             {run, "report report.html"}, {run, "cards report.html"},
             {run, "odds roll 2d6 --svg roll.svg"}, {source, "orders"}),
    SCENARIO({load_roster, "name,figures,weapon\nscouts,4,bow\n"}, {run, "save one.assegai"},
             {open_battle, "kept.assegai"}, {run, "volley guards at ansar range 9"}, {run, "undo"},
             {run, "redo"}, {run, "load one.assegai"}, {open_battle, "one.assegai"},
             {run, "move guards"}),
};

static const struct step forces[] = {{run, "seed 1879"},
                                     {run, "unit guards side british veteran line 12 breech-rifle"},
                                     {run, "unit ansar side mahdi mass 20 spear"},
                                     {NULL, NULL}};

static void require(bool condition, const char *what)
{
    if (condition)
        return;
    perror(what);
    exit(EXIT_FAILURE);
}

static void write_file(const char *name, const char *bytes, size_t size)
{
    FILE *file = fopen(name, "w");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, name);
}

static void write_inputs(void)
{
    static const char orders[] = FIRST_SOURCED "\nrule hard-cover 1\n";
    static const char roster[] = "name;figures;weapon;notes\r\nZo\xeb;4;sword;\"a;b\"\r\n";
    static const char own[] = "# Ours\nperiod mars\nability pikes melee +1\n";
    static const char bad[] = "pace line 9\nweapon\n";
    static const char scenario[] = "# Ours\npace line 7\ntable 24 24\nunit a side x 6 bow x2\n"
                                   "join a1 a2 as b\nplace b 9,9\nset x vet\nbriefing x Go on.\n";
    write_file("own.scenario", scenario, sizeof scenario - 1);
    write_file("own.period", own, sizeof own - 1);
    write_file("bad.period", bad, sizeof bad - 1);
    write_file("orders", orders, sizeof orders - 1);
    write_file("latin.csv", roster, sizeof roster - 1);
}

/* A hash of every file's name and bytes, in any order. */
static uint64_t hash_folder(bool and_empty_it)
{
    uint64_t total = 0;
    DIR *folder = opendir(".");
    require(folder, "opendir");
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, ".."))
            continue;
        FILE *file = fopen(entry->d_name, "r");
        uint64_t hash = 1;
        require(file, entry->d_name);
        for (const char *letter = entry->d_name; *letter; letter++)
            hash = hash * 1000003 + (unsigned char)*letter;
        for (int byte; (byte = getc(file)) != EOF;)
            hash = hash * 1000003 + (unsigned)byte;
        fclose(file);
        total += hash;
        require(!and_empty_it || unlink(entry->d_name) == 0, entry->d_name);
    }
    closedir(folder);
    return total;
}

static char *state_of(const assegai_context *context)
{
    char *text = assegai_battle_save_text(context, NULL);
    require(text, "assegai_battle_save_text");
    return text;
}

static void restore(assegai_context *context, const char *state)
{
    require(dropped(assegai_battle_load_text(context, state, strlen(state), NULL)), "restore");
}

/* A script keeps the lines that ran, so it may also stop in this state. */
static char *state_part_way(assegai_context *context, const char *before)
{
    require(run(context, FIRST_SOURCED, NULL), FIRST_SOURCED);
    char *state = state_of(context);
    restore(context, before);
    return state;
}

/* Takes the step with its first allocation refused, then its second, until it has all it needs. */
static bool starve(assegai_context *context, const struct step *step)
{
    char *before = state_of(context);
    char *part_way = step->take == source ? state_part_way(context, before) : NULL;
    const uint64_t files = hash_folder(false);
    const char *fault = NULL;
    assegai_error error;
    long nth = 0;
    while (!fault) {
        error = (assegai_error){0};
        countdown = ++nth;
        const bool good = step->take(context, step->text, &error), refused = !countdown;
        countdown = 0;
        refused_size = 0;
        if (!refused) {
            fault = !good      ? "it fails with all its memory"
                    : nth == 1 ? "it allocates nothing"
                               : NULL;
            break;
        }
        refusals++;
        char *after = state_of(context);
        if (good || error.code != ASSEGAI_ERROR_MEMORY)
            fault = "the failure is not reported";
        else if (part_way && strcmp(after, part_way) == 0)
            restore(context, before);
        else if (strcmp(after, before) != 0)
            fault = "the battle has changed";
        else if (hash_folder(false) != files)
            fault = "a file has changed";
        free(after);
    }
    if (fault)
        printf("FAIL: `%s`, allocation %ld: %s. %s\n", step->text, nth, fault, error.text);
    free(before);
    free(part_way);
    return !fault;
}

/* A block that was lost shows only once the context has given back those that it keeps. */
static bool all_freed(long blocks, int descriptor, const char *first_step)
{
    const int next = dup(STDOUT_FILENO);
    close(next);
    if (live == blocks && next == descriptor)
        return true;
    printf("FAIL: the scenario that begins `%s` leaks %ld blocks%s.\n", first_step, live - blocks,
           next == descriptor ? "" : " and a file descriptor");
    return false;
}

int main(void)
{
    char folder[] = "alloc-XXXXXX";
    int count[2] = {0, 0};
    json_set_alloc_funcs(never_refused, __wrap_free);
    require(mkdtemp(folder) && chdir(folder) == 0, folder);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers */
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++) {
        const long blocks = live;
        const int descriptor = dup(STDOUT_FILENO);
        close(descriptor);
        assegai_context *context = assegai_new(NULL);
        require(context, "assegai_new");
        assegai_allow_files(context, 1);
        write_inputs();
        for (const struct step *step = forces; step->take; step++)
            require(step->take(context, step->text, NULL), step->text);
        for (const struct step *step = scenarios[i]; step->take; step++)
            count[starve(context, step)]++;
        assegai_free(context);
        hash_folder(true);
        count[all_freed(blocks, descriptor, scenarios[i]->text)]++;
    }
    require(chdir("..") == 0 && rmdir(folder) == 0, folder);
    printf("%ld allocations refused\n%d passed, %d failed\n", refusals, count[true], count[false]);
    return count[false] || !count[true];
}
