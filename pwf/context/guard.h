/* The regression guard: notices when a plan has lost finished work since the hooks last read it. */
#pragma once

#include "plan/plan.h"

/* Remembers the plan's progress, and appends the warning if it is less than last time. */
void guard_check(GString *out, Plan *plan, const Environment *env);
