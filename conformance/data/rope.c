#include "data/rope.h"

enum {
    BLOCK_SIZE = 64 * 1024
};

Rope *rope_new(void)
{
    Rope rope = {node_new_collection(NODE_LIST), 0, g_string_new(NULL)};
    return g_memdup2(&rope, sizeof rope);
}

void rope_free(Rope *rope)
{
    node_unref(rope->pieces);
    g_string_free(rope->tail, TRUE);
    g_free(rope);
}

gsize rope_size(const Rope *rope)
{
    return rope->pieces_size + rope->tail->len;
}

static void add_piece(Rope *rope, const Node *piece)
{
    node_add(rope->pieces, node_ref(piece));
    rope->pieces_size += piece->size;
}

static void close_tail(Rope *rope)
{
    g_autoptr(Node) piece = node_new_scalar(NODE_STRING, rope->tail->str, (gssize)rope->tail->len);
    if (piece->size)
        add_piece(rope, piece);
    g_string_truncate(rope->tail, 0);
}

static void append_copies(GString *bytes, const Node *unit, gsize copies)
{
    while (copies--)
        g_string_append_len(bytes, unit->text, (gssize)unit->size);
}

void rope_append_repeats(Rope *rope, const Node *unit, unsigned times)
{
    if (!unit->size)
        return;
    gsize in_block = MAX(BLOCK_SIZE / unit->size, 1);
    if (times >= in_block) {
        close_tail(rope);
        g_autoptr(GString) bytes = g_string_new(NULL);
        append_copies(bytes, unit, in_block);
        g_autoptr(Node) block = node_new_scalar(NODE_STRING, bytes->str, (gssize)bytes->len);
        for (gsize i = 0; i < times / in_block; i++)
            add_piece(rope, block);
    }
    append_copies(rope->tail, unit, times % in_block);
}

Node *rope_pieces(Rope *rope)
{
    close_tail(rope);
    return node_ref(rope->pieces);
}

Node *rope_join(const Rope *rope)
{
    g_autoptr(GString) bytes = g_string_sized_new(rope_size(rope));
    for (unsigned i = 0; i < node_count(rope->pieces); i++)
        append_copies(bytes, node_at(rope->pieces, i), 1);
    g_string_append_len(bytes, rope->tail->str, (gssize)rope->tail->len);
    return node_new_scalar(NODE_STRING, bytes->str, (gssize)bytes->len);
}
