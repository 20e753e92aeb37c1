/* Reads the forms in which one line states a phase's status. Spans point into the text given. */
#pragma once

#include "grammar/words.h"

typedef enum {
    DOUBT_NONE,
    DOUBT_NO_STATUS,
    DOUBT_UNKNOWN_WORD,
    DOUBT_QUALIFIED,
    DOUBT_DISAGREEMENT,
} Doubt;

typedef struct {
    Span word; /* what an edit replaces */
    State state;
    Doubt doubt;
    gboolean bare; /* a symbol on a heading: a word in its place needs brackets */
} Marker;

/* `Status: complete` in any punctuation, or `[complete]` alone. `text` is past any bullet. */
gboolean marker_in_body(Span text, Marker *marker);
/* The next `[complete]` in `*title`, which moves past it. */
gboolean marker_next_in_heading(Span *title, Marker *marker);
/* `✅`, `(pending)` or `- done` at the end of a heading. `title` is what follows the label. */
gboolean marker_ending_heading(Span title, Marker *marker);
