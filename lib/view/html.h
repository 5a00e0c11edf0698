/* The parts of a page. */
#ifndef VIEW_HTML_H
#define VIEW_HTML_H

#include "view/chart.h"
#include "view/map_sheet.h"

/* The text is escaped. The attributes are not, and begin with a space if there are any. */
static inline void html_element(struct buffer *out, const char *tag, const char *attributes,
                                const char *text)
{
    buffer_printf(out, "<%s%s>", tag, attributes);
    write_escaped(out, text);
    buffer_printf(out, "</%s>", tag);
}

extern const char campaign_style[];
void html_map(struct buffer *out, struct route_grid *grid, const json_t *map);
void html_story(struct buffer *out, const json_t *story, const json_t *maps);
void html_boxes(struct buffer *out, const json_t *boxes);

void html_odds(struct buffer *out, const json_t *result);
void html_sweep(struct buffer *out, const json_t *sweep);

#endif
