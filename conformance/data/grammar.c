#include "data/grammar.h"

#include "data/document.h"

#include <string.h>

static bool is_word(const Node *node)
{
    return node->size > 0 && strlen(node->text) == node->size;
}

static bool is_positive(const Node *node)
{
    return g_ascii_string_to_unsigned(node->text, 10, 1, G_MAXINT, NULL, NULL);
}

const Rule rule_string = {"string", "a string", .scalars = TAKES_TEXT};
const Rule rule_word = {"word", "a string that is not empty", TAKES_TEXT, .accepts = is_word};
const Rule rule_words = {"words", "a list", .items = &rule_word, .may_be_empty = true};
const Rule rule_boolean = {"boolean", "true or false", .scalars = TAKES_BOOLEAN};
const Rule rule_true = {"true", "true", TAKES_BOOLEAN, .accepts = node_is_true};
const Rule rule_positive = {"positive", "a whole number from 1", TAKES_NUMBER,
                            .accepts = is_positive};

static const Keyword *find_keyword(const Rule *rule, const char *name)
{
    for (; rule; rule = rule->base)
        for (const Keyword *keyword = rule->keywords; keyword->name; keyword++)
            if (g_str_equal(keyword->name, name))
                return keyword;
    return NULL;
}

static bool refuse_key(const Rule *rule, const Node *key, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (; rule; rule = rule->base)
        for (const Keyword *keyword = rule->keywords; keyword->name; keyword++)
            g_string_append_printf(known, "%s%s", known->len ? ", " : "", keyword->name);
    return node_error(key, error, "unknown key '%s'; the keys here are %s", key->text, known->str);
}

static bool check_keywords(const Rule *rule, const Node *map, const void *context, GError **error)
{
    for (unsigned i = 0; i < node_count(map); i++) {
        const Node *key = node_key(map, i);
        const Keyword *keyword = is_word(key) ? find_keyword(rule, key->text) : NULL;
        if (!keyword)
            return refuse_key(rule, key, error);
        if (!grammar_check(keyword->rule, node_at(map, i), context, error))
            return false;
    }
    for (const Keyword *keyword = rule->keywords; keyword->name; keyword++)
        if (keyword->required && !node_get(map, keyword->name))
            return node_error(map, error, "'%s' is missing", keyword->name);
    return true;
}

static bool check_children(const Rule *rule, const Node *node, const void *context, GError **error)
{
    bool map = node->kind == NODE_MAP;
    if (!node_count(node) && !rule->may_be_empty)
        return node_error(node, error, "expected %s, but this is empty", rule->what);
    if (map && rule->keywords)
        return check_keywords(rule, node, context, error);
    for (unsigned i = 0; i < node_count(node); i++)
        if ((map && !grammar_check(rule->names, node_key(node, i), context, error)) ||
            !grammar_check(map ? rule->values : rule->items, node_at(node, i), context, error))
            return false;
    return true;
}

static bool has_shape(const Rule *rule, const Node *node)
{
    if (node->kind == NODE_LIST)
        return rule->items;
    if (node->kind == NODE_MAP)
        return rule->keywords || rule->values;
    return rule->scalars & (1U << node->kind) && (!rule->accepts || rule->accepts(node)) &&
           (!rule->choices || g_strv_contains(rule->choices, node->text));
}

bool grammar_check(const Rule *rule, const Node *node, const void *context, GError **error)
{
    if (!has_shape(rule, node)) {
        g_autofree char *found = node_to_json(node);
        g_autofree char *shown = g_utf8_substring(found, 0, MIN(g_utf8_strlen(found, -1), 60));
        return node_error(node, error, "expected %s, not %s", rule->what, shown);
    }
    return (node_is_scalar(node) || check_children(rule, node, context, error)) &&
           (!rule->check || rule->check(node, context, error));
}

Node *grammar_load(const Rule *rule, const char *path, GError **error)
{
    g_autoptr(Node) root = document_load(path, error);
    if (!root || grammar_check(rule, root, NULL, error))
        return g_steal_pointer(&root);
    g_prefix_error(error, "%s:", path);
    return NULL;
}
