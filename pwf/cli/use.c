#include "cli/commands.h"
#include "cli/notes.h"
#include "cli/print.h"
#include "plan/layout.h"
#include "plan/pointer.h"
#include "plan/selection.h"

static int show_default(const char *root)
{
    if (layout_planning_is_outside(root)) {
        complain("Error: " OUTSIDE_MESSAGE "\n");
        return EXIT_FAILED;
    }
    g_autofree char *id = pointer_read(root);
    g_autoptr(Selection) plan = selection_of_plan(root, id);
    if (!id)
        say("No active plan set.\n");
    else if (plan->id)
        say("Active plan: %s\nPath: %s\n", id, plan->dir);
    else
        say("Active plan pointer: %s (directory not found or outside project - stale pointer)\n",
            id);
    return EXIT_OK;
}

int use_plan(const Call *call, const char *id)
{
    const char *root = call->env.cwd;
    if (!id)
        return show_default(root);
    if (!layout_id_is_valid(id)) {
        complain("Error: " INVALID_ID_MESSAGE "\n");
        return EXIT_FAILED;
    }
    g_autofree char *dir = g_build_filename(root, PLANNING_DIR, id, NULL);
    if (store_target(dir).kind != KIND_DIRECTORY) {
        complain("Error: plan directory not found: %s\n"
                 "Run: %s \"%s\" to create it, or use %s to see available plans.\n",
                 dir, call_spell(call, "pwf init", "init-session.sh", "init-session.ps1"), id,
                 call_spell(call, "pwf list", "--list", "-List"));
        return EXIT_FAILED;
    }
    g_autoptr(GError) error = NULL;
    if (!pointer_set(root, id, &error))
        return call_failed("Error: ", error);
    say("Active plan set to: %s\nPath: %s\n\nTo pin this terminal session only:\n", id, dir);
    use_say_pin(call, id);
    if (call->env.form == FORM_NATIVE)
        note_several_plans(call);
    return EXIT_OK;
}

void use_say_pin(const Call *call, const char *id)
{
    if (call->env.form == FORM_POWERSHELL)
        say("  $env:PLAN_ID = '%s'\n", id);
    else
        say("  export PLAN_ID=%s\n", id);
}

int command_use(Call *call)
{
    int status = EXIT_OK;
    if (!call_parse(call, NULL, 0, 1, &status))
        return status;
    return use_plan(call, call->argc > 1 ? call->argv[1] : NULL);
}
