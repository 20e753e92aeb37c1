/* Starts processes, each in a session of its own, with a pipe for each standard stream. */
#pragma once

#include "run/process.h"

typedef struct {
    Process *process;
    pid_t pid;  /* 0 if it never started, or once it is reaped */
    int fds[3]; /* our ends of stdin, stdout and stderr, not blocking; -1 once closed */
} Child;

/*
 * Fills in `pid` and `fds`. Several children are held until all are ready, and then let go at once.
 * One that cannot start gets a fault.
 */
void spawn_together(Child *children, unsigned count);

/* Closes `*fd` unless it is -1 already. */
void spawn_close(int *fd);
