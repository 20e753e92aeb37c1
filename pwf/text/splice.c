#include "text/splice.h"

#include <string.h>

#define SPACE " \t\r\n"

void json_child_clear(JsonChild *child)
{
    g_free(child->key);
    cJSON_Delete(child->value);
}

static GString *readable_copy(const GString *json)
{
    GString *copy = g_string_new_len(json->str, (gssize)json->len);
    json_repair_escapes(copy);
    return copy;
}

static gsize skip_space(const GString *json, gsize at)
{
    return at + strspn(json->str + at, SPACE);
}

/* Parses the value at `*at`, and moves past it, or to the fault. */
static cJSON *take_value(const GString *json, gsize *at)
{
    const char *end = NULL;
    cJSON *value = cJSON_ParseWithLengthOpts(json->str + *at, json->len + 1 - *at, &end, FALSE);
    *at = MIN((gsize)(end - json->str), json->len);
    return value;
}

/* cJSON takes a control character for space, or for text; no other reader does. */
static gsize first_control(const GString *json)
{
    gsize at = 0;
    while ((guchar)json->str[at] >= ' ' || (json->str[at] && strchr(SPACE, json->str[at])))
        at++;
    return at;
}

gboolean splice_root(const GString *json, JsonChild *root, guint *fault_line)
{
    g_autoptr(GString) copy = readable_copy(json);
    gsize at = skip_space(copy, (gsize)(span_without_bom(span_of_string(copy)).start - copy->str));
    *root = (JsonChild){.start = at, .value_start = at};
    /* cJSON would pass over a second mark. */
    root->value = g_str_has_prefix(copy->str + at, UTF8_BOM) ? NULL : take_value(copy, &at);
    root->end = at;
    if (root->value)
        at = skip_space(copy, at);
    at = MIN(at, first_control(copy));
    *fault_line = 1;
    for (gsize i = 0; i < at; i++)
        *fault_line += copy->str[i] == '\n';
    return root->value && at == copy->len;
}

GArray *splice_children(const GString *json, const JsonChild *parent)
{
    g_autoptr(GString) copy = readable_copy(json);
    GArray *children = g_array_new(FALSE, FALSE, sizeof(JsonChild));
    g_array_set_clear_func(children, (GDestroyNotify)json_child_clear);
    gsize at = parent->value_start;
    for (const cJSON *item = parent->value->child; item; item = item->next) {
        at = skip_space(copy, at + 1); /* past the bracket or the comma */
        JsonChild child = {.start = at, .key = g_strdup(item->string)};
        if (child.key) {
            cJSON_Delete(take_value(copy, &at));
            at = skip_space(copy, skip_space(copy, at) + 1);
        }
        child.value_start = at;
        child.value = take_value(copy, &at);
        child.end = at;
        at = skip_space(copy, at);
        g_array_append_val(children, child);
    }
    return children;
}

const JsonChild *splice_find(const GArray *children, const char *key)
{
    for (guint i = children->len; i-- > 0;)
        if (g_strcmp0(g_array_index(children, JsonChild, i).key, key) == 0)
            return &g_array_index(children, JsonChild, i);
    return NULL;
}

static char *indent_of_line(const char *line)
{
    return g_strndup(line, strspn(line, " \t"));
}

void splice_append(GString *json, const JsonChild *parent, const char *child)
{
    const char *line_break = g_strrstr_len(json->str, (gssize)parent->value_start, "\n");
    g_autofree char *outer = indent_of_line(line_break ? line_break + 1 : json->str);
    const char *second_line = strchr(json->str, '\n');
    g_autofree char *step = indent_of_line(second_line ? second_line + 1 : "");
    g_autofree char *newline = g_strconcat(strstr(json->str, "\r\n") ? "\r\n" : "\n", outer, NULL);

    gboolean empty = parent->value->child == NULL;
    g_autoptr(GString) text = g_string_new(empty ? "\n" : ",\n");
    g_string_append(text, child);
    g_string_replace(text, "\n", "\n\t", 0);
    g_string_append(text, empty ? "\n" : "");
    g_string_replace(text, "\t", *step ? step : "  ", 0);
    g_string_replace(text, "\n", newline, 0);

    gsize close = parent->end - 1;
    gsize at = close;
    while (g_ascii_isspace(json->str[at - 1]))
        at--;
    if (empty)
        g_string_erase(json, (gssize)at, (gssize)(close - at));
    g_string_insert(json, (gssize)at, text->str);
}

void splice_remove(GString *json, const JsonChild *parent, const GArray *children, guint index)
{
    const JsonChild *child = &g_array_index(children, JsonChild, index);
    gsize from = parent->value_start + 1;
    gsize to = parent->end - 1;
    if (index > 0) {
        from = child[-1].end;
        to = child->end;
    } else if (children->len > 1) {
        from = child->start;
        to = child[1].start;
    }
    g_string_erase(json, (gssize)from, (gssize)(to - from));
}
