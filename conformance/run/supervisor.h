/*
 * Makes the calling process fit to run a target's processes, for good: it adopts their orphans,
 * hands them no descriptor, ignored signal or odd umask, and loses root's way past file modes.
 * Every child of that process then counts as the target's, so it runs one step at a time.
 */
#pragma once

#include "data/error.h"

bool supervisor_become(GError **error);

/* Kills and reaps every descendant of a process that adopts orphans, whatever its session. */
void supervisor_kill_all(void);
