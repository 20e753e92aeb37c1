/* The completion check: what to tell an agent that wants to stop.
 *
 * Call check_open, then check_gate if the gate was asked for, then read the three texts. */
#pragma once

#include "plan/plan.h"

typedef struct {
    Plan *plan;        /* NULL if there is none, or it cannot be read */
    GString *advice;   /* lines for stdout */
    GString *warnings; /* lines for stderr */
    char *block;       /* the reason; where set, it replaces the advice */
} Check;

/* `at_stop` leaves out the advice that would only nag: that all is done, or that no plan exists. */
Check *check_open(const Selection *selection, const Environment *env, gboolean at_stop);
void check_free(Check *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Check, check_free)

/* Whether check_gate's answer can depend on the hook payload, and so stdin is worth waiting for. */
gboolean check_is_gated(const Check *check);
void check_gate(Check *check, const Environment *env, gboolean hook_active);
/* Lets the stop through, giving `cause` as the reason. */
void check_allow(Check *check, const char *cause);

/* Whether the plan is gated and unfinished. */
gboolean check_needs_gate(const Selection *selection);
/* An unfinished gated plan that this selection keeps the gate from seeing, as a sentence with its
 * remedy, or NULL. The caller frees it. */
char *check_lost_gate(const Selection *selection, const Environment *env);
