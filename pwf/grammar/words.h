/* The grammar's vocabulary. Every word that it knows is in a table in words.c.
 *
 * Each `words_take_*` looks at the start of `*text`, and on a match moves past it. */
#pragma once

#include "text/span.h"

typedef enum {
    STATE_IN_DOUBT,
    STATE_PENDING,
    STATE_IN_PROGRESS,
    STATE_COMPLETE,
    STATE_COUNT,
} State;

/* The protocol's spelling, and back: STATE_IN_DOUBT for any other text. */
const char *state_name(State state);
State state_from_name(const char *name);

gboolean words_take_phase(Span *text);
gboolean words_take_status_label(Span *text);
/* A whole word or phrase; STATE_IN_DOUBT if there is none. */
State words_take_state(Span *text);
/* An emoji that needs no word beside it. */
State words_take_state_symbol(Span *text);
/* Letters and digits in any script, with inner hyphens and underscores. */
gboolean words_take_word(Span *text);

/* Skips blanks, the ASCII marks in `marks`, and symbols such as emoji. */
Span words_skip_decoration(Span text, const char *marks);
gboolean words_starts_word(Span text);
/* `blocked`, `on hold`: a status, but none that the protocol has. */
gboolean words_starts_other_state(Span text);
