/*
 * Runs one scenario against one target, in this process. A scenario from memory works like one
 * from a file, so generated ones need no other way in.
 *
 * Call order: signals_open, workspace_new, workspace_add_target, supervisor_become (which pool_run
 * does for its workers), and then execution_run any number of times.
 */
#pragma once

#include "report/results.h"
#include "run/process.h"
#include "run/sandbox.h"
#include "run/workspace.h"

typedef struct {
    const Scenario *scenario; /* one for which target_why_unsupported is NULL */
    const Target *target;
    const Target *peer; /* needed only if the scenario uses it */
    const Workspace *workspace;
    Signals *signals;
    bool keep;        /* leave the sandbox, and name it in the result */
    const char *host; /* the agent host, after isolation_enter; needed only by a live scenario */
    struct Conversation *conversation; /* execution_run sets it */

    /* Optional. Gets each process as it ended, with the files as it left them. Steps count from 1.
     */
    void (*observe)(unsigned step, const Process *process, const Sandbox *sandbox, void *data);
    void *data;
} Execution;

/* Fills in the steps, the status and the time. Whatever goes wrong is a failed step. */
void execution_run(const Execution *execution, ScenarioResult *result);

/* `start` is from g_get_monotonic_time. */
double seconds_since(gint64 start);
