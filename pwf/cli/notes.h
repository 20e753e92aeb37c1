/* What a user should hear beside a command's own output. A note goes to stderr, and is left out
 * where it does not apply. */
#pragma once

#include "cli/call.h"
#include "plan/plan.h"

/* That the current directory has several named plans, so the shared default selects none. */
void note_several_plans(const Call *call);
/* That hooks withhold the plan until it is attested, or that its gate stands open between two
 * phases. The scripts say neither. */
void note_plan_state(const Call *call, Standing standing);
/* The project above, for a native command that acts on the current directory alone; else NULL. The
 * caller frees it. */
char *note_project_above(const Call *call);
