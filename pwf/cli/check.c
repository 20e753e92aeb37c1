#include "plan/check.h"
#include "cli/commands.h"
#include "cli/print.h"
#include "cli/reply.h"
#include "host/payload.h"
#include "plan/layout.h"

static int refuse_validation(const Selection *selection, const Check *check)
{
    if (selection->status == SELECTED_AMBIGUOUS)
        complain(TAG "Plan format invalid: select one plan before validation.\n");
    else if (selection->pinned)
        say_bytes(check->advice);
    else
        complain(TAG "Plan format invalid: task_plan.md was not found.\n");
    return EXIT_FAILED;
}

static int validate(const Selection *selection, const Check *check)
{
    if (!selection->has_plan)
        return refuse_validation(selection, check);
    const Phases *phases = check->plan ? plan_phases(check->plan) : NULL;
    if (phases && phases_well_formed(phases)) {
        say(TAG "Plan format valid (%u phases).\n", phases_total(phases));
        return EXIT_OK;
    }
    say(TAG "Plan format invalid: use ### Phase headings with exactly one native status per "
            "phase.\n");
    complain("%s", check->warnings->str);
    if (phases && phases_total(phases) == 0 && !check_is_gated(check))
        complain(TAG "%s has no phases. It needs %s.\n", selection->file, PHASES_EXPECTED);
    return EXIT_FAILED;
}

static void apply_gate(Check *check, const Environment *env)
{
    g_auto(Payload) payload = {0};
    g_autoptr(GError) error = NULL;
    if (payload_read(&payload, &error)) {
        check_gate(check, env, payload.stop_hook_active);
        return;
    }
    /* It may have said that the hook is active, and blocking then could trap the agent. */
    g_string_append_printf(check->warnings, TAG "%s\n", error->message);
    check_allow(check, "the gate could not read its payload");
}

static int run_check(const Call *call, const char *file, gboolean gate, gboolean validating)
{
    if (call->env.disabled && !validating)
        return EXIT_OK;
    g_autoptr(Selection) selection =
        file && *file ? selection_of_file(&call->env, file) : selection_resolve(&call->env);
    g_autoptr(Check) check = check_open(selection, &call->env, gate);
    if (validating)
        return validate(selection, check);
    if (gate && check_is_gated(check))
        apply_gate(check, &call->env);
    reply_plain(check->block, check->advice, check->warnings);
    return EXIT_OK;
}

int command_check(Call *call)
{
    gboolean gate = FALSE;
    gboolean validating = FALSE;
    const GOptionEntry options[] = {OPTION_FLAG("gate", &gate),
                                    OPTION_FLAG("validate", &validating), G_OPTION_ENTRY_NULL};
    int status = EXIT_OK;
    if (!call_parse(call, options, 0, 1, &status))
        return status;
    return run_check(call, call->argc > 1 ? call->argv[1] : NULL, gate, validating);
}

int script_gate_stop(Call *call)
{
    return run_check(call, NULL, TRUE, FALSE);
}
