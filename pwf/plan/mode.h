/* The tokens of `.mode`. The project's own `.mode` is a floor: a named plan can add to its
 * strictness, but cannot take any away. */
#pragma once

#include "plan/selection.h"

typedef struct {
    gboolean gated;
    gboolean autonomous; /* also whenever gated */
    gboolean smart_view;
    gboolean guard_off;
} Mode;

Mode mode_of_directory(const char *dir);
Mode mode_of_plan(const Selection *selection);
