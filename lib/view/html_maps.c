/* The story and maps of a page, and the boxes that a player ticks. */
#include "view/html.h"
#include "view/page.h"

/* These pages take the size of the paper in the printer, and fit both A4 and Letter. */
const char campaign_style[] =
    "@page{size:auto}\n"
    "figure{margin:1em 0;text-align:center;break-inside:avoid}\n"
    "@media(min-width:150mm){.cards{display:block}.card{margin-bottom:3mm}"
    ".card .tables{display:flex;flex-wrap:wrap;column-gap:4mm}.card section{flex:auto}}\n"
    ".card td{padding:0 .5em 0 0;white-space:nowrap}\n"
    ".card section h2{font-size:9pt}\n"
    ".card p{margin:.1em 0;font-size:8.5pt}\n"
    ".card .note,.cards+.tables table{font-size:7pt}\n"
    ".boxes span{display:inline-block;margin-right:2mm;white-space:nowrap}\n"
    ".boxes i{display:inline-block;box-sizing:border-box;width:4mm;height:4mm;margin:0 .5mm .8mm 0;"
    "border:1px solid #222;font:10pt/3.4mm sans-serif;text-align:center;vertical-align:top}\n"
    "@media print{figure svg{max-height:180mm}.maps svg{max-height:118mm}figure{margin:3mm 0}}\n";

void html_map(struct buffer *out, struct route_grid *grid, const json_t *map)
{
    buffer_add(out, "<figure>");
    draw_map(grid, map, out);
    buffer_add(out, "</figure>\n");
}

/* Each turn's map follows its story. */
void html_story(struct buffer *out, const json_t *story, const json_t *maps)
{
    struct route_grid grid = {0};
    size_t drawn = 0;
    buffer_add(out, "<section class=\"maps\">");
    for (size_t told = 0; told <= json_array_size(story); told++) {
        const json_t *turn = json_array_get(story, told), *map;
        while ((map = json_array_get(maps, drawn)) &&
               (!turn || int_in(map, "turn") < int_in(turn, "turn"))) {
            html_map(out, &grid, map);
            drawn++;
        }
        if (!turn)
            break;
        html_element(out, "h2", "", text_of(turn, "title"));
        html_element(out, "p", "", text_of(turn, "text"));
    }
    buffer_add(out, "</section>\n");
}

void html_boxes(struct buffer *out, const json_t *boxes)
{
    const int count = int_in(boxes, "figures");
    buffer_add(out, "<p class=\"boxes\"><span>Casualties</span>");
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s<i>%s</i>%s", i % BOXES_TOGETHER ? "" : "<span>",
                      i < int_in(boxes, "down") ? "\u00d7" : "",
                      (i + 1) % BOXES_TOGETHER && i + 1 < count ? "" : "</span>");
    buffer_add(out, "</p>\n");
}
