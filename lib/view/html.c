/* A result as one self-contained page, for the screen and for A4. */
#include "view/html.h"
#include "view/stages.h"
#include "view/view.h"

static const char style[] =
    "@page{size:A4;margin:12mm}\n"
    "body{font:11pt/1.35 Georgia,serif;color:#222;background:#fff;max-width:186mm;margin:1em auto;"
    "padding:0 4mm}\n"
    "h1{font-size:19pt;margin:0 0 .3em;border-bottom:3px double #8a1c1c}\n"
    "h2{font-size:12pt;margin:0 0 .2em;color:#8a1c1c;break-after:avoid}\n"
    "h1,h2,p,td{overflow-wrap:break-word}\n"
    "p{margin:.25em 0}\n"
    "section{margin:1.1em 0}\n"
    "section.short{break-inside:avoid}\n"
    "table{border-collapse:collapse;width:100%;font:9pt/1.3 sans-serif}\n"
    "th,td{text-align:left;vertical-align:top;padding:.15em .5em .15em 0;border-bottom:1px solid "
    "#ccc}\n"
    "th{border-color:#222}\n"
    "tr{break-inside:avoid}\n"
    ".note{font:8pt/1.3 sans-serif;color:#555}\n"
    "svg{max-width:100%;height:auto}\n"
    ".steps th{border-color:#ccc;white-space:nowrap}\n"
    ".steps td+td{color:#8a1c1c;max-width:60mm}\n"
    ".odds{overflow-x:auto}\n"
    ".odds th,.odds td{text-align:right}\n"
    ".odds td{white-space:nowrap}\n"
    ".odds .bar{width:45%}\n"
    ".bar div{height:1.2em;background:#8a1c1c;print-color-adjust:exact}\n"
    ".example{font:9pt/1.3 monospace}\n"
    ".summary{font-weight:bold}\n"
    ".error{color:#8a1c1c}\n"
    ".next{color:#555}\n"
    ".cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(82mm,1fr));gap:3mm}\n"
    ".card{border:1px solid #222;border-radius:2mm;padding:2.5mm;break-inside:avoid;min-width:0}\n"
    ".card p{font-size:9pt}\n"
    ".card table{font-size:8pt}\n"
    ".card section{margin:.5em 0 0}\n"
    ".cards+.tables{columns:82mm;column-gap:6mm;margin-top:6mm}\n"
    ".cards+.tables section{margin:0 0 .9em}\n"
    ".cards+.tables table{font-size:8pt}\n"
    "@media print{body{margin:0;padding:0}.cards+.tables{break-before:page;margin:0}}\n";

static void write_each(struct buffer *out, const char *tag, const char *attributes,
                       const json_t *texts)
{
    for (size_t i = 0; i < json_array_size(texts); i++)
        html_element(out, tag, attributes, text_at(texts, i));
}

static void write_any(struct buffer *out, const char *tag, const char *attributes, const char *text)
{
    if (*text)
        html_element(out, tag, attributes, text);
}

static void write_steps(struct buffer *out, const json_t *steps)
{
    struct stage stage = {steps};
    if (!json_array_size(steps))
        return;
    buffer_add(out, "<section><table class=\"steps\">\n");
    while (next_stage(&stage, out)) {
        buffer_add(out, "<tr>");
        html_element(out, "th", " scope=\"row\"", stage.label);
        html_element(out, "td", "", buffer_text(&stage.text));
        html_element(out, "td", "", buffer_text(&stage.dice));
        buffer_add(out, "</tr>\n");
    }
    buffer_add(out, "</table>");
    write_any(out, "p", " class=\"note\"", stage.marked ? MARK_NOTE : "");
    buffer_add(out, "</section>\n");
}

static void write_table(struct buffer *out, const json_t *table)
{
    const json_t *rows = json_object_get(table, "rows");
    buffer_add(out, json_array_size(rows) < 25 ? "<section class=\"short\">" : "<section>");
    write_any(out, "h2", "", text_of(table, "title"));
    buffer_add(out, "<table><thead><tr>");
    write_each(out, "th", "", json_object_get(table, "columns"));
    buffer_add(out, "</tr></thead>\n");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        buffer_add(out, "<tr>");
        write_each(out, "td", "", json_array_get(rows, i));
        buffer_add(out, "</tr>\n");
    }
    buffer_add(out, "</table>");
    write_any(out, "p", " class=\"note\"", text_of(table, "note"));
    buffer_add(out, "</section>\n");
}

static void write_body(struct buffer *out, const char *heading, const json_t *part)
{
    const json_t *cards = json_object_get(part, "cards"), *tables = json_object_get(part, "tables");
    write_any(out, heading, "", text_of(part, "title"));
    write_each(out, "p", "", json_object_get(part, "text"));
    if (json_object_get(part, "map"))
        html_map(out, &(struct route_grid){0}, json_object_get(part, "map"));
    if (json_object_get(part, "story"))
        html_story(out, json_object_get(part, "story"), json_object_get(part, "maps"));
    if (json_object_get(part, "boxes"))
        html_boxes(out, json_object_get(part, "boxes"));
    write_steps(out, json_object_get(part, "steps"));
    if (json_object_get(part, "charts")) {
        buffer_add(out, "<section class=\"short\">");
        draw_charts(json_object_get(part, "charts"), "", out);
        buffer_add(out, "</section>\n");
    }
    for (size_t i = 0; i < json_array_size(cards); i++) {
        buffer_add(out, i ? "<div class=\"card\">" : "<div class=\"cards\">\n<div class=\"card\">");
        write_body(out, "h2", json_array_get(cards, i));
        buffer_add(out, i + 1 < json_array_size(cards) ? "</div>\n" : "</div>\n</div>");
    }
    buffer_add(out, "<div class=\"tables\">");
    for (size_t i = 0; i < json_array_size(tables); i++)
        write_table(out, json_array_get(tables, i));
    buffer_add(out, "</div>");
}

static const char *page_title(const json_t *result)
{
    const char *title = text_of(result, "title");
    if (!*title)
        title = text_at(json_object_get(result, "summary"), 0);
    return *title ? title : "Assegai";
}

static bool is_campaign_page(const json_t *result)
{
    return json_object_get(result, "map") || json_object_get(result, "maps") ||
           json_object_get(json_array_get(json_object_get(result, "cards"), 0), "boxes");
}

void view_html(const json_t *result, struct buffer *out)
{
    buffer_add(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n");
    html_element(out, "title", "", page_title(result));
    buffer_printf(out, "\n<style>\n%s%s</style>\n</head>\n<body>\n", style,
                  is_campaign_page(result) ? campaign_style : "");
    write_any(out, "p", " class=\"error\"", text_of(result, "error"));
    write_body(out, "h1", result);
    if (json_object_get(result, "sweep"))
        html_sweep(out, json_object_get(result, "sweep"));
    else if (json_object_get(result, "odds"))
        html_odds(out, result);
    write_each(out, "p", " class=\"example\"", json_object_get(result, "examples"));
    write_each(out, "p", " class=\"summary\"", json_object_get(result, "summary"));
    write_each(out, "p", "", json_object_get(result, "notices"));
    write_any(out, "p", " class=\"next\"", text_of(result, "next"));
    buffer_add(out, "</body>\n</html>\n");
}
