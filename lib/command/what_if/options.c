/* What a unit may do now. Each choice is tried, on every fall of its dice, and taken back, so this
 * can never disagree with the commands themselves. */
#include "command/status.h"
#include "command/table.h"
#include "command/trial.h"
#include "rules/recovery.h"
#include "view/chances.h"
#include <string.h>

enum need { ALWAYS, HORSES, GUNS_TOO, PHASES, ALTERNATION, PANIC_TEST, HIDING };

/* The second unit that a choice names. Each is tried, and the first that will do is shown; but a
 * rally is shown for every friend who needs one. */
enum other { ALONE, AN_ENEMY, THE_MOVER, A_FRIEND, A_HEARER, EACH_FRIEND };

static const struct choice {
    const char *verb, *label;
    const char *rest; /* of the line that is tried */
    enum need need;
    bool tested; /* its chance is that of its key "passed" */
    enum other other;
    const char *note;
} choices[] = {
    {"fire", "fire", "at line 12 band 1", ALWAYS, false},
    {"volley", "volley", "at line 12 band 1", ALWAYS, false},
    {"charge", "charge", "at 1 rear range 0 withdraws", ALWAYS, true},
    {"declare", "declare", "at", PHASES, false, AN_ENEMY, "a charge"},
    {"steal", "steal", "at 1 rear range 0 withdraws", HIDING, true, ALONE,
     "to set off on its charge"},
    {"react", "react", "at", ALTERNATION, false, THE_MOVER},
    {"move", "move", "", ALWAYS, true},
    {"move", "move away", "away", ALWAYS, true},
    {"move", "move combat", "combat", ALWAYS, true},
    {"down", "down", "", ALWAYS, true},
    {"up", "up", "", ALWAYS, false},
    {"reorganise", "reorganise, form", "", ALWAYS, false},
    {"recover", "recover", "", ALWAYS, true},
    {"rally", "rally self", "self", ALWAYS, true, ALONE, "if it sees an enemy fall back"},
    {"rally", "rally", "with", ALWAYS, true, EACH_FRIEND},
    {"communicate", "communicate", "to", ALWAYS, true, A_HEARER},
    {"transfer", "transfer", "to", ALTERNATION, true, A_HEARER},
    {"grant", "grant move", "move to", PHASES, false, A_FRIEND, "a half move"},
    {"grant", "grant charge", "charge to", PHASES, false, A_FRIEND, "a half charge"},
    {"pursue", "pursue", "", ALWAYS, true},
    {"panic", "panic", "", PANIC_TEST, true},
    {"mount", "mount", "", HORSES, false},
    {"dismount", "dismount", "", HORSES, false},
    {"limber", "limber", "", GUNS_TOO, false},
    {"unlimber", "unlimber", "", GUNS_TOO, false},
    {"hold", "hold", "", PHASES, false},
    {"done", "done", "", ALTERNATION, false},
};

static bool is_worth_trying(const struct battle *battle, const struct unit *unit, enum need need)
{
    const bool met[] = {[ALWAYS] = true,
                        [HORSES] = has(unit, T_CAVALRY),
                        [GUNS_TOO] = unit->gun_count || has(unit, T_GROUP),
                        [PHASES] = battle->turn.phase,
                        [ALTERNATION] = battle->turn.number && !battle->turn.phase,
                        [PANIC_TEST] = has(unit, T_PANIC_DUE) || unit->quality == 4,
                        [HIDING] = has(unit, T_HIDDEN)};
    return met[need];
}

static bool may_be_other(const struct battle *battle, enum other role, const struct unit *whole,
                         const struct unit *other)
{
    if (other->joined || other->id == whole->id)
        return false;
    if (role == THE_MOVER)
        return other->id == battle->turn.active;
    return role == AN_ENEMY || !*whole->side || !*other->side || same_side(whole, other);
}

/* A choice as one unit would make it. */
struct option {
    const struct choice *choice;
    const struct unit *named, *whole, *other;
};

static bool fires(const struct choice *choice)
{
    return !strcmp(choice->verb, "fire") || choice->other == THE_MOVER;
}

static struct phrase line_for(const struct rulebook *book, const struct option *option)
{
    const struct choice *choice = option->choice;
    const bool other_first = choice->other == EACH_FRIEND;
    struct phrase line =
        phrase("%s %s %s", choice->verb,
               in_quotes((other_first ? option->other : option->named)->name).text, choice->rest);
    if (option->other)
        phrase_add(&line, " ", "%s",
                   in_quotes((other_first ? option->named : option->other)->name).text);
    if (choice->other > AN_ENEMY)
        phrase_add(&line, " ", "range %s",
                   INCHES(choice->other == A_HEARER ? voice_range(book, option->whole) : 0));
    if (fires(choice) && guns_of_kind(book, option->named, ARTILLERY))
        phrase_add(&line, " ", "shell");
    return line;
}

static struct phrase note_on(const struct call *call, const struct option *option,
                             const struct trial *trial)
{
    const struct choice *choice = option->choice;
    struct play quiet = quietly(&call->play);
    struct fire_order order = fire_at(0, (struct aspect){0});
    struct firers firers;
    if (trial->most > 0)
        return trial->least < trial->most ? phrase("%s to %s\"", decimal(trial->least, 0).text,
                                                   decimal(trial->most, 0).text)
                                          : phrase("%s\"", decimal(trial->most, 0).text);
    if (!strcmp(choice->verb, "charge"))
        return phrase("up to %s\"; both actions",
                      INCHES(2 * combat_move(combat_die(quiet.book, option->whole))));
    if (!strcmp(choice->verb, "fire") && choose_firers(&quiet, option->named, &order, &firers))
        return phrase("bands of %s\"", INCHES(firers.band_size));
    switch (choice->other) {
    case THE_MOVER:
        return phrase("at %s, if it moves twice", NAME(option->other));
    case A_HEARER:
        return phrase("to %s at %s\"; no test within %s\"", NAME(option->other),
                      INCHES(voice_range(quiet.book, option->whole)), INCHES(NO_ROLL_WITHIN));
    case EACH_FRIEND:
        return phrase("%s, once the order is heard", NAME(option->other));
    default:
        return phrase("%s", choice->note ? choice->note : "");
    }
}

/* Lists it if it is allowed; otherwise the trial has the refusal. */
static bool offer(struct call *call, json_t *table, const struct option *option,
                  struct trial *trial)
{
    const struct choice *choice = option->choice;
    if (!put_to_trial(call->context, line_for(call->play.book, option).text, choice->tested, trial))
        return false;
    const double chance = trial->chance[true];
    /* The chances are sums of a few equal parts, so only rounding can hide a certainty. */
    const bool sure = chance > 1 - 1e-9 || chance <= 0;
    json_t *entry = put_object(call->result, root_list(call->result, "options"), NULL);
    put_text(call->result, entry, "action", choice->label);
    put_number(call->result, entry, "chance", sure && chance > 0 ? 1 : chance);
    if (option->other)
        put_text(call->result, entry, "unit", option->other->name);
    put_row(call->result, table, choice->label,
            sure && chance > 0 ? "no test" : percent(chance, sure).text,
            note_on(call, option, trial).text, NULL);
    return true;
}

static void offer_with_others(struct call *call, json_t *table, struct option *option,
                              struct trial *trial)
{
    const enum other role = option->choice->other;
    EACH_UNIT (call->battle, other) {
        option->other = other;
        if (!may_be_other(call->battle, role, option->whole, other))
            continue;
        if (offer(call, table, option, trial) ? role != EACH_FRIEND
                                              : trial->refusal.code == ASSEGAI_ERROR_MEMORY)
            return;
    }
}

static bool list_choices(struct call *call, const struct unit *named, const struct unit *whole)
{
    json_t *table = put_table(call->result, call->root, "", "May", "Chance", "", NULL);
    struct phrase barred = {""};
    root_list(call->result, "options");
    for (const struct choice *choice = choices; choice < choices + COUNT(choices); choice++) {
        struct option option = {choice, named, whole, NULL};
        struct trial trial = {0};
        if (!is_worth_trying(call->battle, whole, choice->need) ||
            (!strcmp(choice->rest, "away") && whole->confidence != SHAKEN))
            continue;
        if (choice->other)
            offer_with_others(call, table, &option, &trial);
        else if (!offer(call, table, &option, &trial) && !strcmp(choice->label, "move"))
            barred = phrase("%s", trial.refusal.text);
        if (trial.refusal.code == ASSEGAI_ERROR_MEMORY)
            return no_memory(call->error);
    }
    if (!json_array_size(json_object_get(table, "rows")))
        json_object_del(call->root, "tables");
    if (*barred.text)
        add_notice(call, "%s", barred.text);
    return true;
}

bool do_options(struct call *call)
{
    const struct unit *named = take_unit(call);
    struct body body = {.parts = 0};
    bool good = named && expect_end(&call->words) &&
                muster(call->battle, whole_of(call->battle, named), &body, call->error);
    if (good) {
        const struct phrase duty =
            is_destroyed(&body.unit) ? (struct phrase){""} : duty_of(&body.unit);
        set_title(call, "Options for %s", NAME(named));
        put_text(call->result, call->root, "must", duty.text);
        if (*duty.text)
            add_summary(call, "%s", duty.text);
        good = list_choices(
            call, has(named, T_GROUP) ? unit_by_id(call->battle, body.part[0]->id) : named,
            &body.unit);
    }
    if (good && call->battle->turn.number)
        put_text(call->result, call->root, "next", what_is_next(call->battle).text);
    body_free(&body);
    return good;
}
