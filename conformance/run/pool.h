/*
 * Runs numbered jobs in forked workers. They are processes and not threads so that each can adopt
 * the orphans of its own job, and so tell which scenario left one behind.
 */
#pragma once

#include "data/error.h"
#include "run/signals.h"

typedef struct {
    unsigned jobs;
    unsigned workers;
    /* In a worker, which has called supervisor_become. Returns a floating value. */
    GVariant *(*work)(unsigned job, void *data);
    /* In the caller's process, as each job ends. `result` is borrowed. */
    void (*done)(unsigned job, GVariant *result, void *data);
    void *data;
    /* Optional. Stands in for `work` when the job's worker dies; another takes the next job. */
    GVariant *(*lost)(unsigned job, void *data);
} Pool;

/* Fails on an interrupt, or on a death that `lost` does not cover. No worker is left on return. */
bool pool_run(const Pool *pool, Signals *signals, GError **error);
