/* Small fixed-size records in the user's cache: what the hooks have already said. Losing one only
 * repeats a message, so nothing here fails; an unusable cache gives a record of zeros. */
#pragma once

#include <glib.h>

typedef struct Memo Memo;

/* Locks the record named by `key`, which may be any text. `cache_dir` or `key` may be NULL. */
Memo *memo_open(const char *cache_dir, const char *key, gsize size);
/* The record, to read and to change. */
void *memo_record(Memo *memo);
/* Saves the record if it has changed. */
void memo_close(Memo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Memo, memo_close)
