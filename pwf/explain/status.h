/* Where the selected plan stands, for `pwf status`. It only reads. */
#pragma once

#include "plan/gate.h"

typedef struct {
    Selection *selection;
    Plan *plan;      /* NULL where nothing is selected */
    char *title;     /* printable, or NULL */
    char *next_step; /* likewise */
    GateFacts gate;
    gboolean would_block;
    char *gate_reason;
    GPtrArray *other_plans; /* IDs */
    GPtrArray *notes;       /* sentences */
} Status;

/* Fails only where the selected plan cannot be read. */
Status *status_gather(const Environment *env, GError **error);
void status_free(Status *status);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Status, status_free)

GString *status_json(const Status *status, const Environment *env);
const char *status_attestation_name(const Status *status);
/* Whether a Stop would be blocked now, and the condition that decides it. The caller frees it. */
char *status_explain_gate(Plan *plan, const Environment *env, GateFacts *facts, gboolean *blocks);
/* A sentence if a named plan hides the root plan, else NULL. The caller frees it. */
char *status_hidden_root(const Selection *selection, const Environment *env);
