/* Whether a session may be shown the selected plan at all. */
#pragma once

#include "plan/selection.h"

typedef enum {
    ADMITTED,
    REFUSED_NO_PLAN,
    REFUSED_BAD_ROOT,
    REFUSED_BAD_ID,
    REFUSED_AMBIGUOUS,
    REFUSED_LINKED_PLAN,
    REFUSED_NOT_ATTACHED,
    REFUSED_NESTED,
} AdmissionStatus;

typedef struct {
    AdmissionStatus status;
    char *notice; /* the protocol's line for the model, or NULL where it keeps silent */
} Admission;

Admission admission_check(const Selection *selection, const Environment *env);
void admission_clear(Admission *admission);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Admission, admission_clear)

/* A path in the project as notices spell it: relative, unless the project is elsewhere. */
char *admission_spell_path(const Selection *selection, const Environment *env, const char *path);
