/* Reads one `by`: whose property it is, and the values to try. */
#include "command/idle_words.h"
#include "command/what_if/what_if.h"
#include <stdlib.h>
#include <string.h>

bool add_axis_value(struct axis *axis, const char *text, assegai_error *error)
{
    if (axis->values == MAX_CELLS)
        return over_limit(error, "A sweep may have at most 1,000 cells.");
    if (strlen(text) >= WORD_SIZE)
        return bad_input(error, "`%.40s` is too long to be a word.", text);
    if (!axis->value && !(axis->value = malloc(MAX_CELLS * sizeof *axis->value)))
        return no_memory(error);
    copy_text(axis->value[axis->values++], WORD_SIZE, text);
    return true;
}

bool fill_axis(struct axis *axis, int first, int last, int step, bool distances,
               assegai_error *error)
{
    axis->numeric = true;
    for (int value = first; value <= last; value += step)
        if (!add_axis_value(axis, distances ? hundredths(value).text : phrase("%d", value).text,
                            error))
            return false;
    return true;
}

static bool fill_from_spec(struct axis *axis, const struct value_spec *spec, assegai_error *error)
{
    if (spec->type == V_NUMBER && spec->high - spec->low <= 12)
        return fill_axis(axis, spec->low, spec->high, 1, false, error);
    if (spec->type != V_CHOICE && spec->type != V_DIE)
        return bad_input(error, "Which values? List them, as in `by %s 2,4,8` or `by %s 2..8`.",
                         axis->word, axis->word);
    static const char *const dice[] = {"d4", "d6", "d8", "d10", "d12"};
    const char *const *names = spec->type == V_DIE ? quality_names : spec->choices;
    if (!strcmp(axis->word, properties[P_ARMOUR].field.name))
        names = dice;
    for (int i = 0; i <= (spec->type == V_DIE ? TOP_STEP : spec->high); i++)
        if (!add_axis_value(axis, names[i], error))
            return false;
    return true;
}

/* The action as it was typed, to see what ranges and numbers would be worth trying. It may not be a
 * possible one until the sweep has added to it, so its faults are left for the cells to find. */
static bool muster_sample(struct call *call)
{
    assegai_error fault = {0}, *error = call->error;
    const unsigned counts = call->request.counts_to_come;
    call->error = &fault;
    call->request.counts_to_come = ~0u;
    const bool good = muster_request(call, &call->request.options, NULL, 0);
    call->request.counts_to_come = counts;
    call->error = error;
    call->result->failed |= fault.code == ASSEGAI_ERROR_MEMORY;
    return good;
}

bool fires_at_machine(struct call *call)
{
    return call->request.kind == A_FIRE && muster_sample(call) &&
           is_machine(unit_in(&call->request, 1));
}

static bool usual_ranges(struct call *call, struct axis *axis)
{
    const struct request *request = &call->request;
    const bool mustered = muster_sample(call);
    struct play quiet = quietly(&call->play);
    struct firers firers = {.band_size = 8 * INCH};
    if (!request->kind)
        return fill_axis(axis, 3 * INCH, 24 * INCH, 3 * INCH, true, call->error);
    if (request->kind == A_ENGAGEMENT)
        return fill_axis(axis, 6 * INCH, 60 * INCH, 6 * INCH, true, call->error);
    if (request->kind == A_CHARGE) {
        const int reach =
            2 * combat_move(mustered ? combat_die(quiet.book, unit_in(request, 0)) : 8);
        return fill_axis(axis, 2 * INCH, clamp(reach, 2 * INCH, 48 * INCH), 2 * INCH, true,
                         call->error);
    }
    if (mustered)
        choose_firers(&quiet, unit_in(request, 0), &request->action.fire, &firers);
    const int step = firers.guns == ROCKET ? max_int(1, firers.band_size / 6) : firers.band_size;
    return fill_axis(axis, step, min_int(MAX_DISTANCE, 7 * step), step, true, call->error);
}

static bool usual_figures(struct call *call, struct axis *axis)
{
    const int figures = muster_sample(call) ? fit(unit_in(&call->request, axis->party)) : 0;
    const int step = figures > 1 ? divide_up(figures, 6) : 4;
    return fill_axis(axis, step, min_int(MAX_FIGURES, 12 * step), step, false, call->error);
}

/* For a melee, one weapon of each worth is enough. */
static bool usual_weapons(struct call *call, struct axis *axis)
{
    const struct rulebook *book = call->play.book;
    const bool fires =
        call->request.kind != A_MELEE && !(call->request.kind == A_CHARGE && !axis->party);
    for (int i = UNARMED + 1; i < book->weapon_count; i++) {
        const struct weapon *weapon = &book->weapon[i];
        if (weapon->kind == SMALL_ARM &&
            (fires ? weapon->firepower : !weapon->firepower || weapon->melee) &&
            !add_axis_value(axis, weapon->name, call->error))
            return false;
    }
    return true;
}

/* "4..20", with `step` if that follows; or any other one value. */
static bool add_item(struct axis *axis, char *item, int step, assegai_error *error)
{
    char *dots = strstr(item, "..");
    int first, last;
    if (!dots) {
        axis->numeric = looks_numeric(item) && (axis->numeric || !axis->values);
        return add_axis_value(axis, item, error);
    }
    *dots = '\0';
    const bool below = *item == '-';
    if (!parse_distance(item + below, &first) || !parse_distance(dots + 2, &last) ||
        last > MAX_DISTANCE || first > (below ? MAX_DISTANCE : last))
        return bad_input(error,
                         "Write a span from low to high and within 1,000, as in `4..20 step 4`.");
    axis->numeric = true;
    for (int value = below ? -first : first; value <= last; value += step)
        if (!add_axis_value(axis, hundredths(value).text, error))
            return false;
    return true;
}

/* The items of one token, with commas between them. A Unit Value keeps its capital X. */
static bool add_items(struct axis *axis, const struct token *token, int step, assegai_error *error)
{
    for (const char *text = token->key; *(text += strspn(text, ",")); text += strcspn(text, ",")) {
        struct phrase item = phrase("%.*s", (int)strcspn(text, ","), text);
        if (*item.text == 'x' && looks_numeric(item.text + 1) && strchr(token->text, 'X'))
            *item.text = 'X';
        if (!add_item(axis, item.text, step, error))
            return false;
    }
    return true;
}

/* A distance of several tokens, such as 8 1/2, is one value. */
static bool add_next(struct reader *words, struct axis *axis, int step)
{
    struct reader ahead = *words;
    int distance;
    if (!take_distance(&ahead, &distance) || ahead.next == words->next + 1)
        return add_items(axis, words->next++, step, words->error);
    *words = ahead;
    struct phrase item = hundredths(distance);
    return add_item(axis, item.text, step, words->error);
}

bool read_axis_values(struct reader *words, struct axis *axis)
{
    struct reader after;
    int step = INCH;
    if (split_at(words, "step", &after) &&
        (!read_distance(&after, "step", &step) || !expect_end(&after)))
        return false;
    if (!step)
        return bad_input(words->error, "A step must be more than 0.");
    while (!at_end(words))
        if (!add_next(words, axis, step))
            return false;
    return axis->values ||
           bad_input(words->error, "`by` needs values, as in `by line,square,open`.");
}

/* Whose it most likely is: how a unit stands and feels is asked of the one that is attacked. */
static bool belongs_to_target(const struct request *request, const struct word *word)
{
    const uint64_t shelter = TRAIT(T_BLOODED) | TRAIT(T_IN_POSITION) | TRAIT(T_ENFILADED) |
                             TRAIT(T_METAL_ARMOUR) | TRAIT(T_SHIELDS) |
                             TRAIT(T_IGNORE_SUPPRESSION) | TRAIT(T_AIRBORNE);
    const unsigned place = BIT(P_FORMATION) | BIT(P_RANKS) | BIT(P_COVER) | BIT(P_GROUND) |
                           BIT(P_STRUCK) | BIT(P_ARMOUR) | BIT(P_SIZE) | BIT(P_ARMOUR_CLASS) |
                           BIT(P_HULL);
    const unsigned nerve =
        BIT(P_LEADERSHIP) | BIT(P_MOTIVATION) | BIT(P_CONFIDENCE) | BIT(P_UNTREATED);
    if (!request->kind)
        return false;
    if (word->kind == W_TRAIT)
        return shelter & TRAIT(traits[word->index].trait);
    return word->kind <= W_CHOICE &&
           BIT(word->index) & (request->kind == A_FIRE ? place | nerve : place);
}

/* A tactic goes to the side that has it already, or else to the only one that it suits. */
static int side_for_tactic(struct call *call, const struct option_row *row)
{
    const struct options *options = &call->request.options;
    if (call->request.kind != A_ENGAGEMENT)
        return 0;
    const bool has_it[2] = {options->given[slot_of(row, 0)] == row,
                            options->given[slot_of(row, 1)] == row};
    if (has_it[0] != has_it[1])
        return has_it[1];
    if (row->slot == O_STANCE || !muster_sample(call) ||
        party_shoots(call, 0) == party_shoots(call, 1))
        return 0;
    return party_shoots(call, 1) == (row->slot == O_HOLD_FIRE);
}

int take_owner(struct reader *words)
{
    if (take_word(words, "firer") || take_word(words, "attacker") || take_word(words, "first"))
        return 0;
    return take_word(words, "target") || take_word(words, "defender") || take_word(words, "second")
               ? 1
               : -1;
}

static bool read_rule_axis(struct call *call, struct reader *words, struct axis *axis)
{
    axis->rule = at_end(words) ? -1 : rule_or_set_named(words->next++->key);
    if (axis->rule < 0)
        return bad_input(call->error, "`by rule` needs a rule's name: `rule` lists them.");
    const struct value_spec spec = rule_or_set_spec(axis->rule);
    axis->name = phrase("%s", axis->word = rule_or_set_name(axis->rule));
    return at_end(words) ? fill_from_spec(axis, &spec, call->error) : read_axis_values(words, axis);
}

static bool fill_usual(struct call *call, const struct word *word, struct axis *axis)
{
    const struct value_spec spec = word_spec(word);
    if (word->kind == W_OPTION && option_rows[word->index].slot == O_RANGE)
        return usual_ranges(call, axis);
    if (word->kind == W_OPTION && option_rows[word->index].slot == O_THREAT)
        return fill_axis(axis, 0, 8, 1, false, call->error);
    if (word->kind == W_OPTION && option_rows[word->index].slot == O_HOLD_FIRE)
        return fill_axis(axis, 8 * INCH, 48 * INCH, 8 * INCH, true, call->error);
    if (word->kind == W_OPTION && option_rows[word->index].slot == O_CHARGE_AT)
        return fill_axis(axis, 4 * INCH, 24 * INCH, 4 * INCH, true, call->error);
    return fill_from_spec(axis, &spec, call->error);
}

static void name_axis(const struct request *request, bool of_unit, const char *what,
                      struct axis *axis)
{
    static const char *const owners[][2] = {
        {"attacker", "defender"}, {"firer", "target"}, {"first", "second"}};
    axis->name =
        of_unit && request->parties > 1
            ? phrase("%s", owners[request->kind ? request->kind == A_FIRE : 2][axis->party > 0])
            : (struct phrase){""};
    phrase_add(&axis->name, *what ? " " : "", "%s", what);
    if (!*axis->name.text)
        axis->name = phrase("with");
}

static bool read_word_axis(struct call *call, struct reader *words, int owner, struct axis *axis)
{
    const struct request *request = &call->request;
    const struct token *token = words->next;
    const struct phrase first = phrase("%.*s", (int)strcspn(token->key, ","), token->key);
    struct word word = {.kind = W_CHOICE, .index = P_QUALITY};
    int faces;
    if (!find_word(call->play.book, first.text, &word) && !parse_die(first.text, &faces) &&
        !strchr(token->key, ','))
        return bad_token(words, token,
                         "Cannot sweep by `%s`: try range, cover, formation, quality, weapon, "
                         "figures, or a list such as `line,square`.",
                         shown(token).text);
    if (same_word(token->key, "armour") && word.kind == W_TRAIT && token + 1 < words->end)
        find_word(call->play.book, properties[P_ARMOUR].field.name, &word);
    if (owner < 0 && word.name && belongs_to_target(request, &word))
        axis->party = min_int(request->actors, request->parties - 1);
    const bool tactic = word.kind == W_OPTION && option_rows[word.index].slot >= O_STANCE;
    if (owner < 0 && tactic)
        axis->party = side_for_tactic(call, &option_rows[word.index]);
    const bool of_unit = word.kind < W_OPTION || (tactic && axis->party);
    axis->counts = word.kind == W_WEAPON;
    if (word_spec(&word).type == V_NONE || strchr(token->key, ',') || !word.name) {
        name_axis(request, of_unit,
                  word.kind == W_CHOICE && word.name ? properties[word.index].field.name : "",
                  axis);
        if (!read_axis_values(words, axis))
            return false;
        /* One trait, situation or word of the action alone is tried both ways. */
        const bool is_on = word.value || word.kind == W_OPTION;
        return axis->values > 1 || !word.name ||
               (word.kind != W_TRAIT && word.kind != W_ABILITY && word.kind != W_SITUATION &&
                word.kind != W_OPTION) ||
               add_axis_value(axis, phrase("%s%s", is_on ? "no-" : "", word.name).text,
                              call->error);
    }
    words->next++;
    name_axis(request, of_unit, axis->word = word.name, axis);
    if (!(word.uses & request->uses))
        return bad_token(words, token, "`%s` does not go with this action.", word.name);
    return at_end(words) ? fill_usual(call, &word, axis) : read_axis_values(words, axis);
}

static void note_idle_step(struct call *call, struct reader words)
{
    struct reader after;
    if (!split_at(&words, "step", &after))
        return;
    for (; !at_end(&words); words.next++)
        if (strstr(words.next->key, ".."))
            return;
    add_notice(call, "`step` makes no difference except to a span, such as `4..20`.");
}

bool read_axis(struct call *call, struct reader *words, struct axis *axis)
{
    const struct request *request = &call->request;
    const int owner = take_owner(words);
    struct word word;
    note_idle_step(call, *words);
    axis->word = "";
    axis->rule = -1;
    axis->party = owner > 0 ? min_int(request->actors, request->parties - 1) : 0;
    if (at_end(words))
        return bad_input(call->error,
                         "By what? Try `by range`, `by cover` or `by line,square,open`.");
    if (take_word(words, "rule") || (rule_or_set_named(words->next->key) >= 0 &&
                                     !find_word(call->play.book, words->next->key, &word)))
        return read_rule_axis(call, words, axis);
    const bool figures = take_word(words, "figures");
    if (!figures && !take_word(words, "weapon"))
        return read_word_axis(call, words, owner, axis);
    axis->counts = true;
    name_axis(request, true, figures ? "figures" : "weapon", axis);
    if (!at_end(words))
        return read_axis_values(words, axis);
    return figures ? usual_figures(call, axis) : usual_weapons(call, axis);
}
