/* The report formats besides gate.json. Each returns a whole file's text, which the caller owns. */
#pragma once

#include "report/results.h"

/* A suite per target. Known failures and unsupported scenarios are `skipped`, each with its type.
 */
char *junit_format(const Results *results);

/* TAP 13. A known failure is `not ok # TODO`; an unsupported scenario is `# SKIP`. */
char *tap_format(const Results *results);

/* For a CI job's summary, and always under the 1 MiB that GitHub allows one. */
char *markdown_format_summary(const Results *results);

/* Requirement by implementation. The same verdicts always give the same bytes. */
char *markdown_format_compatibility(const Results *results);

/* One page that needs no other file and no network. */
char *html_format(const Results *results);
