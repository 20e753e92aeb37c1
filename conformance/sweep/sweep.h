/*
 * A step with `sweep`: run once as usual, and then again from the same tree for each fault at each
 * system call that changes a file. docs/sweeps.md lists what must hold after each.
 */
#pragma once

#include "check/judge.h"
#include "run/execution.h"

/* Runs an ordinary step, and adds its captures to `variables`. */
typedef void StepRunner(const Execution *execution, const Node *step, const Judge *judge,
                        Variables *variables);

/* Stops at the first mismatch, and leaves its files. Otherwise leaves those of the usual run. */
void sweep_run(const Execution *execution, const Node *step, const Judge *judge,
               Variables *variables, StepRunner *run_step);
