#include "cli/notes.h"

#include "cli/print.h"
#include "plan/layout.h"

void note_several_plans(const Call *call)
{
    g_autoptr(GPtrArray) ids = layout_plan_ids(PLANNING_DIR, 2);
    if (ids->len > 1)
        complain("Note: this project has several named plans, so hooks and the gate need PLAN_ID.\n"
                 "Or archive the finished ones: %s <id>\n",
                 call_spell(call, "pwf archive", "set-active-plan.sh --archive",
                            "set-active-plan.ps1 -Archive"));
}

void note_plan_state(const Call *call, Standing standing)
{
    if (call->env.form != FORM_NATIVE)
        return;
    if (standing.gate_gap)
        complain("Note: no phase is in progress, so the gate allows a stop.\n"
                 "Start the next with: pwf phase N in_progress\n");
    if (standing.withheld)
        complain("Note: the plan is not as attested, so hooks withhold it.\n"
                 "Review it, then run: pwf attest\n");
}

char *note_project_above(const Call *call)
{
    if (call->env.form != FORM_NATIVE)
        return NULL;
    g_autoptr(Selection) selection = selection_resolve(&call->env);
    return selection->above ? g_strdup(selection->root) : NULL;
}
