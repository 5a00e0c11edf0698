/* The quick-reference tables, made from the rules in force. */
#ifndef COMMAND_SHEETS_QUICK_REFERENCE_H
#define COMMAND_SHEETS_QUICK_REFERENCE_H

#include "command/command.h"
#include "command/layout.h"

#define EVERY_ROW (-1)

/* The chart that is printed behind cards is for players. It has no word of the command language,
 * and does not say which rules are ours. */
static inline bool is_handout(const struct call *call)
{
    return !strcmp(call->command->name, "cards");
}

/* A label, less the aside in brackets that may end it. */
static inline struct phrase before_aside(const char *label)
{
    const char *bracket = strchr(label, '(');
    return phrase("%.*s",
                  bracket && bracket > label ? (int)(bracket - label) - 1 : (int)strlen(label),
                  label);
}

/* Each as the chart in hand has it. */
struct phrase chart_label(const struct call *call, const char *label);
struct phrase chart_word(const struct call *call, const char *word);

/* period_tables.c: one row of a table, or all of them. */
typedef void chart_fn(struct call *call, int only);
chart_fn chart_weapons, chart_terrain, chart_abilities;
void chart_paces(struct call *call);
void chart_note_words(struct call *call, int notes);

struct phrase die_text(int faces);
/* What a template or an ability means, which may be too long for a phrase. */
void write_template(const struct template *row, struct buffer *out);
/* `in_play`: only what can happen under the rules in force. False if that is nothing. */
bool write_ability(const struct rulebook *book, const struct ability *ability, bool in_play,
                   struct buffer *out);

/* quick_reference.c */
void chart_machines(struct call *call);
void chart_everything(struct call *call);

#endif
