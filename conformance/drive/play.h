/*
 * Runs one scenario against one target, in this process. A scenario from memory works like one
 * from a file, so generated ones need no other way in.
 *
 * Call order: signals_open, workspace_new, workspace_add_target, supervisor_become (which pool_run
 * does for its workers), and then play_scenario any number of times.
 */
#pragma once

#include "report/results.h"
#include "run/execution.h"

/* Fills in the steps, the status and the time. Whatever goes wrong is a failed step. */
void play_scenario(const Execution *execution, ScenarioResult *result);

/* `start` is from g_get_monotonic_time. */
double seconds_since(gint64 start);
