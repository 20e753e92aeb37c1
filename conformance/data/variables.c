#include "data/variables.h"

#include "data/file.h"

#include <string.h>

struct Variables {
    const Variables *parent;
    GHashTable *values; /* name to Node */
};

Variables *variables_new(const Variables *parent)
{
    Variables *variables = g_new(Variables, 1);
    variables->parent = parent;
    variables->values =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)node_unref);
    return variables;
}

void variables_free(Variables *variables)
{
    g_hash_table_unref(variables->values);
    g_free(variables);
}

void variables_set(Variables *variables, const char *name, const char *value, gssize size)
{
    g_hash_table_insert(variables->values, g_strdup(name),
                        node_new_scalar(NODE_STRING, value, size));
}

Variables *variables_new_counter(const Variables *parent, unsigned n, unsigned last)
{
    Variables *variables = variables_new(parent);
    char digits[16];
    int width = g_snprintf(digits, sizeof digits, "%u", last);
    variables_set(variables, "nn", digits, g_snprintf(digits, sizeof digits, "%0*u", width, n));
    variables_set(variables, "n", digits, g_snprintf(digits, sizeof digits, "%u", n));
    return variables;
}

static bool append_value(const Variables *variables, const char *name, bool for_regex,
                         GString *result, GError **error)
{
    const Node *value = NULL;
    for (; variables && !value; variables = variables->parent)
        value = g_hash_table_lookup(variables->values, name);
    if (!value)
        return error_set(error, "unknown variable '%s'; write $${ for a literal ${", name);
    if (result->len + value->size > (gsize)FILE_LIMIT_MIB * MEBIBYTE)
        return error_set(error, "a text is over the limit of %d MiB", FILE_LIMIT_MIB);
    if (!for_regex) {
        g_string_append_len(result, value->text, (gssize)value->size);
        return true;
    }
    g_autofree char *escaped = g_regex_escape_string(value->text, (int)value->size);
    g_string_append(result, escaped);
    return true;
}

bool variables_append(const Variables *variables, const char *template, gsize size, bool for_regex,
                      GString *result, GError **error)
{
    const char *at = template;
    const char *end = template + size;
    for (const char *open; (open = memmem(at, (gsize)(end - at), "${", 2));) {
        g_string_append_len(result, at, open - at);
        if (open > at && open[-1] == '$') {
            g_string_append_c(result, '{');
            at = open + 2;
            continue;
        }
        const char *close = memchr(open, '}', (gsize)(end - open));
        if (!close)
            return error_set(error, "${ has no }; write $${ for a literal ${");
        g_autofree char *name = g_strndup(open + 2, (gsize)(close - open - 2));
        if (!append_value(variables, name, for_regex, result, error))
            return false;
        at = close + 1;
    }
    g_string_append_len(result, at, end - at);
    return true;
}

char *variables_expand(const Variables *variables, const char *template, GError **error)
{
    g_autoptr(GString) result = g_string_new(NULL);
    if (!variables_append(variables, template, strlen(template), false, result, error))
        return NULL;
    if (strlen(result->str) == result->len)
        return g_string_free(g_steal_pointer(&result), FALSE);
    error_set(error, "'%s' cannot hold a NUL", template);
    return NULL;
}

Node *variables_expand_node(const Variables *variables, const Node *scalar, bool for_regex,
                            GError **error)
{
    g_autoptr(GString) result = g_string_new(NULL);
    if (!variables_append(variables, scalar->text, scalar->size, for_regex, result, error))
        return NULL;
    return node_new_scalar(scalar->kind, result->str, (gssize)result->len);
}

bool variables_is_reference(const Node *node)
{
    return node_is(node, NODE_STRING) && g_str_has_prefix(node->text, "${") &&
           strchr(node->text, '}') == node->text + node->size - 1;
}

char **variables_expand_words(const Variables *variables, const char *line, GError **error)
{
    g_auto(GStrv) templates = NULL;
    if (!g_shell_parse_argv(line, NULL, &templates, error))
        return NULL;
    g_auto(GStrv) words = g_new0(char *, g_strv_length(templates) + 1);
    for (unsigned i = 0; templates[i]; i++) {
        words[i] = variables_expand(variables, templates[i], error);
        if (!words[i])
            return NULL;
    }
    return g_steal_pointer(&words);
}
