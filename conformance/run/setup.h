/* Carries out a scenario's `files`. It changes nothing outside the sandbox, and never blocks. */
#pragma once

#include "run/sandbox.h"

/* `files` may be NULL. Stops at the first failure. */
bool setup_apply(const Node *files, const Sandbox *sandbox, const Variables *variables,
                 const char *fixtures, GError **error);

/* The permission bits that a node of rule_mode spells. */
bool setup_read_mode(const Node *mode, const Variables *variables, unsigned *bits, GError **error);
