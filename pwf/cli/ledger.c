#include "plan/ledger.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/print.h"
#include "plan/layout.h"

/* With no plan and no pin, the ledger lives in the current directory. */
static gboolean has_folder(const Selection *selection)
{
    return selection->has_plan || selection->status == SELECTED_NAMED ||
           selection_is_unplanned(selection);
}

static int append(const Call *call, const LedgerEntry *entry)
{
    g_autoptr(Selection) selection = selection_resolve(&call->env);
    if (!has_folder(selection)) {
        g_autofree char *why = selection_explain(selection, &call->env);
        if (selection->pinned)
            complain("[ledger-append] An explicit PLAN_ID or PWF_PLAN_ROOT did not resolve to a "
                     "plan directory; nothing was written and no other plan was substituted.\n");
        complain("[ledger-append] %s\n", why);
        return EXIT_FAILED;
    }
    g_autoptr(GError) error = NULL;
    guint64 tick = ledger_append(selection, entry, &error);
    if (tick == 0)
        return call_failed("[ledger-append] ", error);
    g_autofree char *path = ledger_path(selection->dir, entry->agent);
    say("[ledger] tick %" G_GUINT64_FORMAT " -> %s (event=%s agent=%s)\n", tick, path, entry->event,
        entry->agent);
    return EXIT_OK;
}

int command_ledger_append(Call *call)
{
    if (call->argc > 1 && call_wants_help(call->argv[1]))
        return help_command(call);
    if (call->argc < 3 || !*call->argv[2])
        return call_misused(call, "[ledger] missing <%s> argument.",
                            call->argc < 2 ? "event" : "summary");
    /* These two go by position, so that a summary may start with a dash. */
    LedgerEntry entry = {.event = call->argv[1], .summary = call->argv[2]};
    call->argc -= 2;
    call->argv += 2;
    g_autofree char *name = NULL;
    g_autofree char *phase = NULL;
    g_autofree char *files = NULL;
    const GOptionEntry options[] = {OPTION_TEXT("agent", &name), OPTION_TEXT("phase", &phase),
                                    OPTION_TEXT("files", &files), G_OPTION_ENTRY_NULL};
    int status = EXIT_OK;
    if (!call_parse(call, options, 0, 0, &status))
        return status;
    if (!ledger_event_is_valid(entry.event)) {
        g_autofree char *shown = text_echo(entry.event);
        complain("[ledger] invalid event '%s' (allowed: " LEDGER_EVENTS ")\n", shown);
        return EXIT_USAGE;
    }
    g_autofree char *agent = ledger_agent_name(name);
    entry.agent = agent;
    entry.phase = phase;
    entry.files = files;
    return append(call, &entry);
}

static GString *summarise(const Selection *selection)
{
    if (selection->by_path && store_target(selection->dir).kind != KIND_DIRECTORY)
        return ledger_unavailable("plan dir argument does not exist");
    if (selection->status == SELECTED_AMBIGUOUS)
        return ledger_unavailable("multiple plans are available; set PLAN_ID");
    if (!selection->by_path && !has_folder(selection))
        return ledger_unavailable("explicit PLAN_ID or PWF_PLAN_ROOT did not resolve");
    g_autoptr(Document) plan = store_read(selection->file, PLAN_LIMIT, NULL);
    g_autoptr(Phases) phases = phases_parse(plan ? plan->text : span_of(""));
    return ledger_summary(selection->dir, plan || !selection->has_plan ? phases : NULL);
}

int command_ledger_summary(Call *call)
{
    int status = EXIT_OK;
    if (!call_parse(call, NULL, 0, 1, &status))
        return status;
    g_autofree char *file =
        call->argc > 1 && *call->argv[1] ? path_in(call->argv[1], PLAN_FILE) : NULL;
    g_autoptr(Selection) selection =
        file ? selection_of_file(&call->env, file) : selection_resolve(&call->env);
    g_autoptr(GString) summary = summarise(selection);
    say_bytes(summary);
    return EXIT_OK;
}
