/*
 * Why a scenario did not pass, in the words that the terminal, JUnit, TAP and Markdown all use.
 * Results are owned by the caller, and hold no control character but LF.
 */
#pragma once

#include "report/results.h"

/* One line. */
char *explain_briefly(const ScenarioResult *scenario);

/*
 * Whole lines: the requirements, the step, its command, each mismatch, the output and how to rerun.
 * A line of quoted text starts with "- " (expected), "+ " (actual) or "| ", so that none can pass
 * for one of the lab's own, or for a command to a CI system.
 */
char *explain_fully(const Results *results, const ScenarioResult *scenario);

/* Such as "1 failed, 2 known, 3 unsupported": the counts other than passes and zeros. */
char *explain_misses(const unsigned of[STATUS_COUNT]);
