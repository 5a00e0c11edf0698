/* Whole lines that might be meant by one that has failed. */
#include "base/utf8.h"
#include "command/grammar/slots.h"
#include "command/own_words/own_words.h"
#include "rules/fire.h"

#define MOST_CANDIDATES 6

ASSERT_IN_ORDER(SHELL, SHRAPNEL, CANISTER);

void offer_line(struct call *call, enum offer_part part, const char *text)
{
    buffer_printf(&call->offer, "%c%s\n", part, text);
}

/* `and` is no misspelling of `land`. */
static bool is_phrase(const struct call *call, const char *word)
{
    struct speech speech;
    assegai_error unused;
    begin_speech(&speech, call->play.book, word, &unused);
    return scan_speech(&speech) &&
           (!speech.items || (speech.items == 1 && speech.item[1].kind != I_UNKNOWN));
}

/* The line with each word that could be meant in place of the one that was not known. */
static void offer_spellings(struct call *call)
{
    const struct phrase typed = fact_of(call->error, "word");
    struct phrase meant = fact_of(call->error, "meant");
    const int start = call->error->column - 1;
    if (!*meant.text)
        meant = fact_of(call->error, "candidates");
    if (is_phrase(call, typed.text) || start < 0 || start > (int)strlen(call->line) ||
        strncmp(call->line + start, typed.text, strlen(typed.text)) != 0)
        return;
    const char *word = meant.text;
    for (int i = 0; *word && i < MOST_CANDIDATES; i++) {
        const int length = (int)strcspn(word, ",");
        offer_line(call, OFFER_LINE,
                   phrase("%.*s%.*s%s", start, call->line, length, word,
                          call->line + start + strlen(typed.text))
                       .text);
        word += length + strspn(word + length, ", ");
    }
}

/* The plain form, with a gap for whatever it lacks; or without any words that are not known. */
static bool offer_plain_form(struct call *call, bool drops_unknown)
{
    struct rewording rewording;
    assegai_error unused;
    unused.code = ASSEGAI_OK;
    rewording.call = call;
    rewording.shows_gaps = true;
    rewording.drops_unknown = drops_unknown;
    const bool good = reword(&rewording, call->line, &unused);
    call->offer.failed |= unused.code == ASSEGAI_ERROR_MEMORY;
    if (!good ||
        !(drops_unknown ? strchr(rewording.line.text, ' ') != NULL && rewording.speech.items > 2
                        : rewording.question || rewording.adds_formation))
        return false;
    offer_line(call, OFFER_LINE, rewording.line.text);
    if (!drops_unknown && rewording.question) {
        offer_line(call, OFFER_QUESTION, rewording.question);
        offer_line(call, OFFER_BLANK, rewording.line.text);
    }
    return true;
}

/* For any other command: the line, and then each thing that its pattern could have next. */
static void offer_next_terms(struct call *call, bool lacks_value)
{
    const struct request *request = &call->request;
    const struct terms next = terms_after(request->command->pattern, request->at);
    const struct phrase blank = phrase("%s ?", call->line);
    int keywords = 0;
    for (const struct term *term = next.term; !lacks_value && term < next.term + next.count;
         term++) {
        if (is_slot(*term) || term->is_filler || next.may_end || keywords++ >= MOST_CANDIDATES)
            continue;
        const bool may_end = terms_after(request->command->pattern, after_term(*term)).may_end;
        offer_line(call, OFFER_LINE,
                   phrase("%s %s%s", call->line, keyword_of(*term).text, may_end ? "" : " ?").text);
    }
    if (!keywords)
        offer_line(call, OFFER_LINE, blank.text);
}

static void offer_ammunition(struct call *call)
{
    const int end = call->dice_at ? call->dice_at - 1 : (int)strlen(call->line);
    if (!at_end(&call->request.clauses))
        return;
    for (int i = SHELL; i <= CANISTER; i++)
        offer_line(
            call, OFFER_LINE,
            phrase("%.*s %s%s", end, call->line, ammunition_names[i], call->line + end).text);
    offer_line(call, OFFER_QUESTION, "What do the guns fire?");
    offer_line(call, OFFER_BLANK, phrase("%.*s ?%s", end, call->line, call->line + end).text);
}

bool suggest_lines(struct call *call)
{
    static const char lacks[] =
        "no-range needs-range no-cause no-threat cannot-fire no-figures "
        "weapon-needs-count weapon-missing bad-value volley-needs-formation";
    static const char unfinished[] = "needs-more needs-unit needs-words needs-formation needs-side "
                                     "needs-word roll-missing value-missing";
    const struct marks marks = marks_of(call->error);
    const bool is_unfinished = is_listed(marks.key, unfinished);
    if (call->offer.length || strlen(call->line) >= LONGEST_SPEECH || !utf8_printable(call->line))
        return false;
    if (is_listed(marks.key, "unknown-word ambiguous-word everyday-word")) {
        offer_spellings(call);
        if (!call->offer.length)
            offer_plain_form(call, true);
    } else if (!strcmp(marks.key, "no-ammunition")) {
        offer_ammunition(call);
    } else if ((is_unfinished || is_listed(marks.key, lacks)) && !offer_plain_form(call, false) &&
               is_unfinished && call->request.command && at_end(&call->words) &&
               !strchr(call->line, '#')) {
        offer_next_terms(call, !strcmp(marks.key, "value-missing"));
    }
    return false;
}
