/* The one phase grammar, which every command uses. conformance/spec/grammar.md defines it.
 * Parsing cannot fail. Spans point into the text, which must outlive the result. */
#pragma once

#include "grammar/marker.h"

typedef struct {
    Marker marker;
    guint line;
    guint depth; /* 0 on the heading; more for a line that may be a sub-step's */
} PlacedMarker;

enum {
    DEPTH_UNDER_SUBHEADING = 1 << 24
};

typedef struct {
    Span section; /* from the start of the heading's line to the start of whatever ends it */
    Span heading; /* without the #s */
    Span label;   /* "2.5" in "Phase 2.5" */
    guint line;
    guint level;
    State state; /* never complete or pending while in doubt */
    Doubt doubt;
    guint doubt_line;
    guint open_boxes;
    guint first_marker; /* in Phases.markers */
    guint marker_count;
} Phase;

typedef struct {
    GArray *list;    /* Phase */
    GArray *markers; /* PlacedMarker */
    guint count[STATE_COUNT];
    guint doubts;
    guint checked_boxes;      /* in the whole plan */
    guint broken_line;        /* 0 unless the structure is broken */
    const char *broken_cause; /* with its remedy */
} Phases;

Phases *phases_parse(Span text);
void phases_free(Phases *phases);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Phases, phases_free)

static inline guint phases_total(const Phases *phases)
{
    return phases->list->len;
}

static inline const Phase *phases_at(const Phases *phases, guint index)
{
    return &g_array_index(phases->list, Phase, index);
}

/* The first phase in `state` at or after index `from`, or NULL. */
const Phase *phases_first(const Phases *phases, State state, guint from);
/* The phase to work on: the first in progress, else the first pending, or NULL. */
const Phase *phases_current(const Phases *phases);
/* There are phases, and nothing is broken or in doubt. */
gboolean phases_well_formed(const Phases *phases);
gboolean phases_all_complete(const Phases *phases);
/* A "PATH:LINE: cause; remedy" string for each of the first few problems. No plan text is in them.
 */
GPtrArray *phases_problems(const Phases *phases, const char *path);
/* "Phase 2", safe to show even from a plan that is not trusted. */
char *phases_number(const Phases *phases, const Phase *phase);
/* The heading as one printable line. */
char *phase_heading(const Phase *phase);

/* What the grammar looks for, to say when it found nothing. */
#define PHASES_EXPECTED "headings such as '### Phase 1: Title', each with '- **Status:** pending'"
