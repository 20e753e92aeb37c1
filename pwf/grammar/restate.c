#include "grammar/restate.h"

/* The depth of the phase's own status lines; deeper ones are its sub-steps'. */
static guint own_depth(const PlacedMarker *markers, guint count)
{
    guint depth = count == 1 ? DEPTH_UNDER_SUBHEADING : DEPTH_UNDER_SUBHEADING - 1;
    for (guint i = 0; i < count; i++)
        if (markers[i].depth > 0)
            depth = MIN(depth, markers[i].depth);
    return depth;
}

GString *restate_phase(Span text, const Phases *phases, const Phase *phase, State state)
{
    GString *out = g_string_sized_new(span_length(text));
    if (phase->marker_count > 0) {
        const PlacedMarker *markers =
            &g_array_index(phases->markers, PlacedMarker, phase->first_marker);
        guint depth = own_depth(markers, phase->marker_count);
        for (guint i = 0; i < phase->marker_count; i++) {
            const Marker *marker = &markers[i].marker;
            if (markers[i].depth > depth || marker->state == state || !span_length(marker->word))
                continue;
            span_append(out, (Span){text.start, marker->word.start});
            g_string_append_printf(out, marker->bare ? "[%s]" : "%s", state_name(state));
            text.start = marker->word.end;
        }
    }
    span_append(out, text);
    return out;
}
