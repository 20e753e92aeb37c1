/*
 * Named values, and their use as ${name} in a template, where $${ is a literal ${.
 *
 * A set may have a parent, which it reads through and which must outlive it. Values are copied.
 */
#pragma once

#include "data/node.h"

typedef struct Variables Variables;

Variables *variables_new(const Variables *parent);
void variables_free(Variables *variables);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Variables, variables_free)

/* A size of -1 means that `value` ends at a NUL. */
void variables_set(Variables *variables, const char *name, const char *value, gssize size);

/* A set with just `n`, and `nn` padded to the width of `last`. */
Variables *variables_new_counter(const Variables *parent, unsigned n, unsigned last);

/*
 * Appends the template with its variables filled in; with `for_regex`, so that each value matches
 * itself. Fails on an unknown variable.
 */
bool variables_append(const Variables *variables, const char *template, gsize size, bool for_regex,
                      GString *result, GError **error);

/* The same as a new string, or NULL, for a path, a word or a value that cannot hold a NUL. */
char *variables_expand(const Variables *variables, const char *template, GError **error);

/* The same for a command line. It is split as a shell would first, so no value splits a word. */
char **variables_expand_words(const Variables *variables, const char *line, GError **error);

/* The same for a scalar, as a new node of its kind. */
Node *variables_expand_node(const Variables *variables, const Node *scalar, bool for_regex,
                            GError **error);

/* Whether the node is one variable and nothing else. */
bool variables_is_reference(const Node *node);
