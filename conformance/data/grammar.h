/*
 * Tables that say what a YAML file may hold. They drive both the check of a file and the JSON
 * Schema that editors get, so the two cannot drift apart. Code that reads a checked document may
 * rely on its shape.
 */
#pragma once

#include "data/node.h"

typedef struct Rule Rule;

typedef struct {
    const char *name;
    const Rule *rule;
    const char *help;
    bool required;
} Keyword;

/* The kinds of scalar that a rule takes, as a set. */
enum {
    TAKES_NULL = 1 << NODE_NULL,
    TAKES_BOOLEAN = 1 << NODE_BOOLEAN,
    TAKES_NUMBER = 1 << NODE_NUMBER,
    TAKES_STRING = 1 << NODE_STRING,
    TAKES_TEXT = TAKES_BOOLEAN | TAKES_NUMBER | TAKES_STRING, /* read as it is spelled */
};

/* A rule takes a scalar, a list or a mapping, or several of them. */
struct Rule {
    const char *name; /* in the schema */
    const char *what; /* completes "expected ..." */

    unsigned scalars;
    bool (*accepts)(const Node *scalar); /* a further test, or NULL */
    const char *const *choices;          /* the only spellings, or NULL */

    const Rule *items; /* of a list */

    const Keyword *keywords; /* of a mapping with fixed keys; the last has no name */
    const Rule *base;        /* whose keywords it takes as well */
    const Rule *names;       /* of a mapping with free keys */
    const Rule *values;

    bool may_be_empty; /* a list or a mapping */

    /* What a table cannot say. It runs once the node's children have passed. */
    bool (*check)(const Node *node, const void *context, GError **error);
};

/* Rules that most grammars need. */
extern const Rule rule_string, rule_word, rule_words, rule_boolean, rule_true, rule_positive;

/* On failure `error` starts with LINE:COLUMN. `context` goes to each rule's own check. */
bool grammar_check(const Rule *rule, const Node *node, const void *context, GError **error);

/* Loads a YAML file that must follow `rule`, as document_load does. */
Node *grammar_load(const Rule *rule, const char *path, GError **error);

/* The JSON Schema, for the caller to free. It leaves out what `accepts` and `check` decide. */
char *grammar_to_schema(const Rule *rule, const char *title);
