/* Changes phases' statuses on disk. One edit is whole or absent; it carries a valid attestation
 * forward, and completing a phase resets the gate's count of blocks. */
#pragma once

#include "plan/plan.h"

gboolean edit_set_status(const Selection *selection, const char *label, State state,
                         Standing *standing, GError **error);

typedef struct {
    gboolean changed; /* FALSE if the phase was already complete */
    char *started;    /* the label of the phase that was started, or NULL; the caller frees it */
    Standing standing;
} Finished;

/* Completes the phase, which must be in progress, and starts the next pending one. */
gboolean edit_finish(const Selection *selection, const char *label, Finished *finished,
                     GError **error);
