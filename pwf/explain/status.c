#include "explain/status.h"

#include "context/admission.h"
#include "grammar/outline.h"
#include "plan/check.h"
#include "plan/layout.h"
#include "text/json.h"

enum {
    LINE_CHARS = 300,
    BOX_NOTES = 10
};

char *status_explain_gate(Plan *plan, const Environment *env, GateFacts *facts, gboolean *blocks)
{
    static const char *const reasons[] = {
        [GATE_BLOCK] = "a phase is in progress",
        [GATE_NOT_GATED] = "the plan is not gated",
        [GATE_NOTHING_IN_PROGRESS] = "no phase is in progress",
        [GATE_CAP_REACHED] = "the cap on blocks is reached",
        [GATE_STALLED] = "there is no progress since the last block",
    };
    g_autoptr(GError) error = NULL;
    *blocks = FALSE;
    if (!gate_read(plan, env, FALSE, facts, &error))
        return g_strdup_printf("it could not record a block (%s)", error->message);
    if (env->disabled)
        return g_strdup("PLANNING_DISABLED=1 is set");
    g_auto(Admission) admission = admission_check(plan->selection, env);
    if (facts->gated && admission.status == REFUSED_LINKED_PLAN)
        return g_strdup("the plan is a link, which hooks never follow");
    if (facts->gated && admission.status == REFUSED_NESTED)
        return g_strdup("a nested project has a plan too, so hooks need PWF_PLAN_ROOT or PLAN_ID");
    *blocks = gate_decide(facts) == GATE_BLOCK;
    if (*blocks && !store_can_write(plan->selection->dir)) {
        *blocks = FALSE;
        return g_strdup("it could not record a block (the plan's folder is read-only)");
    }
    return g_strdup(reasons[gate_decide(facts)]);
}

char *status_hidden_root(const Selection *selection, const Environment *env)
{
    if (!selection->id || env->plan_id || store_kind_in(selection->root, PLAN_FILE) == KIND_ABSENT)
        return NULL;
    return g_strdup_printf("The named plan %s hides the root task_plan.md.", selection->id);
}

static void add_note(Status *status, char *note)
{
    if (note)
        g_ptr_array_add(status->notes, note);
}

static char *printable_or_null(Span text)
{
    return span_length(text) > 0 ? span_printable(text, ' ', LINE_CHARS) : NULL;
}

static void describe_plan(Status *status, const Environment *env)
{
    const char *file = status->selection->file;
    g_auto(Outline) outline = outline_parse(status->plan->document->text);
    status->title = printable_or_null(outline.title);
    status->next_step = printable_or_null(outline.next_step);
    status->gate_reason =
        status_explain_gate(status->plan, env, &status->gate, &status->would_block);

    const Phases *phases = plan_phases(status->plan);
    g_ptr_array_extend_and_steal(status->notes, phases_problems(phases, file));
    if (phases_total(phases) == 0)
        add_note(status, g_strdup_printf("%s has no phases. It needs %s.", file, PHASES_EXPECTED));
    for (guint i = 0, noted = 0; i < phases_total(phases) && noted < BOX_NOTES; i++) {
        const Phase *phase = phases_at(phases, i);
        if (phase->state != STATE_COMPLETE || phase->open_boxes == 0)
            continue;
        g_autofree char *number = phases_number(phases, phase);
        add_note(status, g_strdup_printf("%s is complete but has %u open box%s.", number,
                                         phase->open_boxes, phase->open_boxes == 1 ? "" : "es"));
        noted++;
    }
}

Status *status_gather(const Environment *env, GError **error)
{
    g_autoptr(Status) status = g_new0(Status, 1);
    const Selection *selection = status->selection = selection_resolve(env);
    status->notes = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *planning = path_in(selection->root, PLANNING_DIR);
    status->other_plans = layout_plan_ids(planning, G_MAXUINT);
    guint index = 0;
    if (selection->id &&
        g_ptr_array_find_with_equal_func(status->other_plans, selection->id, g_str_equal, &index))
        g_ptr_array_remove_index(status->other_plans, index);

    if (selection->has_plan) {
        if (!(status->plan = plan_read(selection, error)))
            return NULL;
        describe_plan(status, env);
    } else {
        status->gate.cap = gate_cap(env);
        status->gate_reason = g_strdup("no plan is selected");
    }
    char *trouble = check_lost_gate(selection, env);
    if (!trouble)
        trouble = selection->has_plan ? status_hidden_root(selection, env)
                                      : selection_explain(selection, env);
    add_note(status, trouble);
    return g_steal_pointer(&status);
}

void status_free(Status *status)
{
    g_clear_pointer(&status->plan, plan_free);
    selection_free(status->selection);
    g_free(status->title);
    g_free(status->next_step);
    g_free(status->gate_reason);
    g_ptr_array_unref(status->other_plans);
    g_ptr_array_unref(status->notes);
    g_free(status);
}

const char *status_attestation_name(const Status *status)
{
    static const char *const names[] = {
        [ATTESTATION_NONE] = "none",
        [ATTESTATION_MISSING] = "missing",
        [ATTESTATION_VALID] = "valid",
        [ATTESTATION_TAMPERED] = "tampered",
    };
    return names[status->plan ? plan_attestation(status->plan) : ATTESTATION_NONE];
}

static void append_plan(GString *out, const Status *status, const Environment *env)
{
    const Phases *phases = plan_phases(status->plan);
    g_autofree char *path = g_canonicalize_filename(status->selection->file, env->cwd);
    json_append(out,
                "{\"path\":%s,\"title\":%s,\"next_step\":%s,\"total\":%u,\"complete\":%u,"
                "\"in_progress\":%u,\"pending\":%u,\"in_doubt\":%u,\"phases\":[",
                path, status->title, status->next_step, (guint64)phases_total(phases),
                (guint64)phases->count[STATE_COMPLETE], (guint64)phases->count[STATE_IN_PROGRESS],
                (guint64)phases->count[STATE_PENDING], (guint64)phases->count[STATE_IN_DOUBT]);
    for (guint i = 0; i < phases_total(phases); i++) {
        const Phase *phase = phases_at(phases, i);
        g_autofree char *label = span_printable(phase->label, ' ', LINE_CHARS);
        g_autofree char *heading = phase_heading(phase);
        json_append_item(
            out, "{\"label\":%s,\"heading\":%s,\"line\":%u,\"state\":%s,\"open_boxes\":%u}", label,
            heading, (guint64)phase->line, state_name(phase->state), (guint64)phase->open_boxes);
    }
    g_string_append(out, "]}");
}

static void append_strings(GString *out, const char *key, const GPtrArray *strings)
{
    json_append(out, ",%s:[", key);
    for (guint i = 0; i < strings->len; i++)
        json_append_item(out, "%s", strings->pdata[i]);
    g_string_append_c(out, ']');
}

GString *status_json(const Status *status, const Environment *env)
{
    GString *out = g_string_new(NULL);
    json_append(out, "{\"schema_version\":1,\"selection\":{\"status\":%s,\"plan_id\":%s},\"plan\":",
                selection_status_name(status->selection), status->selection->id);
    if (status->plan)
        append_plan(out, status, env);
    else
        g_string_append(out, "null");
    json_append(out,
                ",\"gate\":{\"enabled\":%b,\"would_block\":%b,\"reason\":%s,\"blocks\":%u,"
                "\"cap\":%u},\"attestation\":%s",
                status->gate.gated, status->would_block, status->gate_reason, status->gate.blocks,
                status->gate.cap, status_attestation_name(status));
    append_strings(out, "other_plans", status->other_plans);
    append_strings(out, "notes", status->notes);
    return g_string_append(out, "}\n");
}
