/* A line is read in the plain form first, so that nothing else can change what that form means. */
#include "base/utf8.h"
#include "command/grammar/read.h"
#include "command/own_words/own_words.h"

/* Whether it has a number that a player may have meant otherwise: a count with no weapon, a weapon
 * with no count, or a range with a fraction, as `.5" Gatling` and `range 7,9` seem to be. */
static bool is_doubtful(const struct call *call)
{
    const struct request *request = &call->request;
    if (!call->command || request->goes_on)
        return false;
    if (option_or(&request->options, O_RANGE, 0) % INCH)
        return true;
    for (int i = 0; i < max_int(request->parties, request->is_new); i++) {
        const struct party *party = &request->party[i];
        const bool may_be_range =
            i == request->actors && request->uses & (U_FIRE | U_CHARGE) &&
            !request->options.given[O_RANGE] &&
            !(is_what_if(call) && knows_range(call->game, request->party->named, party->named));
        const struct description *words = &party->description;
        const bool may_be_leadership = words->bare <= 3 && says(words, P_QUALITY);
        if (words->bare &&
            (!(party->named || words->template) || may_be_range || may_be_leadership))
            return true;
    }
    return false;
}

/* A doubt about a name, a number or the players' dice is not settled by other words. */
static bool is_final(const assegai_error *error)
{
    return error->code != ASSEGAI_ERROR_INPUT ||
           is_listed(marks_of(error).key, "former-name ambiguous-name wrong-number guns-or-men "
                                          "wrong-ranges not-text control-character needs-dice "
                                          "needless-dice");
}

static void forget_reading(struct call *call)
{
    request_clear(&call->request);
    json_object_clear(call->root);
    call->command = NULL;
    call->play.forced = call->previews = false;
    call->source.typed_count = call->dice_at = 0;
    call->view = ASSEGAI_TEXT;
    call->view_file = NULL;
}

/* From here on the plain form is the line, for the log as well. */
static bool read_plain_form(struct call *call, const char *line)
{
    buffer_clear(&call->plain);
    buffer_add(&call->plain, line);
    if (call->plain.failed)
        return no_memory(call->error);
    forget_reading(call);
    return read_typed(call, call->line = call->plain.data);
}

static bool roll_what_if(struct call *call)
{
    const struct what_if *last = last_what_if(call, call->error);
    if (last && !*last->action.text)
        return bad_input(call->error,
                         "[not-one-action] The last what-if was refused, or was not about one "
                         "action, so there is nothing to roll: give the action itself.");
    return last && read_plain_form(call, last->action.text);
}

static bool says_roll_it(const char *line)
{
    static const char *const forms[] = {"roll it",   "roll that",  "do it",      "resolve it",
                                        "go for it", "ok roll it", "now roll it"};
    for (int i = 0; i < COUNT(forms); i++) {
        const char *rest = utf8_after_prefix(line, forms[i]);
        if (rest && !rest[strspn(rest, " \t.!")])
            return true;
    }
    return false;
}

/* Lines that could be meant, each with one of the choices in place of what is in doubt. */
static void offer_choices(struct call *call, struct rewording *rewording)
{
    const struct doubt doubt = rewording->speech.doubt;
    const struct phrase text = rewording->speech.text;
    const char *after = text.text + doubt.end;
    const bool has_gap = strchr(doubt.choices.text, '?') && !strstr(doubt.choices.text, " or ");
    assegai_error unused;
    rewording->shows_gaps = true;
    for (const char *choice = doubt.choices.text, *end; choice; choice = end ? end + 4 : NULL) {
        end = strstr(choice, " or ");
        const int length = end ? (int)(end - choice) : (int)strlen(choice);
        struct phrase line = phrase("%.*s", doubt.start, text.text);
        phrase_add(&line, doubt.start && line.text[doubt.start - 1] == ' ' ? "" : " ", "%.*s%s%s",
                   length, choice, *after && *after != ' ' ? " " : "", after);
        unused.code = ASSEGAI_OK;
        const bool is_plain =
            reword(rewording, line.text, &unused) &&
            (!memchr(choice, '?', (size_t)length) || strchr(rewording->line.text, '?'));
        call->offer.failed |= unused.code == ASSEGAI_ERROR_MEMORY;
        offer_line(call, OFFER_LINE, is_plain ? rewording->line.text : line.text);
        if (choice != doubt.choices.text)
            continue;
        offer_line(call, OFFER_QUESTION, doubt.question.text);
        offer_line(call, OFFER_BLANK,
                   has_gap ? line.text : phrase("%.*s ? %s", doubt.start, text.text, after).text);
    }
}

static bool is_about_a_word(const assegai_error *error)
{
    return is_listed(marks_of(error).key, "unknown-word not-a-command name-out-of-place "
                                          "ambiguous-word everyday-word needs-action");
}

/* A first word that is no command may be a unit's name, if the verb comes later. */
static bool has_read_further(const struct call *call, struct speech *speech,
                             const assegai_error *fault)
{
    if (!call->command)
        return first_item(speech, I_VERB) ||
               (fault->column != call->error->column && speech->items > 1);
    if (fault->column == call->error->column)
        return !strcmp(marks_of(call->error).key, "unknown-word") &&
               !strcmp(fact_of(fault, "word").text, fact_of(call->error, "word").text) &&
               *fact_of(fault, "meant").text && !*fact_of(call->error, "meant").text;
    const int typed = (int)strlen(fact_of(call->error, "word").text);
    if (fault->column > call->error->column && fault->column < call->error->column + typed)
        return false;
    return fault->column > call->error->column || (speech->reworded && speech->items > 1);
}

/* The plain form's own error is kept unless the line has been understood further than that. */
static bool tell_failure(struct call *call, struct rewording *rewording, const assegai_error *fault)
{
    const struct speech *speech = &rewording->speech;
    const bool asks = *speech->doubt.question.text;
    if (rewording->is_hopeless)
        return false;
    const bool is_further = is_about_a_word(call->error)
                                ? has_read_further(call, &rewording->speech, fault)
                                : is_verb(rewording, "fire melee charge confidence reaction") &&
                                      !strcmp(marks_of(call->error).key, "not-a-roll");
    if (asks || is_further || rewording->follows_up || fault->code != ASSEGAI_ERROR_INPUT)
        *call->error = *fault;
    if (asks || rewording->follows_up)
        call->error->column = 0;
    if (asks)
        offer_choices(call, rewording);
    return false;
}

static bool read_own_words(struct call *call, bool was_read)
{
    struct rewording rewording;
    assegai_error fault = {0};
    rewording.call = call;
    rewording.shows_gaps = rewording.drops_unknown = false;
    const bool good = reword(&rewording, call->line, &fault);
    if (!good && fault.code == ASSEGAI_ERROR_MEMORY)
        return no_memory(call->error);
    if (was_read && (good ? !rewording.speech.rethought : !*rewording.speech.doubt.question.text))
        return true;
    call->follows_up = rewording.follows_up;
    if (!good)
        return tell_failure(call, &rewording, &fault);
    const char *typed = call->line;
    const bool is_new = !call->command || rewording.speech.reworded || rewording.speech.rethought ||
                        is_about_a_word(call->error);
    if (read_plain_form(call, rewording.line.text))
        return true;
    if (is_new || call->error->code == ASSEGAI_ERROR_MEMORY)
        return false;
    buffer_clear(&call->plain);
    forget_reading(call);
    return read_typed(call, call->line = typed);
}

static bool are_dice_for_answer(const struct call *call)
{
    const size_t length = strspn(call->line, "0123456789, \t");
    return !call->line[length] && length < LONGEST_SPEECH && strpbrk(call->line, "0123456789") &&
           is_any_waiting(call->context->battle);
}

static bool read_unmarked(struct call *call)
{
    if (says_roll_it(call->line + strspn(call->line, " \t")))
        return roll_what_if(call);
    if (are_dice_for_answer(call))
        return read_plain_form(call, phrase("answer %s", call->line).text);
    const bool good = read_typed(call, call->line);
    if (good ? !is_doubtful(call) : is_final(call->error))
        return good;
    const bool may_reword = strlen(call->line) < LONGEST_SPEECH && utf8_valid(call->line);
    return may_reword ? read_own_words(call, good) : good;
}

/* A chat's `/` or `!` in front is dropped. */
bool read_any_form(struct call *call)
{
    const char *start = call->line + strspn(call->line, " \t");
    const bool is_marked = (*start == '/' || *start == '!') && start[1];
    call->line = is_marked ? start + 1 : call->line;
    const bool good = read_unmarked(call);
    if (good && is_marked && !call->plain.length && call->command)
        buffer_add(&call->plain, call->line);
    return call->plain.failed ? no_memory(call->error) : good;
}
