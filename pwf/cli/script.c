/* Upstream's script names, and the argument forms that no native command shares. */
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/print.h"
#include "plan/pointer.h"

#include <string.h>

int command_script(Call *call)
{
    call->ascii = call->argc > 1 && g_str_equal(call->argv[1], "--ascii");
    int name_index = call->ascii ? 2 : 1;
    if (call->argc <= name_index)
        return call_misused(call, "A script's name is missing.");
    const char *name = call->argv[name_index];
    if (call_wants_help(name))
        return help_command(call);
    for (const Command *command = commands; command->run; command++) {
        if (!command->script || !g_str_has_prefix(name, command->script))
            continue;
        const char *extension = name + strlen(command->script);
        if (*extension && !g_str_equal(extension, ".sh") && !g_str_equal(extension, ".ps1"))
            continue;
        call->env.form = g_str_equal(extension, ".ps1") ? FORM_POWERSHELL : FORM_SH;
        call->command = command;
        call->argc -= name_index;
        call->argv += name_index;
        return command->run(call);
    }
    g_autofree char *shown = text_echo(name);
    return call_misused(call, "Unknown script: %s", shown);
}

G_GNUC_PRINTF(1, 2) static int refuse(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    complain("Error: %s\n", message);
    return EXIT_FAILED;
}

static int list_json_form(const Call *call, int argc, char **argv)
{
    InventoryPage page = {.limit = INVENTORY_DEFAULT_LIMIT, .ascii = call->ascii};
    for (int i = 0; i < argc; i++) {
        const char *option = argv[i];
        if (g_str_equal(option, "--archived")) {
            page.archived = TRUE;
            continue;
        }
        guint bound = 0;
        const char *refusal = list_read_bound(++i < argc ? argv[i] : NULL, &bound);
        if (refusal)
            return refuse("%s", refusal);
        if (g_str_equal(option, "--limit"))
            page.limit = bound;
        else if (g_str_equal(option, "--offset"))
            page.offset = bound;
        else
            return refuse("unknown JSON listing option.");
    }
    return list_json(call, &page);
}

static int move_form(const Call *call, Direction direction, int argc, char **argv)
{
    if (argc < 2 || !argv[1][0] || argv[1][0] == '-')
        return refuse("%s needs a plan ID: %s <id> [--yes]", argv[0], argv[0]);
    if (argc > 3 || (argc == 3 && !g_str_equal(argv[2], "--yes")))
        return refuse("%s takes a plan ID and optionally --yes, nothing else.", argv[0]);
    return move_plan(call, direction, argv[1], argc == 3);
}

static int verify_root(const Call *call)
{
    g_autoptr(GError) error = NULL;
    return pointer_verify(call->env.cwd, &error) ? EXIT_OK : call_failed("Error: ", error);
}

int script_set_active_plan(Call *call)
{
    int argc = call->argc - 1;
    char **argv = call->argv + 1;
    const char *first = argc > 0 ? argv[0] : "";
    const char *second = argc > 1 ? argv[1] : "";
    gboolean list = g_str_equal(first, "--list") || g_str_equal(first, "-l");
    if (list && g_str_equal(second, "--json"))
        return list_json_form(call, argc - 2, argv + 2);
    if (list && g_str_equal(second, "--archived"))
        return argc == 2 ? list_text(call, TRUE)
                         : refuse("--list --archived takes no other option; JSON is --list --json "
                                  "--archived.");
    if (g_str_equal(first, "--archive"))
        return move_form(call, MOVE_ARCHIVE, argc, argv);
    if (g_str_equal(first, "--restore"))
        return move_form(call, MOVE_RESTORE, argc, argv);
    if (argc > 1)
        return refuse("list plans, verify the root, or set PLAN_ID in separate calls.");
    if (list)
        return list_text(call, FALSE);
    if (g_str_equal(first, "--yes") || g_str_equal(first, "--archived"))
        return refuse("%s is only valid with --archive, --restore, or --list.", first);
    if (g_str_equal(first, "--verify-root"))
        return verify_root(call);
    return call_wants_help(first) ? help_command(call) : use_plan(call, *first ? first : NULL);
}
