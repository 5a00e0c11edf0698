#include "command/asking/asks.h"
#include "command/play/play.h"
#include <stdlib.h>
#include <string.h>

/* FNV-1a, cut to a positive int. Battle files keep these. */
static int digest(int so_far, const void *bytes, size_t size)
{
    uint32_t sum = (uint32_t)so_far ^ UINT32_C(0x811c9dc5);
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ ((const unsigned char *)bytes)[i]) * UINT32_C(0x01000193);
    return (int)(sum >> 1 | 1);
}

int answer_key(const char *owner, const char *purpose, int faces)
{
    return digest(digest(faces, owner, strlen(owner)), purpose, strlen(purpose));
}

void add_answer(struct asks *asks, struct answer answer)
{
    if (asks->answers == asks->room) {
        const size_t room = 2 * (size_t)asks->room + 64;
        struct answer *answers = realloc(asks->answer, room * sizeof *answers);
        asks->answer = answers ? answers : asks->answer;
        bool *used = answers ? realloc(asks->used, room * sizeof *used) : NULL;
        asks->no_memory |= !used;
        if (!used)
            return;
        asks->used = used;
        asks->room = (int)room;
    }
    asks->used[asks->answers] = false;
    asks->answer[asks->answers++] = answer;
}

const struct answer *take_answer(struct asks *asks, int key)
{
    while (asks->unused < asks->answers && asks->used[asks->unused])
        asks->unused++;
    for (int i = asks->unused; i < asks->answers; i++)
        if (!asks->used[i] && asks->answer[i].key == key) {
            asks->used[i] = true;
            return &asks->answer[i];
        }
    return NULL;
}

bool is_asked(const struct asks *asks, const struct unit *unit)
{
    return unit->asks && unit->side && !unit->computer &&
           side_index(&asks->delegated, unit->side) < 0;
}

struct question question_for(const struct unit *unit, enum wanted wanted)
{
    struct question question = {wanted, unit->side, unit->id};
    copy_text(question.player, sizeof question.player, unit->player);
    return question;
}

static struct phrase title_of(const struct call *call)
{
    const struct request *request = &call->request;
    const struct unit *unit = request->party[actor_of(&request->order)].named;
    if (request->kind)
        return action_title(call, &request->action);
    return unit ? phrase("%s: %s", NAME(unit), call->command->name) : phrase("A new turn");
}

bool put_question(struct asks *asks, const struct question *question)
{
    struct call *call = asks->call;
    const struct buffer *said = &call->steps.pool;
    asks->question = *question;
    asks->question.title = title_of(call);
    asks->question.steps = call->steps.count;
    asks->question.print = digest(question->wanted, said->data, said->length);
    call->source.failed = call->steps.is_closed = true;
    return fail(call->error, ASSEGAI_ERROR_CANCELLED, "[must-wait] It must wait for an answer.");
}

static int key_of(const struct die_call *die)
{
    return answer_key(die->owner ? die->owner : "", die->purpose, die->faces);
}

static void keep(struct keeper *keeper, const struct die_call *die, int value)
{
    struct asks *asks = (struct asks *)keeper;
    add_answer(asks, (struct answer){key_of(die), value, die->by_player});
    if (!asks->no_memory)
        asks->used[asks->answers - 1] = true;
}

/* A side's own die is asked of it if any of its units' are. NULL if the engine rolls. */
static const struct unit *asked_for(const struct asks *asks, struct roller roller)
{
    if (roller.unit)
        return is_asked(asks, roller.unit) ? roller.unit : NULL;
    EACH_UNIT (asks->call->game, unit)
        if (unit->side == roller.side && is_asked(asks, unit))
            return unit;
    return NULL;
}

/* Dice that go with the first that is wanted are looked for until the next row of steps. */
static bool is_looking_ahead(const struct asks *asks)
{
    const struct steps *steps = &asks->call->steps;
    for (int i = asks->question.steps; i < steps->count; i++)
        if (steps->step[i].kind == STEP_STAGE)
            return false;
    return asks->question.wanted == WANTS_DICE && steps->count >= asks->question.steps;
}

/* "die for a fallen man" becomes "dice for a fallen man". */
static struct phrase plural_of_dice(const char *purpose)
{
    const char *die = strstr(purpose, "die");
    return die ? phrase("%.*sdice%s", (int)(die - purpose), purpose, die + strlen("die"))
               : phrase("%s", purpose);
}

static void ask_for(struct asks *asks, const struct die_call *die, struct roller roller)
{
    struct question *question = &asks->question;
    if (!question->wanted) {
        struct question first = roller.unit ? question_for(roller.unit, WANTS_DICE)
                                            : (struct question){WANTS_DICE, roller.side};
        asks->purpose = die->purpose;
        asks->together = asks->call->source.together;
        first.purpose = whose(die->owner, die->purpose);
        (void)put_question(asks, &first);
    }
    const bool is_alike = !strcmp(die->purpose, asks->purpose);
    if (roller.side != question->side || (roller.unit ? roller.unit->id : 0) != question->unit ||
        !(asks->together-- > 0 || is_alike) || question->count == MOST_THROWN)
        return;
    if (question->count)
        question->purpose =
            whose(die->owner, is_alike ? plural_of_dice(die->purpose).text : "dice");
    question->item[question->count] = die->faces;
    question->key[question->count++] = key_of(die);
}

/* Whoever is asked sees the whole of the throw that came before, and not just its first die. */
static int show_ahead(struct asks *asks, const struct die_call *die, int value)
{
    struct steps *steps = &asks->call->steps;
    if (!asks->question.wanted || !steps->count || steps->count != asks->question.steps)
        return value;
    struct step last = steps->step[steps->count - 1];
    const struct phrase text = whose(die->owner, die->purpose);
    if (last.kind != STEP_DIE || strcmp(step_text(steps, &last), text.text) != 0)
        return value;
    last.value = value;
    last.by_player = die->by_player;
    steps_add(steps, last, "%s", text.text);
    asks->question.steps = steps->count;
    return value;
}

static int recall(struct keeper *keeper, struct die_call *die)
{
    struct asks *asks = (struct asks *)keeper;
    struct source *source = &asks->call->source;
    if (source->failed && !is_looking_ahead(asks))
        return 0;
    const struct answer *answer = take_answer(asks, key_of(die));
    if (answer) {
        die->by_player = answer->by_player;
        return show_ahead(asks, die, min_int(answer->value, die->faces));
    }
    const struct roller roller = roller_of(asks->call, die->owner);
    if (!die->is_lot && asked_for(asks, roller)) {
        ask_for(asks, die, roller);
        return 0;
    }
    if (!source->failed)
        return 0;
    /* Which dice are wanted may hang on this one, so it is rolled now for good. */
    const int value = generator_die(&source->generator, die->faces);
    keep(keeper, die, value);
    return show_ahead(asks, die, value);
}

static void await_defender(struct keeper *keeper)
{
    struct asks *asks = (struct asks *)keeper;
    if (asks->deferred.wanted && !asks->call->source.failed)
        (void)put_question(asks, &asks->deferred);
}

struct asks *asks_new(struct call *call, const struct waiting *waiting)
{
    struct asks *asks = calloc(1, sizeof *asks);
    if (!asks)
        return NULL;
    asks->keeper = (struct keeper){recall, keep, await_defender};
    asks->call = call;
    for (int i = 0; waiting && i < waiting->answers; i++)
        add_answer(asks, waiting->answer[i]);
    if (!asks->no_memory)
        return asks;
    asks_free(asks);
    return NULL;
}

void asks_free(struct asks *asks)
{
    if (!asks)
        return;
    free(asks->answer);
    free(asks->used);
    free(asks);
}
