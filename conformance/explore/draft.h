/*
 * A generated scenario with no expectations, and the choices that made it. A slot for which there
 * is no choice takes its simplest word, so a draft shrinks by forgetting choices.
 *
 * A draft does not change once made. The caller frees each, before its vocabulary. Nothing fails.
 */
#pragma once

#include "explore/vocabulary.h"

typedef struct {
    char *place; /* the references that lead to the slot */
    const Slot *slot;
    unsigned word; /* never 0 */
} Choice;

typedef struct {
    const Vocabulary *vocabulary;
    GArray *choices; /* of Choice, each before those that it brought in */
    unsigned steps;  /* a bit for each generated step that is kept */
    Node *scenario;
} Draft;

/* It depends on nothing but its arguments. */
Draft *draft_generate(const Vocabulary *vocabulary, guint32 seed, guint32 run);

/* With another word for one choice. */
Draft *draft_with_word(const Draft *draft, unsigned choice, unsigned word);

/* With the simplest word in place of each word of these kinds. */
Draft *draft_without_oddities(const Draft *draft, const GPtrArray *oddities);

/* Without `count` steps from `first`, which counts from 0. */
Draft *draft_without_steps(const Draft *draft, unsigned first, unsigned count);

void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

/* The first word of a step's command, for the caller to free. Steps count from 0. */
char *draft_operation(const Draft *draft, unsigned step);

/* The kinds of its unusual words, sorted, each once. The array borrows the strings. */
GPtrArray *draft_oddities(const Draft *draft);

bool oddities_hold(const GPtrArray *oddities, const char *oddity);
