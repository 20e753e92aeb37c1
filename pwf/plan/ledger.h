/* The run ledger: one JSON line for each event, in a file for each agent. */
#pragma once

#include "plan/plan.h"

#define LEDGER_EVENTS "progress phase_complete error gate_block attest note"

typedef struct {
    const char *event;
    const char *summary;
    const char *agent; /* from ledger_agent_name */
    const char *phase;
    const char *files; /* separated by commas */
} LedgerEntry;

gboolean ledger_event_is_valid(const char *event);
/* The name as it can stand in a file name. The caller frees both results. */
char *ledger_agent_name(const char *name);
char *ledger_path(const char *dir, const char *agent);

/* The entry as a line, `time` being in Unix seconds. */
GString *ledger_format(const LedgerEntry *entry, guint64 tick, gint64 time);
/* Gives the entry's tick, or 0 on failure. It reads only the end of each ledger. */
guint64 ledger_append(const Selection *selection, const LedgerEntry *entry, GError **error);

/* Lines in all of the folder's ledgers: the gate's measure of progress. */
guint64 ledger_count_lines(const char *dir);
/* Whether any ledger in the folder is a link, whose target a summary would disclose. */
gboolean ledger_has_link(const char *dir);
/* `phases` is NULL for a plan that cannot be read. */
GString *ledger_summary(const char *dir, const Phases *phases);
GString *ledger_unavailable(const char *cause);
