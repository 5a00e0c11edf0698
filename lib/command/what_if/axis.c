/* Reads one `by`, of an action or of a forecast: what is varied, and whose it is. */
#include "command/idle_words.h"
#include "command/what_if/question.h"
#include "game/victory.h"
#include "opponent/opponent.h"
#include "period/definer.h"
#include <string.h>

ASSERT_IN_ORDER(RANDOM, DRILL, CUNNING); /* a level is read as a step from RANDOM */

/* What only a forecast varies, each with the span that is tried if none is listed. */
static const struct lever_row {
    const char *word;
    enum lever lever;
    bool of_side;
    struct value_spec spec;
    int first, last, step;
} levers[] = {
    {"range", BY_RANGE, false, {V_DISTANCE, 0, MAX_DISTANCE}, 12, 60, 12},
    {"turns", BY_TURNS, false, NUMBER(1, LAST_TURN), 4, 20, 4},
    {"strength", BY_STRENGTH, true, NUMBER(1, MOST_STRENGTH), 50, 200, 25},
    {"level", BY_SKILL, true, CHOICE(skill_names + RANDOM, CUNNING - RANDOM)},
};

static bool is_of_property(const struct word *word)
{
    return word->kind == W_PROPERTY || word->kind == W_CHOICE;
}

/* Each unit of a duel has its own. */
static bool is_tactic(const struct word *word)
{
    const struct option_row *row = word->kind == W_OPTION ? &option_rows[word->index] : NULL;
    return row && slot_of(row, ATTACKER) != slot_of(row, DEFENDER);
}

bool belongs_to_target(enum action_kind kind, const struct word *word)
{
    const uint64_t shelter = TRAIT(T_BLOODED) | TRAIT(T_IN_POSITION) | TRAIT(T_ENFILADED) |
                             TRAIT(T_METAL_ARMOUR) | TRAIT(T_SHIELDS) |
                             TRAIT(T_IGNORE_SUPPRESSION) | TRAIT(T_AIRBORNE);
    const unsigned place = BIT(P_FORMATION) | BIT(P_RANKS) | BIT(P_COVER) | BIT(P_GROUND) |
                           BIT(P_STRUCK) | BIT(P_ARMOUR) | BIT(P_SIZE) | BIT(P_ARMOUR_CLASS) |
                           BIT(P_HULL);
    const unsigned nerve =
        BIT(P_LEADERSHIP) | BIT(P_MOTIVATION) | BIT(P_CONFIDENCE) | BIT(P_UNTREATED);
    if (!kind)
        return false;
    if (word->kind == W_TRAIT)
        return shelter & TRAIT(traits[word->index].trait);
    return is_of_property(word) && BIT(word->index) & (kind == A_FIRE ? place | nerve : place);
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
    if (row->slot == O_STANCE || !assemble_sample(call) ||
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

bool read_side(struct call *call, struct reader *words, const struct sides *sides, int *index)
{
    const struct reader line = call->words;
    call->words = *words;
    const char *name = take_side(call);
    const struct token *next = call->words.next;
    call->words = line;
    words->next = next;
    *index = name ? side_index(sides, side_named(call->game, name)) : 0;
    return name;
}

static bool is_rule_next(const struct call *call, struct reader words)
{
    struct word word;
    return take_word(&words, "rule") ||
           (!at_end(&words) && rule_or_set_named(words.next->key) >= 0 &&
            !find_word(call->play.book, words.next->key, &word));
}

static bool read_rule_axis(struct call *call, struct reader *words, struct axis *axis)
{
    take_word(words, "rule");
    axis->lever = BY_RULE;
    axis->rule = at_end(words) ? -1 : rule_or_set_named(words->next++->key);
    if (axis->rule < 0)
        return bad_input(call->error,
                         "[no-rule-named] `by rule` needs a rule's name: `rule`{cure} lists them.");
    tell_of_retired(call->result, NULL, retired_rule_named(words->next[-1].key));
    axis->spec = rule_or_set_spec(axis->rule);
    axis->name = phrase("%s", axis->word = rule_or_set_name(axis->rule));
    return at_end(words) ? usual_choices(call, axis, &axis->spec)
                         : read_axis_values(call, words, axis);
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
                         "[cannot-sweep] Cannot sweep by `%s`{word}: try range, cover, formation, "
                         "quality, weapon, "
                         "figures, or a list such as `line,square`.",
                         shown(token).text);
    if (same_word(token->key, "armour") && word.kind == W_TRAIT && token + 1 < words->end)
        find_word(call->play.book, properties[P_ARMOUR].field.name, &word);
    if (owner < 0 && word.name && belongs_to_target(request->kind, &word))
        axis->party = min_int(request->actors, request->parties - 1);
    const bool tactic = is_tactic(&word);
    if (owner < 0 && tactic)
        axis->party = side_for_tactic(call, &option_rows[word.index]);
    const bool of_unit = !is_action_word(&word) || (tactic && axis->party);
    axis->counts = word.kind == W_WEAPON;
    if (word_spec(&word).type == V_NONE || strchr(token->key, ',') || !word.name) {
        name_axis(request, of_unit,
                  word.kind == W_CHOICE && word.name ? properties[word.index].field.name : "",
                  axis);
        if (!read_axis_values(call, words, axis))
            return false;
        /* One trait, situation or word of the action alone is tried both ways. */
        const bool is_on = word.value || word.kind == W_OPTION;
        return axis->values > 1 || !word.name ||
               (word.kind != W_TRAIT && word.kind != W_ABILITY && word.kind != W_SITUATION &&
                word.kind != W_OPTION) ||
               add_axis_value(call, axis, phrase("%s%s", is_on ? "no-" : "", word.name).text);
    }
    words->next++;
    name_axis(request, of_unit, axis->word = word.name, axis);
    if (!(word.uses & axis->uses))
        return bad_token(words, token,
                         "[word-does-not-fit] `%s`{word} does not go with this action.", word.name);
    return at_end(words) ? usual_values(call, axis, &word) : read_axis_values(call, words, axis);
}

/* Words of a unit or of the action. The owner is as take_owner gives it. */
static bool read_words_axis(struct call *call, struct reader *words, int owner, struct axis *axis)
{
    const bool figures = take_word(words, "figures");
    if (!figures && !take_word(words, "weapon"))
        return read_word_axis(call, words, owner, axis);
    axis->counts = true;
    name_axis(&call->request, true, figures ? "figures" : "weapon", axis);
    if (!at_end(words))
        return read_axis_values(call, words, axis);
    return figures ? usual_figures(call, axis) : usual_weapons(call, axis);
}

static bool read_action_axis(struct call *call, struct reader *words, struct axis *axis)
{
    const struct request *request = &call->request;
    const int owner = take_owner(words);
    axis->uses = request->uses;
    axis->party = owner > 0 ? min_int(request->actors, request->parties - 1) : 0;
    if (request->kind == A_ROLL)
        return bad_input(call->error, "[nothing-to-sweep] A roll has nothing to sweep: drop `by`.");
    if (at_end(words))
        return bad_input(call->error,
                         "[no-axis] By what? Try `by range`, `by cover` or `by line,square,open`.");
    return is_rule_next(call, *words) ? read_rule_axis(call, words, axis)
                                      : read_words_axis(call, words, owner, axis);
}

static bool read_lever_axis(struct call *call, struct reader *words, const struct lever_row *row,
                            int last_turn, struct axis *axis)
{
    const int last =
        row->lever == BY_TURNS && last_turn ? max_int(row->first, last_turn) : row->last;
    axis->lever = row->lever;
    axis->spec = row->spec;
    axis->name = phrase("%s%s", axis->word = row->word, row->lever == BY_STRENGTH ? " (%)" : "");
    if (!at_end(words))
        return read_axis_values(call, words, axis);
    return row->step ? fill_axis(call, axis, row->first, last, row->step, false)
                     : usual_choices(call, axis, &row->spec);
}

static bool read_battle_axis(struct call *call, struct reader *words, bool of_side, int last_turn,
                             struct axis *axis)
{
    struct reader ahead = *words;
    axis->uses = U_DESCRIBE;
    for (const struct lever_row *row = levers; row < levers + COUNT(levers); row++)
        if (row->of_side == of_side && take_word(words, row->word))
            return read_lever_axis(call, words, row, last_turn, axis);
    if (at_end(words) || of_side == is_rule_next(call, *words) || take_word(&ahead, "figures") ||
        take_owner(&ahead) >= 0)
        return bad_input(
            call->error,
            "[cannot-sweep] A forecast goes by `range`, `turns` or `rule NAME`; or by a side and "
            "its `level`, `strength` or a word such as `quality`.");
    if (!of_side)
        return read_rule_axis(call, words, axis);
    if (!read_words_axis(call, words, 0, axis))
        return false;
    for (int i = 0; i < axis->values; i++)
        if (says(&axis->value[i].description, P_SIDE) || axis->value[i].description.template)
            return bad_input(
                call->error,
                "[cannot-sweep] A forecast cannot give units another side or template.");
    return true;
}

static bool read_forecast_axis(struct call *call, struct reader *words,
                               const struct question *question, struct axis *axis)
{
    const struct axis *first = question->axis;
    const bool of_side = is_side_next(words);
    if ((of_side && !read_side(call, words, question->sides, &axis->party)) ||
        !read_battle_axis(call, words, of_side, question->last_turn, axis))
        return false;
    if (of_side)
        axis->name = phrase("%s %s", side_name(call->game, question->sides->side[axis->party]),
                            name_of_axis(axis));
    if (axis != first && axis->word && axis->lever == first->lever && axis->party == first->party &&
        (axis->lever == BY_SKILL || axis->word == first->word))
        return bad_input(call->error, "[said-twice] Say `by %s`{word} once.", axis->name.text);
    return true;
}

bool read_axis(struct call *call, struct reader *words, struct question *question)
{
    if (question->axes == MAX_AXES)
        return bad_input(call->error,
                         "[too-many-axes] A sweep goes by one thing or two, not three.");
    struct axis *axis = &question->axis[question->axes++];
    return question->sides ? read_forecast_axis(call, words, question, axis)
                           : read_action_axis(call, words, axis);
}
