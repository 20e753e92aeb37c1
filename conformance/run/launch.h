/* Turns a step's `run` into a process that is ready to start. */
#pragma once

#include "run/execution.h"

/* NULL, with `error`, if a value cannot be filled in or `cwd` leads out of the sandbox. */
Process *launch_prepare(const Execution *execution, const Node *step, const Sandbox *sandbox,
                        const Variables *variables, GError **error);

/* Gives a process that has its `cwd` the environment of this step. */
bool launch_set_environment(Process *process, const Execution *execution, const Node *step,
                            const Sandbox *sandbox, const Variables *variables, GError **error);

/* A node of rule_command as a line for a shell in the sandbox. NULL, with `error`, on failure. */
char *launch_shell_line(const Target *target, const Node *command, const Variables *variables,
                        GError **error);

/* The command as one could type it, with stable names for the sandbox's paths. */
char *launch_describe(const Process *process, const Sandbox *sandbox);

/* The words as one line for a shell, quoted where they need it. */
char *words_quote(const char *const *words);
