#include "cli/help.h"

#include "cli/commands.h"
#include "cli/print.h"

#include <string.h>

int help_overview(void)
{
    say("pwf keeps a coding agent's plan in Markdown files, so that it survives /clear.\n\n"
        "Usage: pwf COMMAND [ARGUMENTS]\n\nCommands:\n");
    for (const Command *command = commands; command->run; command++)
        if (command->name)
            say("  %-15s %s\n", command->name, command->summary);
    say("\nA first plan:\n"
        "  pwf install --hooks --yes     connect Claude Code in this project\n"
        "  pwf init --gated Fix login    make a plan that must be finished\n"
        "  pwf attest                    after each edit of task_plan.md\n"
        "  pwf finish 1                  complete a phase, and start the next\n"
        "  pwf status                    see where it stands\n"
        "  pwf archive ID --yes          put it away; pwf list shows the ID\n"
        "\nEnvironment:\n"
        "  PLAN_ID              the named plan to use, where there are several\n"
        "  PWF_PLAN_ROOT        the project to use, as an absolute path\n"
        "  PLANNING_DISABLED=1  silence the hooks and the check\n"
        "  PWF_GATE_CAP         the most stops that the gate blocks (default 20)\n"
        "\nRun pwf COMMAND --help for its options, and pwf --version for the version.\n");
    return EXIT_OK;
}

char *help_usage(const Call *call)
{
    const Command *command = call->command;
    g_autofree char *name =
        call->env.form == FORM_NATIVE
            ? g_strconcat("pwf ", command->name, NULL)
            : g_strconcat(command->script, call_spell(call, "", ".sh", ".ps1"), NULL);
    return g_strchomp(g_strconcat(name, " ", command->usage, NULL));
}

int help_command(const Call *call)
{
    const Command *command = call->command;
    g_autofree char *usage = help_usage(call);
    say("Usage: %s\n\n%s.\n\n%s\n", usage, command->summary, command->details);
    if (call->env.form == FORM_POWERSHELL)
        say("\nIn PowerShell, an option such as --plan-dir is spelled -PlanDir.\n");
    if (call->env.form == FORM_NATIVE)
        say("\nExample:\n  %s\n", command->example);
    return EXIT_OK;
}

/* Edits from one word to the other, a swap of neighbours being one. Both are short. */
static guint distance(const char *one, const char *two, guint allowed)
{
    while (*one && *one == *two) {
        one++;
        two++;
    }
    if (!*one || !*two)
        return (guint)(strlen(one) + strlen(two));
    if (allowed == 0)
        return 1;
    guint best = MIN(distance(one + 1, two, allowed - 1), distance(one, two + 1, allowed - 1));
    best = MIN(best, distance(one + 1, two + 1, allowed - 1));
    if (one[0] == two[1] && one[1] == two[0])
        best = MIN(best, distance(one + 2, two + 2, allowed - 1));
    return best + 1;
}

static const char *nearest_command(const char *word)
{
    static const char *const synonyms[][2] = {
        {"done", "finish"}, {"complete", "finish"}, {"next", "finish"}, {"new", "init"},
        {"create", "init"}, {"ls", "list"},         {"show", "status"}, {"switch", "use"}};
    for (gsize i = 0; i < G_N_ELEMENTS(synonyms); i++)
        if (g_str_equal(word, synonyms[i][0]))
            return synonyms[i][1];
    const guint allowed = strlen(word) > 3 ? 2 : 1;
    const char *nearest = NULL;
    guint best = allowed + 1;
    for (const Command *command = commands; command->run; command++) {
        if (!command->name)
            continue;
        g_autofree char *first = g_strndup(command->name, strcspn(command->name, " "));
        gboolean meant = (*word && g_str_has_prefix(first, word)) ||
                         (command->script && g_str_has_prefix(word, command->script));
        guint edits = meant ? 0 : distance(word, first, allowed);
        if (edits < best) {
            best = edits;
            nearest = command->name;
        }
    }
    return nearest;
}

int help_unknown(int argc, char **argv)
{
    g_autofree char *shown = text_echo(argv[0]);
    g_autofree char *group = g_strconcat(shown, " ", NULL);
    g_autoptr(GString) members = g_string_new(NULL);
    for (const Command *command = commands; command->run; command++)
        if (command->name && g_str_has_prefix(command->name, group))
            g_string_append_printf(members, "Usage: pwf %s %s\n  %s.\n  Example: %s\n",
                                   command->name, command->usage, command->summary,
                                   command->example);
    if (members->len > 0 && argc > 1 && call_wants_help(argv[1])) {
        say_bytes(members);
        return EXIT_OK;
    }
    if (members->len > 0) {
        g_autofree char *second = text_echo(argc > 1 ? argv[1] : "");
        complain("Error: '%s' is no %s command. Did you mean one of these?\n%s", second, shown,
                 members->str);
        return EXIT_USAGE;
    }
    const char *nearest = nearest_command(shown);
    complain("Error: unknown command '%s'.", shown);
    if (nearest)
        complain(" Did you mean 'pwf %s'?", nearest);
    complain("\nRun pwf --help for the commands.\n");
    return EXIT_USAGE;
}
