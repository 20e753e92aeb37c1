#include "cli/call.h"

#include "cli/help.h"
#include "cli/print.h"
#include "store/error.h"

#include <string.h>

gboolean call_wants_help(const char *argument)
{
    return g_str_equal(argument, "--help") || g_str_equal(argument, "-h") ||
           g_str_equal(argument, "-Help");
}

static gboolean take_options(Call *call, const GOptionEntry *options, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_add_main_entries(context, options, NULL);
    return g_option_context_parse(context, &call->argc, &call->argv, error);
}

/* Settles the options that are left, which are help, `--`, or unknown. */
static gboolean check_leftovers(Call *call, int *status)
{
    for (int i = 1; i < call->argc; i++) {
        const char *word = call->argv[i];
        if (g_str_equal(word, "--")) {
            memmove(&call->argv[i], &call->argv[i + 1], (gsize)(--call->argc - i) * sizeof(char *));
            break;
        }
        if (word[0] != '-')
            continue;
        g_autofree char *shown = text_echo(word);
        *status = call_wants_help(word) ? help_command(call)
                                        : call_misused(call, "Unknown option: %s", shown);
        return FALSE;
    }
    return TRUE;
}

gboolean call_parse(Call *call, const GOptionEntry *options, int least, int most, int *status)
{
    g_autoptr(GError) error = NULL;
    if (options && call->argc > 1 && !take_options(call, options, &error)) {
        *status = call_misused(call, "%s", error->message);
        return FALSE;
    }
    if (!check_leftovers(call, status))
        return FALSE;
    int words = call->argc - 1;
    g_autofree char *extra = words > most ? text_echo(call->argv[most + 1]) : NULL;
    if (extra)
        *status = call_misused(call, "Unexpected argument: %s", extra);
    else if (words < least)
        *status = call_misused(call, "An argument is missing.");
    return words >= least && words <= most;
}

int call_misused(const Call *call, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *usage = help_usage(call);
    complain("%s\nUsage: %s\n", message, usage);
    return call->command->usage_status;
}

int call_failed(const char *prefix, const GError *error)
{
    complain("%s%s\n", prefix, error->message);
    return g_error_matches(error, PWF_ERROR, PWF_ERROR_BUSY) ? EXIT_BUSY : EXIT_FAILED;
}

const char *call_spell(const Call *call, const char *native, const char *sh, const char *powershell)
{
    return call->env.form == FORM_NATIVE ? native : call->env.form == FORM_SH ? sh : powershell;
}
