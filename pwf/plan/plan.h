/* A plan as it stood at one moment: its text, mode and attestation. Phases and the hash are worked
 * out on first use, since most hook events need only one of them. */
#pragma once

#include "grammar/phases.h"
#include "plan/mode.h"
#include "store/read.h"
#include "store/write.h"

#define PLAN_LIMIT (16 * MIB)

typedef enum {
    ATTESTATION_NONE,
    ATTESTATION_MISSING, /* none, though the mode requires one */
    ATTESTATION_VALID,
    ATTESTATION_TAMPERED,
} Attestation;

typedef struct {
    const Selection *selection; /* borrowed */
    Document *document;
    Mode mode;
    char *attested; /* the recorded hash, or NULL */
    char *hash;     /* use plan_hash */
    Phases *phases; /* use plan_phases */
} Plan;

/* Waits for any edit to finish, so that the plan and its attestation are of one moment. */
Plan *plan_read(const Selection *selection, GError **error);
/* The same, for a caller that holds plan_lock's writer. */
Plan *plan_read_locked(const Selection *selection, GError **error);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* The writer for the plan's folder. It first completes an edit that a kill cut short. */
Writer *plan_lock(const Selection *selection, GError **error);

const Phases *plan_phases(Plan *plan);
const char *plan_hash(Plan *plan);
Attestation plan_attestation(Plan *plan);
/* Hooks give a refusal in place of a plan that is tampered, or lacks a required attestation. */
gboolean plan_is_withheld(Plan *plan);

/* What a user who has just changed a plan should hear. */
typedef struct {
    gboolean withheld;
    gboolean gate_gap; /* it is gated and unfinished, but no phase is in progress */
} Standing;

/* `phases` may be those after an edit, which leaves the rest as it was. */
Standing plan_standing(Plan *plan, const Phases *phases);
/* The caller frees it. */
char *plan_attestation_path(const Selection *selection);
/* The contents of the attestation file for these bytes. The caller frees it. */
char *plan_attestation_for(Span bytes);
