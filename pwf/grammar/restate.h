/* Changes a phase's status in a plan's text, and no other byte. */
#pragma once

#include "grammar/phases.h"

/* The text with `phase` in `state`. A sub-step's status is left alone, so the phase may still read
 * otherwise: parse the result to know. */
GString *restate_phase(Span text, const Phases *phases, const Phase *phase, State state);
