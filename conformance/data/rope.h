/*
 * Bytes kept in pieces, where a piece that repeats is stored once. A 64 MiB payload made by
 * repetition costs a few kilobytes. Pieces are string nodes.
 */
#pragma once

#include "data/node.h"

typedef struct {
    Node *pieces;
    gsize pieces_size;
    GString *tail; /* what follows the pieces; append to it directly */
} Rope;

Rope *rope_new(void);
void rope_free(Rope *rope);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rope, rope_free)

gsize rope_size(const Rope *rope);
void rope_append_repeats(Rope *rope, const Node *unit, unsigned times);

/* All of it as a new list of pieces, or as one new string. */
Node *rope_pieces(Rope *rope);
Node *rope_join(const Rope *rope);
