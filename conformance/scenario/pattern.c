#include "scenario/pattern.h"

GRegex *pattern_compile(const Node *pattern, const Variables *variables, GError **error)
{
    g_autoptr(Node) source = variables_expand_node(variables, pattern, true, error);
    if (!source)
        return NULL;
    if (!source->size) {
        error_set(error, "the regex %s is empty, so it tests nothing", pattern->text);
        return NULL;
    }
    g_autofree char *escaped = g_regex_escape_nul(source->text, (int)source->size);
    return g_regex_new(escaped, G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, error);
}

Node *pattern_find(const Node *pattern, const Variables *variables, const Node *text,
                   unsigned limit, GError **error)
{
    g_autoptr(GRegex) regex = pattern_compile(pattern, variables, error);
    if (!regex)
        return NULL;
    g_autofree char *subject = g_utf8_make_valid(text->text, (gssize)text->size);
    g_autoptr(Node) found = node_new_collection(NODE_LIST);
    g_autoptr(GMatchInfo) match = NULL;
    GError *failure = NULL;
    bool more = g_regex_match_full(regex, subject, -1, 0, 0, &match, &failure);
    while (more) {
        g_autofree char *part = g_match_info_fetch(match, g_regex_get_capture_count(regex) > 0);
        node_add(found, node_new_scalar(NODE_STRING, part ? part : "", -1));
        more = node_count(found) < limit && g_match_info_next(match, &failure);
    }
    if (!failure)
        return g_steal_pointer(&found);
    g_propagate_error(error, failure);
    return NULL;
}
