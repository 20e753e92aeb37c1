/* Writes every report of a run. */
#pragma once

#include "report/results.h"

/*
 * Makes `directory` if need be and writes gate.json, junit.xml, results.tap, summary.md,
 * compatibility.md and index.html into it, each whole or not at all. On failure `error` names the
 * file and the cause, and no gate.json of an earlier run is left to be mistaken for this one's.
 */
bool reports_write(const Results *results, const char *directory, GError **error);
