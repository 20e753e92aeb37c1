/* Turns a step's `model` into the replies of a script. */
#pragma once

#include "catalog/target.h"
#include "check/judge.h"
#include "live/model.h"

/* `replies` may be NULL. Fails if a value cannot be filled in, or a path leaves the sandbox. */
bool replies_add(Script *script, const Node *replies, const Target *target, const Judge *judge,
                 GError **error);
