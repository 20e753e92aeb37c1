#include "plan/check.h"

#include "plan/gate.h"
#include "plan/layout.h"

gboolean check_needs_gate(const Selection *selection)
{
    if (!selection->has_plan || !mode_of_plan(selection).gated)
        return FALSE;
    g_autoptr(Plan) plan = plan_read(selection, NULL);
    return !plan || !phases_all_complete(plan_phases(plan));
}

static gboolean needs_gate(const char *root, const char *id)
{
    g_autoptr(Selection) other = selection_of_plan(root, id);
    return check_needs_gate(other);
}

static char *first_needing_gate(const char *root)
{
    if (needs_gate(root, NULL))
        return g_strdup(PLAN_FILE);
    g_autofree char *planning = path_in(root, PLANNING_DIR);
    g_autoptr(GPtrArray) ids = layout_plan_ids(planning, G_MAXUINT);
    for (guint i = 0; i < ids->len; i++)
        if (needs_gate(root, ids->pdata[i]))
            return g_strdup(ids->pdata[i]);
    return NULL;
}

/* The session has moved into a submodule, a worktree or a folder with a plan of its own. */
static char *gate_left_behind(const Selection *selection, const Environment *env)
{
    const char *project = env->project_dir;
    if (!project || selection->pinned || g_str_equal(project, env->cwd) ||
        g_str_equal(project, selection->root) || store_same(project, selection->root))
        return NULL;
    g_autofree char *lost = first_needing_gate(project);
    if (!lost)
        return NULL;
    return g_strdup_printf("The gate is off for %s in %s: the current directory belongs to another "
                           "project. Go back there, or set PWF_PLAN_ROOT to it.",
                           lost, project);
}

char *check_lost_gate(const Selection *selection, const Environment *env)
{
    if (selection->has_plan) {
        if (!selection->id || env->plan_id || !needs_gate(selection->root, NULL))
            return gate_left_behind(selection, env);
        return g_strdup_printf("The gate is off for the root task_plan.md: the named plan %s hides "
                               "it. Archive that plan, or move the root plan into .planning/.",
                               selection->id);
    }
    g_autofree char *lost = first_needing_gate(selection->root);
    if (!lost && env->plan_root) {
        Environment unpinned = {.cwd = env->cwd, .project_dir = env->project_dir};
        g_autoptr(Selection) here = selection_resolve(&unpinned);
        lost = first_needing_gate(here->root);
    }
    if (!lost)
        return gate_left_behind(selection, env);
    g_autofree char *why = selection_explain(selection, env);
    return g_strdup_printf("The gate is off for %s. %s", lost, why);
}

static void advise_without_plan(Check *check, const Selection *selection, gboolean at_stop)
{
    if (selection->status == SELECTED_AMBIGUOUS)
        return;
    if (selection->pinned)
        g_string_append(check->advice,
                        TAG "An explicit PLAN_ID or PWF_PLAN_ROOT did not resolve to a plan; no "
                            "completion state was read and no other plan was substituted.\n");
    else if (!at_stop)
        g_string_append(check->advice, TAG "No task_plan.md found — no active planning session.\n");
}

static void advise_progress(GString *advice, const Phases *phases, gboolean at_stop)
{
    guint total = phases_total(phases);
    const guint *count = phases->count;
    if (count[STATE_COMPLETE] == total) {
        if (!at_stop && total > 0)
            g_string_append_printf(advice,
                                   TAG "ALL PHASES COMPLETE (%u/%u). If the user has additional "
                                       "work, add new phases to task_plan.md before starting.\n",
                                   total, total);
        return;
    }
    g_string_append_printf(advice,
                           TAG "Task in progress (%u/%u phases complete). Update progress.md "
                               "before stopping.\n",
                           count[STATE_COMPLETE], total);
    if (count[STATE_IN_PROGRESS] > 0)
        g_string_append_printf(advice, TAG "%u phase(s) still in progress.\n",
                               count[STATE_IN_PROGRESS]);
    if (count[STATE_PENDING] > 0)
        g_string_append_printf(advice, TAG "%u phase(s) pending.\n", count[STATE_PENDING]);
}

static void advise(Check *check, const Selection *selection, gboolean at_stop)
{
    g_autoptr(GError) error = NULL;
    check->plan = plan_read(selection, &error);
    const Phases *phases = check->plan ? plan_phases(check->plan) : NULL;
    if (!phases || phases->broken_line)
        g_string_append(check->advice,
                        TAG "Plan format or read error: phase completion unavailable.\n");
    else
        advise_progress(check->advice, phases, at_stop);

    if (phases) {
        g_autoptr(GPtrArray) problems = phases_problems(phases, selection->file);
        for (guint i = 0; i < problems->len; i++)
            g_string_append_printf(check->warnings, TAG "%s\n", (char *)problems->pdata[i]);
    } else {
        g_string_append_printf(check->warnings, TAG "%s\n", error->message);
    }
    if ((!phases || phases_total(phases) == 0) && mode_of_plan(selection).gated)
        g_string_append_printf(check->warnings,
                               TAG "The gate is off: %s has no readable phases. It needs %s.\n",
                               selection->file, PHASES_EXPECTED);
}

Check *check_open(const Selection *selection, const Environment *env, gboolean at_stop)
{
    Check *check = g_new(Check, 1);
    *check = (Check){.advice = g_string_new(NULL), .warnings = g_string_new(NULL)};
    if (selection->has_plan)
        advise(check, selection, at_stop);
    else
        advise_without_plan(check, selection, at_stop);
    g_autofree char *lost = selection->by_path ? NULL : check_lost_gate(selection, env);
    if (lost)
        g_string_append_printf(check->warnings, TAG "%s\n", lost);
    return check;
}

void check_free(Check *check)
{
    g_clear_pointer(&check->plan, plan_free);
    g_string_free(check->advice, TRUE);
    g_string_free(check->warnings, TRUE);
    g_free(check->block);
    g_free(check);
}

gboolean check_is_gated(const Check *check)
{
    return check->plan && check->plan->mode.gated;
}

void check_allow(Check *check, const char *cause)
{
    g_string_append_printf(check->advice, TAG "%s — allowing stop.\n", cause);
}

void check_gate(Check *check, const Environment *env, gboolean hook_active)
{
    if (!check->plan)
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *cause = NULL;
    GateFacts facts;
    if (!gate_apply(check->plan, env, hook_active, &facts, &error))
        cause = g_strdup_printf("the gate could not record a block (%s)", error->message);
    else if (gate_decide(&facts) == GATE_BLOCK)
        check->block = gate_reason(check->plan, &facts);
    else if (gate_decide(&facts) == GATE_STALLED)
        cause = g_strdup("no progress since last gate block");
    else if (gate_decide(&facts) == GATE_CAP_REACHED)
        cause = g_strdup_printf("gate cap reached (%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT ")",
                                facts.blocks, facts.cap);
    if (cause)
        check_allow(check, cause);
}
