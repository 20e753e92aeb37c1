#include "plan/gate.h"

#include "plan/layout.h"
#include "plan/ledger.h"

#include <string.h>

enum {
    DEFAULT_CAP = 20
};

GateVerdict gate_decide(const GateFacts *facts)
{
    if (!facts->gated)
        return GATE_NOT_GATED;
    if (facts->hook_active)
        return GATE_HOOK_ACTIVE;
    if (facts->in_progress == 0)
        return GATE_NOTHING_IN_PROGRESS;
    if (facts->blocks >= facts->cap)
        return GATE_CAP_REACHED;
    if (facts->blocks > 0 && facts->ledger_lines == facts->ledger_lines_at_last_block)
        return GATE_STALLED;
    return GATE_BLOCK;
}

static guint64 count_or(const char *text, guint64 fallback)
{
    gboolean digits = text && *text && text[strspn(text, "0123456789")] == '\0';
    return digits ? g_ascii_strtoull(text, NULL, 10) : fallback;
}

guint64 gate_cap(const Environment *env)
{
    return count_or(env->gate_cap, DEFAULT_CAP);
}

static gboolean read_counter(const char *dir, const char *name, guint64 *count, GError **error)
{
    g_autofree char *path = path_in(dir, name);
    if (store_target(path).kind == KIND_ABSENT)
        return TRUE;
    g_autofree char *word = store_read_word(path, error);
    *count = count_or(word, 0);
    return word != NULL;
}

static GateFacts facts_before_counters(Plan *plan, const Environment *env, gboolean hook_active)
{
    return (GateFacts){
        .gated = plan->mode.gated,
        .hook_active = hook_active,
        .in_progress = plan_phases(plan)->count[STATE_IN_PROGRESS],
        .cap = gate_cap(env),
    };
}

static gboolean read_counters(const char *dir, GateFacts *facts, GError **error)
{
    facts->ledger_lines = ledger_count_lines(dir);
    return read_counter(dir, BLOCKS_FILE, &facts->blocks, error) &&
           read_counter(dir, LAST_LEDGER_FILE, &facts->ledger_lines_at_last_block, error);
}

gboolean gate_read(Plan *plan, const Environment *env, gboolean hook_active, GateFacts *facts,
                   GError **error)
{
    *facts = facts_before_counters(plan, env, hook_active);
    return !facts->gated || read_counters(plan->selection->dir, facts, error);
}

static gboolean stage_counter(Writer *writer, const char *dir, const char *name, guint64 count,
                              GError **error)
{
    g_autofree char *path = path_in(dir, name);
    g_autofree char *line = g_strdup_printf("%" G_GUINT64_FORMAT "\n", count);
    return writer_stage(writer, path, span_of(line), WRITE_SCRATCH, error);
}

gboolean gate_apply(Plan *plan, const Environment *env, gboolean hook_active, GateFacts *facts,
                    GError **error)
{
    *facts = facts_before_counters(plan, env, hook_active);
    GateVerdict early = gate_decide(facts);
    if (early != GATE_BLOCK && early != GATE_CAP_REACHED)
        return TRUE;
    const char *dir = plan->selection->dir;
    g_autoptr(Writer) writer = plan_lock(plan->selection, error);
    if (!writer || !read_counters(dir, facts, error))
        return FALSE;
    /* The count lands first. A kill after it costs one more block, not a stop let through. */
    return gate_decide(facts) != GATE_BLOCK ||
           (stage_counter(writer, dir, BLOCKS_FILE, facts->blocks + 1, error) &&
            stage_counter(writer, dir, LAST_LEDGER_FILE, facts->ledger_lines, error) &&
            writer_commit(writer, error));
}

char *gate_reason(Plan *plan, const GateFacts *facts)
{
    const Phases *phases = plan_phases(plan);
    const Phase *active = phases_first(phases, STATE_IN_PROGRESS, 0);
    /* The reason reaches the model, so a tampered plan's words stay out of it. */
    g_autofree char *name = plan_attestation(plan) == ATTESTATION_TAMPERED
                                ? phases_number(phases, active)
                                : phase_heading(active);
    return g_strdup_printf(TAG "Gated plan incomplete: phase '%s' is in_progress (%u/%u complete, "
                               "gate block %" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT
                               "). Finish or update the plan, then stop.",
                           name, phases->count[STATE_COMPLETE], phases_total(phases),
                           facts->blocks + 1, facts->cap);
}
