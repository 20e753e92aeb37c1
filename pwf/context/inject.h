/* The text that puts an admitted plan before the model. Each function appends to `out`. */
#pragma once

#include "plan/plan.h"

/* How much a host takes. */
typedef enum {
    SIZE_PROTOCOL, /* the protocol's own limits, in bytes */
    SIZE_HOST,     /* 10,000 characters in all, of valid UTF-8, with the active phase among them */
} ContextSize;

/* Fails, appending nothing, where the progress or a ledger is unsafe or cannot be read. */
gboolean inject_prompt(GString *out, Plan *plan, const Environment *env, ContextSize size,
                       GError **error);
void inject_pretool(GString *out, Plan *plan, const Environment *env, ContextSize size);
void inject_precompact(GString *out, const Plan *plan);

/* A number that changes with what inject_pretool would show, and is never 0. */
guint64 inject_pretool_fingerprint(Plan *plan, const Environment *env, ContextSize size);
