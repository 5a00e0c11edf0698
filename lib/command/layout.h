/* The tables and paragraphs of a reply, which any view can lay out. */
#ifndef COMMAND_LAYOUT_H
#define COMMAND_LAYOUT_H

#include "command/call.h"

/* A table takes its title and then its columns. A row is a list, to which cells may be added. */
#define add_table(call, ...) put_table((call)->result, (call)->root, __VA_ARGS__, NULL)
#define add_row(call, table, ...) put_row((call)->result, table, __VA_ARGS__, NULL)

/* Each adds text of any length to a row or a list. The second frees the buffer. */
void add_formatted(struct call *call, json_t *list, const char *format, ...) PRINTF_LIKE(3, 4);
void add_written(struct call *call, json_t *list, struct buffer *text);

/* A row of two cells, and a paragraph of the reply's "text". Each ends in a format. */
#define add_labelled(call, table, label, ...) \
    add_formatted(call, add_row(call, table, label), __VA_ARGS__)
#define add_text(call, ...) add_formatted(call, root_list((call)->result, "text"), __VA_ARGS__)

#endif
