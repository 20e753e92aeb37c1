/* Puts the shards of one run back together. */
#pragma once

#include "report/results.h"

typedef struct {
    const char *source; /* for errors: where it was read from */
    Results *results;
} Shard;

/*
 * Moves the scenarios of `count` shards (at least one, in any order) into new Results, as one run
 * would have given them; its time is the slowest shard's. The shards stay the caller's to free.
 * Returns NULL if a shard is missing, repeated or from a different run.
 */
Results *shards_merge(const Shard *shards, unsigned count, GError **error);
