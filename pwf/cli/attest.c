#include "plan/attest.h"
#include "cli/commands.h"
#include "cli/print.h"
#include "plan/plan.h"

#define PREFIX "[plan-attest] "
#define NOT_SUBSTITUTED " is a binding: nothing was attested and no other plan was substituted.\n"

static int refuse(const Selection *selection, const Environment *env, const char *target)
{
    g_autofree char *shown = text_echo(target           ? target
                                       : env->plan_id   ? env->plan_id
                                       : env->plan_root ? env->plan_root
                                                        : "");
    g_autofree char *why = selection_explain(selection, env);
    if (target)
        complain(PREFIX "--target %s names no plan. An explicit target" NOT_SUBSTITUTED, shown);
    else if (selection->status == SELECTED_AMBIGUOUS)
        complain(PREFIX
                 "Multiple plans are available. Set PLAN_ID=<slug>; nothing was attested.\n");
    else if (env->plan_id)
        complain(PREFIX "PLAN_ID=%s names no plan directory under .planning. An explicit "
                        "selector" NOT_SUBSTITUTED,
                 shown);
    else if (env->plan_root)
        complain(PREFIX "PWF_PLAN_ROOT=%s did not resolve to a project root holding a plan. An "
                        "explicit pin" NOT_SUBSTITUTED,
                 shown);
    else
        complain(PREFIX "%s\n", why);
    return EXIT_FAILED;
}

static void show_paths(const Selection *selection)
{
    g_autofree char *path = plan_attestation_path(selection);
    say("Plan: %s\nAttestation: %s\n", selection->file, path);
}

static gboolean show(const Selection *selection, int *status, GError **error)
{
    g_autoptr(Plan) plan = plan_read(selection, error);
    if (!plan)
        return FALSE;
    if (!plan->attested) {
        say(PREFIX "No attestation set for %s.\n", selection->file);
        *status = EXIT_FAILED;
        return TRUE;
    }
    show_paths(selection);
    say("SHA-256: %s\n", plan->attested);
    g_autofree char *nonce = attest_nonce(selection);
    if (nonce)
        say("Nonce: %s\n", nonce);
    return TRUE;
}

static gboolean clear(const Selection *selection, GError **error)
{
    gboolean existed = FALSE;
    if (!attest_clear(selection, &existed, error))
        return FALSE;
    if (existed)
        say(PREFIX "Cleared attestation for %s.\n", selection->file);
    else
        say(PREFIX "No attestation to clear.\n");
    return TRUE;
}

static gboolean attest(const Selection *selection, GError **error)
{
    g_autofree char *hash = attest_plan(selection, error);
    if (!hash)
        return FALSE;
    g_autofree char *path = plan_attestation_path(selection);
    show_paths(selection);
    say(PREFIX "Locked %s\n" PREFIX "SHA-256: %.12s... (stored in %s)\n" PREFIX
               "Hooks will block injection if the file is modified without re-running this "
               "command.\n",
        selection->file, hash, path);
    return TRUE;
}

/* A target replaces the choice of plan, but the project is found as ever. */
static Selection *select_target(const Environment *env, const char *target)
{
    Environment pinned = *env;
    gboolean root = g_str_equal(target, "root");
    pinned.plan_id = root ? NULL : target;
    g_autoptr(Selection) selection = selection_resolve(&pinned);
    if (!root || selection->status == SELECTED_BAD_ROOT)
        return g_steal_pointer(&selection);
    return selection_of_plan(g_str_equal(selection->root, env->cwd) ? "." : selection->root, NULL);
}

int command_attest(Call *call)
{
    gboolean showing = FALSE;
    gboolean clearing = FALSE;
    g_autofree char *target = NULL;
    const GOptionEntry options[] = {OPTION_FLAG("show", &showing), OPTION_FLAG("clear", &clearing),
                                    OPTION_TEXT("target", &target), G_OPTION_ENTRY_NULL};
    int status = EXIT_OK;
    if (!call_parse(call, options, 0, 0, &status))
        return status;
    if (showing && clearing)
        return call_misused(call, "Give --show or --clear, not both.");
    if (target && (!*target || *target == '-'))
        return call_misused(call, "--target needs a plan ID, or root.");
    g_autoptr(Selection) selection =
        target ? select_target(&call->env, target) : selection_resolve(&call->env);
    if (!selection->has_plan)
        return refuse(selection, &call->env, target);
    g_autoptr(GError) error = NULL;
    gboolean done = showing    ? show(selection, &status, &error)
                    : clearing ? clear(selection, &error)
                               : attest(selection, &error);
    return done ? status : call_failed(PREFIX, error);
}
