/* A scenario's regexes: PCRE, where ^ and $ match at each LF. */
#pragma once

#include "data/variables.h"

/* Fills in the variables and compiles. NULL, with `error`, for a bad pattern. */
GRegex *pattern_compile(const Node *pattern, const Variables *variables, GError **error);

/*
 * A new list of the first `limit` matches in `text`: each one's first group, or all of it if there
 * is none. A byte that is not text reads as U+FFFD. NULL, with `error`, if the search gave up.
 */
Node *pattern_find(const Node *pattern, const Variables *variables, const Node *text,
                   unsigned limit, GError **error);
