#include "cli/commands.h"
#include "cli/notes.h"
#include "cli/print.h"
#include "plan/edit.h"

#define PREFIX "[phase-status] "

/* The selection, or NULL once the user has been told why there is no plan. */
static Selection *select_plan(const Call *call)
{
    g_autoptr(Selection) selection = selection_resolve(&call->env);
    if (selection->has_plan)
        return g_steal_pointer(&selection);
    g_autofree char *why = selection_explain(selection, &call->env);
    if (selection->pinned)
        complain(PREFIX "An explicit PLAN_ID or PWF_PLAN_ROOT did not resolve to a plan; nothing "
                        "was written and no other plan was substituted.\n");
    complain(PREFIX "%s\n", why);
    return NULL;
}

static void show_change(const char *label, State state, const Selection *selection)
{
    say(PREFIX "Phase %s -> %s in %s\n", label, state_name(state), selection->file);
}

int command_phase(Call *call)
{
    int status = EXIT_OK;
    if (!call_parse(call, NULL, 2, 2, &status))
        return status;
    const char *label = call->argv[1];
    State state = state_from_name(call->argv[2]);
    if (state == STATE_IN_DOUBT) {
        g_autofree char *shown = text_echo(call->argv[2]);
        complain(PREFIX "invalid status '%s' (allowed: pending, in_progress, complete).\n", shown);
        return EXIT_FAILED;
    }
    g_autoptr(Selection) selection = select_plan(call);
    if (!selection)
        return EXIT_FAILED;
    g_autoptr(GError) error = NULL;
    Standing standing;
    if (!edit_set_status(selection, label, state, &standing, &error))
        return call_failed(PREFIX, error);
    show_change(label, state, selection);
    note_plan_state(call, standing);
    return EXIT_OK;
}

int command_finish(Call *call)
{
    int status = EXIT_OK;
    if (!call_parse(call, NULL, 1, 1, &status))
        return status;
    const char *label = call->argv[1];
    g_autoptr(Selection) selection = select_plan(call);
    if (!selection)
        return EXIT_FAILED;
    Finished finished;
    g_autoptr(GError) error = NULL;
    if (!edit_finish(selection, label, &finished, &error))
        return call_failed(PREFIX, error);
    g_autofree char *started = finished.started;
    if (finished.changed)
        show_change(label, STATE_COMPLETE, selection);
    else
        say(PREFIX "Phase %s is already complete in %s; nothing changed.\n", label,
            selection->file);
    if (started)
        show_change(started, STATE_IN_PROGRESS, selection);
    note_plan_state(call, finished.standing);
    return EXIT_OK;
}
