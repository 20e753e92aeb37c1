/* The parts of a plan, other than its phases, that summaries show. Spans point into the text, and
 * are empty where the plan has no such part. */
#pragma once

#include "text/span.h"

enum {
    OUTLINE_DECISIONS = 3
};

typedef struct {
    Span title_line;
    Span title;
    Span next_step; /* from the last paragraph under "## Next Step": advice may stand above it */
    GArray *brief;  /* Span: each line of the Goal, Next Step and Current Phase sections */
    gboolean has_phases_section;
    GArray *decisions; /* Span: each line of the Decisions Made table */
} Outline;

Outline outline_parse(Span text);
void outline_clear(Outline *outline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outline, outline_clear)
