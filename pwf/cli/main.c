#include "cli/commands.h"
#include "cli/help.h"
#include "cli/print.h"
#include "store/probe.h"

#include <signal.h>
#include <string.h>

static const char *variable(const char *name)
{
    const char *value = g_getenv(name);
    return value && *value ? value : NULL;
}

static gboolean variable_is(const char *name, const char *value)
{
    return g_strcmp0(g_getenv(name), value) == 0;
}

static char *cache_directory(void)
{
    const char *cache = variable("XDG_CACHE_HOME");
    const char *home = variable("HOME");
    if (cache && g_path_is_absolute(cache))
        return g_build_filename(cache, "pwf", NULL);
    return home && g_path_is_absolute(home) ? g_build_filename(home, ".cache", "pwf", NULL) : NULL;
}

static Environment read_environment(const char *cwd, const char *cache_dir)
{
    return (Environment){
        .cwd = cwd,
        .plan_id = variable("PLAN_ID"),
        .plan_root = variable("PWF_PLAN_ROOT"),
        .project_dir = variable("CLAUDE_PROJECT_DIR"),
        .session_id = variable("PWF_SESSION_ID"),
        .gate_cap = variable("PWF_GATE_CAP"),
        .home = variable("HOME"),
        .cache_dir = cache_dir,
        .disabled = variable_is("PLANNING_DISABLED", "1"),
        .smart_view = variable_is("PWF_INJECT", "smart"),
        .guard_off = variable_is("PWF_PLAN_GUARD", "0"),
        .pretool_always = variable_is("PWF_PRETOOL", "always"),
        .skip_subagents = variable_is("PWF_SKIP_SUBAGENTS", "1"),
    };
}

static int dispatch(Call *call, int argc, char **argv)
{
    int words = 1;
    call->command = command_find(argc, argv, &words);
    if (!call->command && !g_str_equal(argv[0], "__complete"))
        return help_unknown(argc, argv);
    call->argc = argc - words + 1;
    call->argv = argv + words - 1;
    return call->command ? call->command->run(call) : command_complete(call);
}

static int run(Call *call, int argc, char **argv)
{
    if (argc > 0 && g_str_equal(argv[0], "--version")) {
        say("pwf " PWF_VERSION "\n");
        return EXIT_OK;
    }
    if (argc == 0 || call_wants_help(argv[0]) || (argc == 1 && g_str_equal(argv[0], "help")))
        return help_overview();
    if (!g_str_equal(argv[0], "help"))
        return dispatch(call, argc, argv);
    char help[] = "--help";
    memmove(argv, argv + 1, (gsize)(argc - 1) * sizeof *argv);
    argv[argc - 1] = help;
    return dispatch(call, argc, argv);
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* so that a file-size limit is an error that we can report */
    g_autofree char *cwd = store_current_directory();
    g_autofree char *cache_dir = cache_directory();
    Call call = {.env = read_environment(cwd, cache_dir)};
    int status = run(&call, argc - 1, argv + 1);
    return print_finish() || status != EXIT_OK ? status : EXIT_FAILED;
}
