/* One chart, drawn as SVG. Odds, sweeps and the report's pages all use it. */
#ifndef VIEW_CHART_H
#define VIEW_CHART_H

#include "base/record.h"

#define CHART_WIDTH 680
#define CHART_HEIGHT 340

/*
 * A chart is an object: "title", "x" and "y" (the axes' names), "labels" along x, and "series",
 * each with a "name", "values" (null for a gap) and perhaps "intervals". "lines" joins the values,
 * and "percent" makes them chances; "mark" is a height to rule across. Too many series are drawn as
 * a shaded matrix.
 *
 * This draws a list of them as one image, one above another, under a caption that may be empty.
 */
void draw_charts(const json_t *charts, const char *caption, struct buffer *out);

/* Text that stays text in SVG and HTML. */
void write_escaped(struct buffer *out, const char *text);

#endif
