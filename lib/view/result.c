/* The public calls that read and render a result. */
#include "base/asserts.h"
#include "base/offer.h"
#include "base/utf8.h"
#include "view/view.h"
#include <stdlib.h>
#include <string.h>

static json_t *member(json_t *parent, const char *name, size_t length)
{
    if (!json_is_array(parent))
        return json_object_getn(parent, name, length);
    const bool is_index = length && length < 10 && strspn(name, "0123456789") == length;
    return is_index ? json_array_get(parent, strtoul(name, NULL, 10)) : NULL;
}

static json_t *find(const assegai_result *result, const char *key)
{
    json_t *value = result && key ? result->root : NULL;
    while (value && *key) {
        const size_t length = strcspn(key, ".");
        value = member(value, key, length);
        key += length + (key[length] == '.');
    }
    return value;
}

int64_t assegai_result_int(const assegai_result *result, const char *key, int64_t missing)
{
    const json_t *value = find(result, key);
    if (json_is_boolean(value))
        return json_is_true(value);
    return json_is_integer(value) ? json_integer_value(value) : missing;
}

double assegai_result_number(const assegai_result *result, const char *key, double missing)
{
    const json_t *value = find(result, key);
    if (json_is_boolean(value))
        return json_is_true(value);
    return json_is_number(value) ? json_number_value(value) : missing;
}

const char *assegai_result_string(const assegai_result *result, const char *key)
{
    return json_string_value(find(result, key));
}

size_t assegai_result_count(const assegai_result *result, const char *key)
{
    const json_t *value = find(result, key);
    return json_array_size(value) + json_object_size(value);
}

const char *assegai_result_key(const assegai_result *result, const char *key, size_t index)
{
    json_t *object = find(result, key);
    void *at = json_object_iter(object);
    while (at && index--)
        at = json_object_iter_next(object, at);
    return json_object_iter_key(at);
}

static bool render(const json_t *root, enum assegai_format format, unsigned flags,
                   struct buffer *out, assegai_error *error)
{
    switch (format) {
    case ASSEGAI_TEXT:
        view_text(root, flags, out);
        return true;
    case ASSEGAI_JSON:
        dump_json(root, JSON_REAL_PRECISION(15), out);
        buffer_add(out, "\n");
        return true;
    case ASSEGAI_CSV:
        return view_csv(root, out) ||
               bad_input(error, "[no-csv] Only odds, sweeps and tables can be written as CSV.");
    case ASSEGAI_SVG:
        return view_svg(root, out) ||
               bad_input(error,
                         "[no-svg] Only odds, sweeps, maps and reports can be drawn as SVG.");
    case ASSEGAI_HTML:
        view_html(root, out);
        return true;
    default:
        return bad_input(error, "[no-such-format] This version of the library has no such format.");
    }
}

char *assegai_result_render(const assegai_result *result, enum assegai_format format,
                            unsigned flags, assegai_error *error)
{
    struct buffer out = {0};
    if (is_given(result, error) && render(result->root, format, flags, &out, error))
        return buffer_take(&out, error);
    buffer_free(&out);
    return NULL;
}

assegai_result *assegai_result_from_error(const assegai_error *failure, assegai_error *error)
{
    ASSERT_FROM_ZERO(ASSEGAI_OK, ASSEGAI_ERROR_INPUT, ASSEGAI_ERROR_REFUSED, ASSEGAI_ERROR_LIMIT,
                     ASSEGAI_ERROR_FILE);
    ASSERT_IN_ORDER(ASSEGAI_ERROR_FILE, ASSEGAI_ERROR_DAMAGED, ASSEGAI_ERROR_LOCKED,
                    ASSEGAI_ERROR_MEMORY, ASSEGAI_ERROR_CANCELLED);
    static const char *const codes[] = {"unknown", "input",  "refused", "limit",    "file",
                                        "damaged", "locked", "memory",  "cancelled"};
    assegai_result *result = is_given(failure, error) ? result_new(error) : NULL;
    if (!result)
        return NULL;
    assegai_error copy = *failure;
    const struct marks marks = marks_of(failure);
    copy.text[sizeof copy.text - 1] = '\0';
    utf8_scrub(copy.text);
    put_text(result, result->root, "error", copy.text);
    put_text(result, result->root, "code",
             codes[copy.code > 0 && copy.code < COUNT(codes) ? copy.code : 0]);
    put_marks(result, result->root, copy.text, &marks);
    if (*marks.key)
        put_offer(result, failure);
    if (*marks.rule)
        put_text(result, result->root, "rule", marks.rule);
    if (copy.line)
        put_int(result, result->root, "line", copy.line);
    if (copy.column)
        put_int(result, result->root, "column", copy.column);
    return result_checked(result, error);
}
