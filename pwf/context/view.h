/* The parts of a plan and of its progress that the model is shown. A view depends on the files'
 * contents alone, so an unchanged plan gives the same bytes and prompt caches hold. */
#pragma once

#include "grammar/phases.h"

typedef struct {
    GString *text;
    gboolean truncated;
} View;

void view_clear(View *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(View, view_clear)

View view_head(Span plan, guint lines);
/* The goal, the active phase and the last decisions. `text` is NULL if the plan lacks that shape.
 */
View view_smart(Span plan, const Phases *phases);
/* The last lines, with the time of day zeroed in each timestamp. */
View view_progress(Span progress);
void view_limit_bytes(View *view, gsize bytes);

/* For a host with a cap. These give valid UTF-8, and measure as such hosts do, in UTF-16 units. */
gsize view_units(Span text);
/* The head of the plan within `units`, and the active phase wherever that stands. */
View view_focused(Span plan, const Phases *phases, guint lines, gsize units);
/* Keeps the end of the view. */
void view_limit_units(View *view, gsize units);

/* Appends the view between the markers that tell the model that it is data. */
void view_frame(GString *out, const char *kind, const View *view);
