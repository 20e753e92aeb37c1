/* A scenario's globs: `*` stays within a name, `**` crosses directories, all else is literal. */
#pragma once

#include "check/judge.h"

/* A regex for absolute paths, as raw bytes. NULL, with the failure recorded, for a bad variable. */
GRegex *glob_compile(const Judge *judge, const Node *glob);
