#include "cli/commands.h"
#include "cli/print.h"
#include "plan/selection.h"

int command_resolve(Call *call)
{
    gboolean check_ambiguity = FALSE;
    const GOptionEntry options[] = {OPTION_FLAG("check-ambiguity", &check_ambiguity),
                                    G_OPTION_ENTRY_NULL};
    int status = EXIT_OK;
    if (!call_parse(call, options, 0, 1, &status))
        return status;
    g_autoptr(Selection) selection = call->argc > 1 && *call->argv[1] && !call->env.plan_root
                                         ? selection_in_folder(&call->env, call->argv[1])
                                         : selection_resolve(&call->env);
    if (check_ambiguity && selection->status == SELECTED_AMBIGUOUS)
        say("PWF_PLAN_AMBIGUOUS_V1\n");
    else if (!check_ambiguity && selection->status == SELECTED_NAMED)
        say("%s\n", selection->dir);
    return EXIT_OK;
}
