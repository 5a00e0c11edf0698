/* The parts of a page. */
#ifndef VIEW_HTML_H
#define VIEW_HTML_H

#include "base/record.h"

/* The text is escaped. The attributes are not, and begin with a space if there are any. */
void html_element(struct buffer *out, const char *tag, const char *attributes, const char *text);

void html_odds(struct buffer *out, const json_t *result);
void html_sweep(struct buffer *out, const json_t *sweep);

#endif
