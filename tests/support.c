#include "support.h"
#include "base/utf8.h"
#include "command/dispatch.h"
#include "command/table_record.h"
#include <stdlib.h>
#include <string.h>

assegai_context *seeded_context(uint64_t seed)
{
    assegai_context *context = assegai_new(NULL);
    require(context && assegai_seed(context, seed, NULL) == 0, "no context");
    assegai_allow_files(context, true);
    return context;
}

assegai_result *must_run(assegai_context *context, const char *line)
{
    assegai_error error;
    assegai_result *result = assegai_run(context, line, &error);
    require(result, "%s: %s", line, error.text);
    return result;
}

void must_do(assegai_context *context, const char *line)
{
    assegai_result_free(must_run(context, line));
}

void check_width(const char *line, const assegai_result *result, int width)
{
    const unsigned flags = ASSEGAI_UTF8 | ASSEGAI_COLUMNS(width);
    char *text = assegai_result_render(result, ASSEGAI_TEXT, flags, NULL), *rest = NULL;
    for (const char *row = strtok_r(text, "\n", &rest); row; row = strtok_r(NULL, "\n", &rest))
        require(utf8_width(row) <= width, "%s: wider than %d: %s", line, width, row);
    free(text);
}

static bool rolls_dice(const assegai_context *context, const char *line)
{
    line += strncmp(line, "force ", 6) ? 0 : 6;
    const struct phrase first = phrase("%.*s", (int)strcspn(line, " "), line);
    const struct command *command =
        find_command(context, &(struct token){.text = first.text, .key = first.text}, NULL);
    return command && command->flags & ROLLS;
}

static json_t *tried;

/* Keeps the reply, and fails, so that the command is taken back. */
static bool try_without_steps(struct call *call)
{
    call->play.steps = NULL;
    if (!run_line(call) || !source_finish(&call->source, NULL))
        return false;
    if (call->game->table)
        settle_places(call);
    tell_of_places(call);
    tried = json_deep_copy(call->root);
    return false;
}

static void check_same_without_steps(const char *line, const assegai_result *result)
{
    const char *key;
    json_t *value;
    require(!tried == !result, "%s: its steps changed whether it is allowed", line);
    json_object_foreach (tried, key, value)
        require(result && json_equal(value, json_object_get(result->root, key)),
                "%s: its steps changed its %s", line, key);
    json_decref(tried);
    tried = NULL;
}

assegai_result *run_checked(assegai_context *context, const char *line, assegai_error *error)
{
    char *before = assegai_battle_save_text(context, NULL);
    if (rolls_dice(context, line))
        run_handler(context, line, try_without_steps, (struct given){0}, NULL);
    assegai_result *result = assegai_run(context, line, error);
    if (rolls_dice(context, line))
        check_same_without_steps(line, result);
    if (result) {
        check_width(line, result, 80);
        check_width(line, result, 40 + (int)(strlen(line) % 40));
    } else {
        char *after = assegai_battle_save_text(context, NULL);
        require(strcmp(before, after) == 0, "%s: it failed, and yet changed the battle", line);
        require(error->code != ASSEGAI_ERROR_REFUSED || !breaks_rule(error, ""),
                "%s: no rule was named", line);
        require(error->code && strlen(error->text) > 10, "%s: no reason was given", line);
        free(after);
    }
    free(before);
    return result;
}

struct phrase pick(struct generator *random, const char *choices)
{
    int count = 1;
    for (const char *bar = choices; (bar = strchr(bar, '|')); bar++)
        count++;
    for (int skip = generator_die(random, count) - 1; skip; skip--)
        choices += strcspn(choices, "|") + 1;
    return phrase("%.*s", (int)strcspn(choices, "|"), choices);
}

static void add_picks(struct generator *random, struct random_action *action, int side,
                      const char *const *choices, int count)
{
    for (int i = 0; i < count; i++)
        action->word[side][action->count[side]++] = pick(random, choices[i]);
}

void make_random_action(struct generator *random, struct random_action *action)
{
    static const char arms[] =
        "6 spear|9 breech-rifle|1 revolver 11 breech-rifle|2 sword 6 bow|"
        "14 rifle-musket|7 shotgun|8 bolt-rifle gatling|6 lever-carbine maxim|"
        "3 sword 2 light-gun|2 sword rocket-tube|2 spear|3 sword heat-ray|2 sword black-smoke|4 "
        "sword martian-cannon";
    static const char *const machine[] = {
        "8 revolver medium-gun maxim|1 revolver heat-ray black-smoke|5 sword martian-cannon|2 "
        "sword gatling|3 revolver heavy-gun",
        "untrained|green|regular|veteran|elite",
        "motivation low|motivation medium|motivation high",
        "size 1|size 2 armour-class 1|size 3 armour-class 2|size 4 armour-class 3 hull 1|size 4 "
        "hull 2",
        "tracked pace 6|tracked pace 6 immobilised|walker pace 12|air pace 12|air pace 18 airborne",
        "||||steady|shaken|broken",
        "|||soft-cover|hard-cover|flank|rear|suppression 1|terror|grim"};
    static const char *const unit[] = {
        arms,
        "untrained|green|regular|veteran|elite",
        "leadership 1|leadership 2|leadership 3",
        "motivation low|motivation medium|motivation high",
        "open|open|line|line ranks 1|column|square|mass|disorganized",
        "||||steady|shaken|frenzied|broken",
        "|||soft-cover|hard-cover|in-position|higher-ground|in-ravine",
        "||||flank|rear|enfiladed|suppression 1|untreated 2",
        "|||officers 2|leader-front|commander adjutant musician|mounted-leaders",
        ("|||blooded|shields|metal-armour|armour d10|british|terror|ignore-suppression|"
         "sharpshooters"),
        "|||||irregular|dervish|boer|mounted|lances|dismounted|detachment|fire-quality d4",
        "||||||pace 10|pace 5|camels|gashants|phalanx|grim|airborne swoop"};
    static const char *const fire[] = {
        "range 3|range 7|range 12|range 20|band 2|range-die d8",
        "|||volley|volley|rapid|shell|shrapnel|canister|round-shot|to-flank",
        "||||friendly-fire|colours-advancing|firing 3"};
    static const char *const melee[] = {"|||rounds 1|rounds 3|fighting 2"};
    static const char *const charge[] = {"range 2|range 7|range 11|range 15",
                                         "||||half|rough 2|rounds 2"};
    static const char *const test[] = {
        "threat 1|casualties|leader-killed volley|colours-fallen artillery"};
    action->verb = pick(random, "fire|fire|fire|melee|melee|charge|charge|charge|confidence");
    const char first = action->verb.text[0], second = action->verb.text[1];
    action->sides = second == 'o' ? 1 : 2;
    for (int side = 0; side < action->sides; side++) {
        action->count[side] = 0;
        if (generator_die(random, 6) == 1)
            add_picks(random, action, side, machine, COUNT(machine));
        else
            add_picks(random, action, side, unit, COUNT(unit));
    }
    if (first == 'f')
        add_picks(random, action, 1, fire, COUNT(fire));
    else if (first == 'm')
        add_picks(random, action, 1, melee, COUNT(melee));
    else if (second == 'h')
        add_picks(random, action, 1, charge, COUNT(charge));
    else
        add_picks(random, action, 0, test, COUNT(test));
}

void write_random_action(const struct random_action *action, struct buffer *line)
{
    buffer_add(line, action->verb.text);
    for (int side = 0; side < action->sides; side++) {
        buffer_add(line, side ? " at" : "");
        for (int i = 0; i < action->count[side]; i++)
            buffer_printf(line, " %s", action->word[side][i].text);
    }
}

void add_martians(assegai_context *context)
{
    must_do(context, "period mars");
    must_do(context,
            "ability phalanx melee +2 round 1 when formed unless flank and fearless against "
            "cavalry and armour +1 in line and enemy charge +1");
    must_do(context, "ability grim morale -1 and enemy stand +1 and enemy melee -1 when shields "
                     "and range-die +1 unless cover and enemy range-die -1");
}

void set_random_rules(struct generator *random, assegai_context *context)
{
    add_martians(context);
    for (int i = 0; i < RULE_COUNT; i++)
        if (rulings[i].type == RULE_CHOICE && generator_die(random, 3) == 1)
            must_do(context, phrase("rule %s %s", rulings[i].name, rulings[i].choices[1]).text);
    must_do(context, pick(random, "rule hard-cover 1|rule melee-shields 1|rule hard-cover 2").text);
}
