/* The `json` and `jsonl` expectations. */
#pragma once

#include "check/judge.h"

/* Judges `text` by whichever of the two keys `expect` has. `source` names it: stdout, or a file. */
void fields_check(const Judge *judge, const char *source, const Node *expect, const Node *text);
