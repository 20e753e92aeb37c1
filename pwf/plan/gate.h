/* The stop gate. It blocks only when all five hold: the plan is gated, no Stop hook is already
 * active, a phase is in progress, the cap is not reached, and the ledger has grown since the last
 * block. */
#pragma once

#include "plan/plan.h"

typedef enum {
    GATE_BLOCK,
    GATE_NOT_GATED,
    GATE_HOOK_ACTIVE,
    GATE_NOTHING_IN_PROGRESS,
    GATE_CAP_REACHED,
    GATE_STALLED,
} GateVerdict;

typedef struct {
    gboolean gated;
    gboolean hook_active;
    guint in_progress;
    guint64 cap;
    guint64 blocks;
    guint64 ledger_lines;
    guint64 ledger_lines_at_last_block;
} GateFacts;

GateVerdict gate_decide(const GateFacts *facts);
guint64 gate_cap(const Environment *env);

/* Reads the facts and changes nothing. Fails where a counter is there but cannot be read. */
gboolean gate_read(Plan *plan, const Environment *env, gboolean hook_active, GateFacts *facts,
                   GError **error);
/* Reads the facts and, where they call for a block, counts it, all under the plan's lock. `facts`
 * are those from before the count. On failure the stop must be allowed. */
gboolean gate_apply(Plan *plan, const Environment *env, gboolean hook_active, GateFacts *facts,
                    GError **error);
/* What the agent is told when `facts` block. The caller frees it. */
char *gate_reason(Plan *plan, const GateFacts *facts);
