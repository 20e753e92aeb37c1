/* The command table, and the function behind each row. Each gives the exit status. */
#pragma once

#include "cli/call.h"
#include "plan/archive.h"
#include "plan/inventory.h"

/* Ends with a row that has no `run`. */
extern const Command commands[];
/* The command whose name starts `argv`, or NULL. If there is one, `words` is its name's length. */
const Command *command_find(int argc, char **argv, int *words);

int command_init(Call *call);
int command_status(Call *call);
int command_phase(Call *call);
int command_finish(Call *call);
int command_check(Call *call);
int command_attest(Call *call);
int command_ledger_append(Call *call);
int command_ledger_summary(Call *call);
int command_list(Call *call);
int command_use(Call *call);
int command_resolve(Call *call);
int command_archive(Call *call);
int command_restore(Call *call);
int command_install(Call *call);
int command_uninstall(Call *call);
int command_doctor(Call *call);
int command_hook(Call *call);
int command_inject(Call *call);
int command_script(Call *call);
int script_gate_stop(Call *call);
int script_set_active_plan(Call *call);
int script_skill_hook(Call *call);
/* `pwf __complete` is for the shells alone, so it has no row. */
int command_complete(Call *call);

/* set-active-plan is four commands in one; these are their parts after parsing. */
int list_text(const Call *call, gboolean archived);
int list_json(const Call *call, const InventoryPage *page);
/* Reads the value of a paging option. It gives the refusal, or NULL. */
const char *list_read_bound(const char *text, guint *bound);
int use_plan(const Call *call, const char *id);
/* Prints the line that pins a terminal to the plan. */
void use_say_pin(const Call *call, const char *id);
int move_plan(const Call *call, Direction direction, const char *id, gboolean apply);
/* "1/3 complete, 1 in_progress, 1 pending", or NULL on failure. `done` may be NULL. */
char *list_counts(const char *plan_file, gboolean *done, GError **error);
