/* Expected values, and when one equals what a target gave. */
#pragma once

#include "data/variables.h"

/*
 * A copy of `value` with its variables filled in, or NULL with `error`. A lone variable has no
 * type of its own, so it is read as JSON unless the `actual` that it stands against is a string.
 */
Node *value_fill_in(const Node *value, const Node *actual, const Variables *variables,
                    GError **error);

/* For two numbers: below, at or above 0, as strcmp. NaN if both are too large to tell apart. */
double value_compare(const Node *left, const Node *right);

/* Types count; the order of an object's keys does not. `right` may be NULL. */
bool value_equal(const Node *left, const Node *right);
