/* The tests of docs/scenarios.md, "Matches". Each that does not hold is recorded with the judge. */
#pragma once

#include "check/judge.h"

/* For a number or a JSON field: what it must equal is a JSON value. */
void match_value(const Judge *judge, const char *subject, const Node *match, const Node *actual);
void match_number(const Judge *judge, const char *subject, const Node *match, gint64 actual);

/* For output and files: what it must equal is a text. Keys that name no test are passed over. */
void match_text(const Judge *judge, const char *subject, const Node *match, const Node *actual);
