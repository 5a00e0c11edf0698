/* A result as text, CSV, a chart or a page. Each reads the result and nothing else. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "base/record.h"

void view_text(const json_t *result, unsigned flags, struct buffer *out);

/* These are false if the result holds nothing that they can show. */
bool view_csv(const json_t *result, struct buffer *out);
bool view_svg(const json_t *result, struct buffer *out);

void view_html(const json_t *result, struct buffer *out);

/* How a piece of terrain is drawn, for a front end that draws its own map. */
const char *look_name(const json_t *piece);

#endif
