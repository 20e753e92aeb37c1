#include "check/value.h"

#include "data/json.h"

#include <string.h>

Node *value_fill_in(const Node *value, const Node *actual, const Variables *variables,
                    GError **error)
{
    if (node_is_scalar(value)) {
        Node *filled = variables_expand_node(variables, value, false, error);
        if (!filled || !variables_is_reference(value) || !actual || actual->kind == NODE_STRING)
            return filled;
        Node *typed = json_parse(filled->text, filled->size, NULL);
        if (typed)
            node_unref(filled);
        return typed ? typed : filled;
    }
    g_autoptr(Node) copy = node_new_collection(value->kind);
    for (unsigned i = 0; i < node_count(value); i++) {
        const Node *against =
            node_is(actual, NODE_LIST) && i < node_count(actual) ? node_at(actual, i) : NULL;
        if (value->kind == NODE_MAP) {
            Node *key = value_fill_in(node_key(value, i), NULL, variables, error);
            if (!key)
                return NULL;
            node_add(copy, key);
            against = node_get(actual, key->text);
        }
        Node *item = value_fill_in(node_at(value, i), against, variables, error);
        if (!item)
            return NULL;
        node_add(copy, item);
    }
    return g_steal_pointer(&copy);
}

static bool is_integer(const Node *number)
{
    return !strpbrk(number->text, ".eE");
}

double value_compare(const Node *left, const Node *right)
{
    if (g_str_equal(left->text, right->text))
        return 0;
    double number = g_ascii_strtod(left->text, NULL);
    double other = g_ascii_strtod(right->text, NULL);
    if (number != other || number == 0 || !is_integer(left) || !is_integer(right))
        return number - other;
    /* A double rounds a large whole number, so its digits decide. */
    bool further =
        left->size == right->size ? strcmp(left->text, right->text) > 0 : left->size > right->size;
    return further ? number : -number;
}

bool value_equal(const Node *left, const Node *right)
{
    if (!right || left->kind != right->kind || node_count(left) != node_count(right))
        return false;
    if (left->kind == NODE_NULL)
        return true;
    if (left->kind == NODE_NUMBER)
        return value_compare(left, right) == 0;
    for (unsigned i = 0; i < node_count(left); i++)
        if (!value_equal(node_at(left, i), left->kind == NODE_MAP
                                               ? node_get(right, node_key(left, i)->text)
                                               : node_at(right, i)))
            return false;
    return left->size == right->size && memcmp(left->text, right->text, left->size) == 0;
}
