/* Turns a step's `run` into a process that is ready to start. */
#pragma once

#include "run/execution.h"

/* NULL, with `error`, if a value cannot be filled in or `cwd` leads out of the sandbox. */
Process *launch_prepare(const Execution *execution, const Node *step, const Sandbox *sandbox,
                        const Variables *variables, GError **error);

/* The command as one could type it, with stable names for the sandbox's paths. */
char *launch_describe(const Process *process, const Sandbox *sandbox);

/* The words as one line for a shell, quoted where they need it. */
char *words_quote(const char *const *words);
