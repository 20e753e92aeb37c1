/*
 * What a step meant, as facts: its exit status, and what facts.yaml picks out of its output and of
 * the files. All else is cosmetic. Each fact carries the scenario expectation that states it.
 */
#pragma once

#include "run/process.h"
#include "run/sandbox.h"

typedef struct {
    const char *name;
    char *file;   /* a glob, with * for a date or a random id; NULL if it is not about a file */
    char *value;  /* UTF-8; two targets agree if it is equal */
    bool is_nil;  /* success, no match or no file */
    Node *expect; /* NULL if no scenario can expect this, as for a crash */
} Fact;

/*
 * A new array that owns its Facts, the exit status first. `rules` is the vocabulary's list, and
 * `given` the scenario's starting files. What cannot be read is a fact too, so nothing fails.
 */
GPtrArray *facts_gather(const Node *rules, const Node *given, const char *operation,
                        const Process *process, const Sandbox *sandbox);

/*
 * Finds the first fact on which the sides differ; false if there is none. `pair` borrows from the
 * arrays. For a file that only one side has, the other gains the fact of its absence.
 */
bool facts_differ(GPtrArray *const sides[2], const Fact *pair[2]);
