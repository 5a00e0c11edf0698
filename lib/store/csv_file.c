#include "store/csv_file.h"
#include <csv.h>
#include <string.h>
#include <strings.h>

#define HEADER_WITHIN 50 /* rows that are not blank */

struct parse {
    row_fn *take;
    void *data;
    assegai_error *error;
    struct buffer pool;
    size_t start[MOST_COLUMNS];
    struct csv_row row;
    int line, column;
    bool stopped;
};

static void stop(struct parse *parse)
{
    parse->stopped = true;
    if (parse->error && parse->error->code != ASSEGAI_ERROR_MEMORY)
        parse->error->line = parse->row.line;
}

static void end_cell(void *text, size_t length, void *data)
{
    struct parse *parse = data;
    const char *cell = length ? text : "";
    const int column = parse->column++;
    if (parse->stopped)
        return;
    /* Spaces round a cell mean nothing, even in quotes, and neither do those that do not break. */
    while (length && (*cell == ' ' || (length > 1 && !memcmp(cell, "\xc2\xa0", 2)))) {
        length -= *cell == ' ' ? 1 : 2;
        cell += *cell == ' ' ? 1 : 2;
    }
    while (length &&
           (cell[length - 1] == ' ' || (length > 1 && !memcmp(cell + length - 2, "\xc2\xa0", 2))))
        length -= cell[length - 1] == ' ' ? 1 : 2;
    if (column >= MOST_COLUMNS) {
        if (length &&
            !over_limit(parse->error, "[too-many-columns] it has more than %d{limit} columns.",
                        MOST_COLUMNS))
            stop(parse);
        return;
    }
    parse->start[column] = parse->pool.length;
    buffer_append(&parse->pool, cell, length);
    buffer_append(&parse->pool, "", 1);
    if (length)
        parse->row.cells = column + 1;
}

static void take_row(struct parse *parse)
{
    struct csv_row *row = &parse->row;
    for (int i = 0; i < MOST_COLUMNS; i++)
        row->cell[i] = i < row->cells ? parse->pool.data + parse->start[i] : "";
    if (!parse->take(parse->data, row, parse->error))
        stop(parse);
}

static void end_row(int terminator, void *data)
{
    struct parse *parse = data;
    (void)terminator;
    if (!parse->stopped && parse->pool.failed && !no_memory(parse->error))
        stop(parse);
    if (!parse->stopped && parse->row.cells)
        take_row(parse);
    buffer_clear(&parse->pool);
    parse->row.cells = parse->column = 0;
    parse->row.line = parse->line + 1;
}

/* In a cell that did not begin with a quote, a quote is an inch mark. Only there is libcsv let be
 * lenient: elsewhere a quote that was never closed would swallow the rows after it. */
static bool feed_line(struct csv_parser *parser, const char *line, size_t length, int options,
                      struct parse *parse)
{
    for (const char *end = line + length; line < end;) {
        const size_t piece = *line == '"' ? 1 : strcspn(line, "\"\r\n");
        const bool inch_mark = *line == '"' && !parser->quoted;
        csv_set_opts(parser, (unsigned char)(inch_mark ? options & ~CSV_STRICT : options));
        if (csv_parse(parser, line, piece, end_cell, end_row, parse) != piece)
            return false;
        line += piece;
    }
    csv_set_opts(parser, (unsigned char)options);
    return csv_parse(parser, "\n", 1, end_cell, end_row, parse) == 1;
}

/* It is fed a line at a time, so that a fault can be given its line. */
static bool parse_file(const struct csv_file *file, bool strict, struct parse *parse)
{
    const int options = CSV_REPALL_NL | (strict ? CSV_STRICT | CSV_STRICT_FINI : 0);
    struct csv_parser parser;
    csv_init(&parser, (unsigned char)options);
    csv_set_delim(&parser, file->delimiter);
    csv_set_blk_size(&parser, 1 << 16);
    parse->row.line = max_int(1, file->header_line);
    bool good = true;
    for (const char *text = file->text; good && *text && !parse->stopped;) {
        const size_t length = strcspn(text, "\r\n");
        parse->line++;
        good = parse->line < file->header_line || feed_line(&parser, text, length, options, parse);
        text += length;
        text += strncmp(text, "\r\n", 2) ? *text != '\0' : 2;
    }
    if (!parse->stopped && (!good || csv_fini(&parser, end_cell, end_row, parse) != 0)) {
        if (csv_error(&parser) == CSV_ENOMEM)
            (void)no_memory(parse->error);
        else
            error_set(parse->error, ASSEGAI_ERROR_INPUT,
                      "[misplaced-quote] a quote is out of place or never closed; put the whole "
                      "cell in quotes, and double any inside it.");
        stop(parse);
    }
    csv_free(&parser);
    buffer_free(&parse->pool);
    return !parse->stopped;
}

struct search {
    header_fn *likeness;
    struct csv_file tried, *found;
    int rows, best;
};

static bool consider_row(void *data, const struct csv_row *row, assegai_error *error)
{
    struct search *search = data;
    const int likeness = search->likeness(row);
    (void)error;
    if (likeness > search->best) {
        search->best = likeness;
        *search->found = (struct csv_file){search->tried.text, search->tried.delimiter, row->line,
                                           search->rows > 0};
    }
    return search->best < SURELY_HEADER && ++search->rows < HEADER_WITHIN;
}

bool find_csv_header(const char *text, header_fn *likeness, struct csv_file *file,
                     assegai_error *error)
{
    struct search search = {.likeness = likeness, .tried.text = text, .found = file};
    char delimiters[] = ",;\t|";
    const char *sep = text + (*text == '"');
    if (strncasecmp(sep, "sep=", 4) == 0 && sep[4])
        delimiters[0] = sep[4];
    *file = (struct csv_file){0};
    for (const char *next = delimiters; *next && search.best < SURELY_HEADER; next++) {
        assegai_error fault = {0};
        search.tried.delimiter = (unsigned char)*next;
        search.rows = 0;
        parse_file(&search.tried, false,
                   &(struct parse){.take = consider_row, .data = &search, .error = &fault});
        if (fault.code == ASSEGAI_ERROR_MEMORY)
            return no_memory(error);
    }
    return true;
}

bool read_csv_rows(const struct csv_file *file, row_fn *take, void *data, assegai_error *error)
{
    return parse_file(file, true, &(struct parse){.take = take, .data = data, .error = error});
}
