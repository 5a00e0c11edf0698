/* The last what-if, which `but` asks again and `roll it` resolves. */
#include "command/own_words/own_words.h"

static bool is_own(const struct call *call, const struct what_if *last)
{
    const assegai_context *context = call->context;
    return *last->line.text && last->seat == context->seat &&
           !strcmp(last->person, context->person);
}

const struct what_if *last_what_if(const struct call *call, assegai_error *error)
{
    if (is_own(call, &call->context->what_if))
        return &call->context->what_if;
    return null_after(bad_input(error, "[no-what-if] There is no what-if to go on from: ask for "
                                       "the `odds` of an action first."));
}

static void add_figure(struct what_if *what_if, const char *outcome, const char *value,
                       double number)
{
    if (what_if->figures == COUNT(what_if->figure))
        return;
    struct headline *figure = &what_if->figure[what_if->figures++];
    copy_text(figure->outcome, sizeof figure->outcome, outcome);
    copy_text(figure->value, sizeof figure->value, value);
    figure->number = number;
}

/* The mean of each count that the reply dwells on, and the chances of its other outcomes. */
static void take_figures(const json_t *reply, struct what_if *what_if)
{
    const json_t *focus = json_object_get(reply, "focus");
    what_if->figures = 0;
    for (size_t i = 0; i < json_array_size(focus); i++) {
        const char *outcome = text_at(focus, i), *value;
        json_t *chance = json_object_get(json_object_get(reply, "means"), outcome);
        if (chance) {
            add_figure(what_if, outcome, "", json_number_value(chance));
            continue;
        }
        json_object_foreach (json_object_get(json_object_get(reply, "odds"), outcome), value,
                             chance)
            add_figure(what_if, outcome, value, json_number_value(chance));
    }
}

static const struct headline *figure_like(const struct what_if *what_if,
                                          const struct headline *like)
{
    for (const struct headline *each = what_if->figure; each < what_if->figure + what_if->figures;
         each++)
        if (!strcmp(each->outcome, like->outcome) && !strcmp(each->value, like->value))
            return each;
    return NULL;
}

static void add_difference(struct call *call, json_t *table, const struct headline *figure,
                           double before, double after)
{
    const bool is_mean = !*figure->value;
    const double scale = is_mean ? 1 : 100;
    const int places = is_mean ? 2 : 1;
    const char *unit = is_mean ? "" : "%";
    json_t *all = json_object_get(call->root, "difference");
    json_t *outcome = json_object_get(all, figure->outcome);
    if (!outcome)
        outcome = put_object(call->result, all, figure->outcome);
    put_number(call->result, outcome, is_mean ? "mean" : figure->value, after - before);
    put_row(
        call->result, table,
        phrase("%s: %s", titled(figure->outcome).text, is_mean ? "mean" : figure->value).text,
        phrase("%s%s", decimal(scale * before, places).text, unit).text,
        phrase("%s%s", decimal(scale * after, places).text, unit).text,
        phrase("%s%s", after < before ? "" : "+", decimal(scale * (after - before), places).text)
            .text,
        NULL);
}

/* A value that one of them lacks could not happen there. */
static void show_difference(struct call *call, const struct what_if *before,
                            const struct what_if *after)
{
    if (!before->figures || !after->figures ||
        strcmp(before->figure->outcome, after->figure->outcome) != 0)
        return;
    json_t *changes = put_object(call->result, call->root, "changes");
    json_t *table =
        put_table(call->result, changes, "", "Difference", "before", "now", "change", NULL);
    put_object(call->result, call->root, "difference");
    for (const struct headline *now = after->figure; now < after->figure + after->figures; now++) {
        const struct headline *then = figure_like(before, now);
        if (then || *now->value)
            add_difference(call, table, now, then ? then->number : 0, now->number);
    }
    for (const struct headline *then = before->figure; then < before->figure + before->figures;
         then++)
        if (*then->value && !figure_like(after, then))
            add_difference(call, table, then, then->number, 0);
}

void remember_what_if(struct call *call)
{
    const struct request *request = &call->request;
    struct what_if *last = &call->context->what_if, now;
    last->is_latest = false;
    if (!is_what_if(call) || !request->typed.next || !request->command->outcomes)
        return;
    const int start = request->typed.next->start;
    const int end = request->typed.end[-1].end;
    const bool is_one_action =
        request->command != call->command && !json_object_get(call->root, "sweep");
    const bool is_short = strlen(call->line) < LONGEST_SPEECH;
    const bool lacks_verb = looks_like_dice(request->typed.next->key);
    const struct tokens *tokens = &call->texts[call->text_count - 1]; /* less any comment */
    copy_start(now.line.text, sizeof now.line.text, call->line,
               is_short ? (size_t)tokens->token[tokens->count - 1].end : 0);
    now.action = is_one_action
                     ? phrase("%s%.*s", lacks_verb ? "roll " : "", end - start, call->line + start)
                     : (struct phrase){""};
    now.is_latest = true;
    now.seat = call->context->seat;
    copy_text(now.person, sizeof now.person, call->context->person);
    take_figures(call->root, &now);
    if (call->follows_up)
        show_difference(call, last, &now);
    if (!call->result->failed)
        *last = now;
}
