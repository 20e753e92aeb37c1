#include "cli/commands.h"

#include "plan/ledger.h"

#define YES "  --yes  Apply it. Without this you get a preview, and nothing changes."
#define GLOBAL "  --global  Act on your home directory, not on the current project."

// clang-format off
const Command commands[] = {
    {"init", "init-session", command_init, EXIT_FAILED,
     "[NAME...] [--gated] [--autonomous] [--template T] [--plan-dir]",
     "Create a plan: task_plan.md, findings.md and progress.md",
     "With a name the plan goes in .planning/DATE-NAME/; without one, here.\n\n"
     "  --gated           As --autonomous, and refuse a stop during a phase.\n"
     "  --autonomous      Attest the plan, and inject it only while it is as attested.\n"
     "  -t, --template T  default or analytics.\n"
     "  --plan-dir        Make a named plan, though no name is given.",
     "pwf init --gated Fix login"},
    {"status", NULL, command_status, EXIT_USAGE,
     "[--json]",
     "Show progress, the next step, and what the gate would do",
     "  --json  One JSON object, for programs.",
     "pwf status"},
    {"finish", NULL, command_finish, EXIT_USAGE,
     "N",
     "Complete the phase in progress, and start the next",
     "One edit does both, so the gate has no gap. A retry changes nothing.",
     "pwf finish 1"},
    {"phase", "phase-status", command_phase, EXIT_FAILED,
     "N pending|in_progress|complete",
     "Set one phase's status",
     "N is the phase's label, such as 2, 2.5 or B. Only the status word changes,\n"
     "and a valid attestation stays valid.",
     "pwf phase 2 in_progress"},
    {"check", "check-complete", command_check, EXIT_USAGE,
     "[FILE] [--gate] [--validate]",
     "Say whether all phases are complete",
     "  --gate      Act as a Stop hook: read its payload on stdin, and print a JSON\n"
     "              decision if a gated plan has a phase in progress.\n"
     "  --validate  Exit 1 unless each phase has one clear status.",
     "echo '{}' | pwf check --gate"},
    {"attest", "attest-plan", command_attest, EXIT_USAGE,
     "[--show | --clear] [--target T]",
     "Approve the plan as it now stands",
     "Hooks refuse to inject an attested plan that has changed, so run this after\n"
     "you edit task_plan.md.\n\n"
     "  --show      Print the recorded hash.\n"
     "  --clear     Remove it.\n"
     "  --target T  Act on this plan ID, or on root, whatever is selected.",
     "pwf attest"},
    {"ledger append", "ledger-append", command_ledger_append, EXIT_USAGE,
     "EVENT SUMMARY [--agent NAME] [--phase N] [--files A,B]",
     "Record an event in the plan's ledger",
     "EVENT is one of: " LEDGER_EVENTS ".\n"
     "SUMMARY is cut at 200 characters. The gate counts each entry as progress.\n\n"
     "  --agent NAME  Whose ledger. The default is main.\n"
     "  --phase N     The phase that it concerns.\n"
     "  --files A,B   The files that it concerns.",
     "pwf ledger append progress 'Parser passes its tests' --phase 3"},
    {"ledger summary", "ledger-summary", command_ledger_summary, EXIT_USAGE,
     "[PLAN_DIR]",
     "Summarise the plan's ledgers",
     "It gives the counts and each agent's last event, but no entry's text.",
     "pwf ledger summary"},
    {"list", NULL, command_list, EXIT_FAILED,
     "[--json] [--archived] [--limit N] [--offset N] [--ascii]",
     "List the plans in the current directory",
     "  --archived  List the archived plans instead.\n"
     "  --json      One page of the inventory, of at most 16 KiB.\n"
     "  --limit N   With --json: plans on the page, from 1 to 100 (default 20).\n"
     "  --offset N  With --json: where to start; pass the last page's next_offset.\n"
     "  --ascii     With --json: escape every character that is not ASCII.",
     "pwf list --json --limit 10"},
    {"use", NULL, command_use, EXIT_FAILED,
     "[ID]",
     "Show or set the shared default plan",
     "With several named plans, each session must still set PLAN_ID.",
     "pwf use 2027-01-15-fix-login"},
    {"resolve", "resolve-plan-dir", command_resolve, EXIT_USAGE,
     "[--check-ambiguity] [PLANNING_DIR]",
     "Print the folder of the selected named plan",
     "It prints nothing for a root plan, or where none is selected.\n\n"
     "  --check-ambiguity  Print PWF_PLAN_AMBIGUOUS_V1 if several plans need PLAN_ID.",
     "cat \"$(pwf resolve)/task_plan.md\""},
    {"archive", NULL, command_archive, EXIT_FAILED,
     "ID [--yes]",
     "Move a named plan into .planning/.archive",
     YES,
     "pwf archive 2027-01-15-fix-login --yes"},
    {"restore", NULL, command_restore, EXIT_FAILED,
     "ID [--yes]",
     "Bring an archived plan back",
     YES,
     "pwf restore 2027-01-15-fix-login --yes"},
    {"install", NULL, command_install, EXIT_USAGE,
     "[--global] [--force] [--hooks [--yes]]",
     "Install the skills for Claude Code, and if asked the hooks",
     GLOBAL "\n"
     "  --force   Replace files that install did not write, or that were edited.\n"
     "  --hooks   Also register pwf hook in .claude/settings.json. Alone, a preview.\n"
     "  --yes     With --hooks: apply it.",
     "pwf install --hooks --yes"},
    {"uninstall", NULL, command_uninstall, EXIT_USAGE,
     "[--global]",
     "Remove what install wrote",
     "Plans, edited files and other settings stay.\n\n" GLOBAL,
     "pwf uninstall"},
    {"doctor", "plan-doctor", command_doctor, EXIT_USAGE,
     "[--json]",
     "Explain why the hooks or the gate do what they do",
     "It names a remedy for each fault. pwf doctor exits 1 if it finds one.\n\n"
     "  --json  One JSON object, for programs.",
     "pwf doctor"},
    {"hook", NULL, command_hook, EXIT_OK,
     "",
     "Answer an agent host's event",
     "The event is the hook_event_name of the JSON on stdin. It always exits 0.",
     "echo '{\"hook_event_name\":\"Stop\"}' | pwf hook"},
    {"inject", "inject-plan", command_inject, EXIT_USAGE,
     "[--context=C]",
     "Print the plan as a hook would give it to the model",
     "  --context=C  userprompt (default), pretool, precompact, preflight or validate.",
     "pwf inject --context=userprompt"},
    {"script", NULL, command_script, EXIT_USAGE,
     "[--ascii] NAME [ARGUMENTS]",
     "Act as one of the planning-with-files scripts",
     "The installed launchers call this. The arguments are those of the sh script.\n\n"
     "  --ascii  Escape every character of the JSON inventory that is not ASCII.",
     "pwf script set-active-plan.sh --list"},
    {NULL, "set-active-plan", script_set_active_plan, EXIT_FAILED,
     "[PLAN_ID | --list | --verify-root | --archive ID | --restore ID]",
     "Select, list, archive and restore plans",
     "  --list [--archived]\n"
     "  --list --json [--archived] [--limit N] [--offset N]\n"
     "  --archive ID [--yes]\n"
     "  --restore ID [--yes]",
     NULL},
    {NULL, "gate-stop", script_gate_stop, EXIT_OK,
     "",
     "Act as a Stop hook",
     "The same as check-complete --gate.",
     NULL},
    {NULL, "skill-hook", script_skill_hook, EXIT_OK,
     "--event=E",
     "Answer an agent host's event",
     "  --event=E  userprompt, pretool, posttool, precompact or stop.",
     NULL},
    {0},
};
// clang-format on

/* How many words of `argv` spell the command's name: 0, 1 or 2. */
static int words_matched(const Command *command, int argc, char **argv)
{
    const char *name = command->name;
    gsize first = name ? strcspn(name, " ") : 0;
    if (!name || strncmp(argv[0], name, first) != 0 || argv[0][first] != '\0')
        return 0;
    if (!name[first])
        return 1;
    return argc > 1 && g_str_equal(argv[1], name + first + 1) ? 2 : 0;
}

const Command *command_find(int argc, char **argv, int *words)
{
    for (const Command *command = commands; command->run; command++) {
        int matched = words_matched(command, argc, argv);
        if (matched > 0) {
            *words = matched;
            return command;
        }
    }
    return NULL;
}
