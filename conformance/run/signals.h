/*
 * Turns the signals that matter into events on a descriptor, so that a poll loop can wait for them
 * and clean up before it ends. It acts on the whole process, which must have one thread. A forked
 * child reads its own signals through the same descriptor.
 */
#pragma once

#include <signal.h>

typedef struct {
    int fd;
    int interrupt; /* the signal that asked the process to end, or 0 */
    sigset_t before;
} Signals;

void signals_open(Signals *signals);

/* Takes in what has arrived, without waiting, and returns `interrupt`. */
int signals_read(Signals *signals);

/* Undoes signals_open. `interrupt` stays, for the caller to act on. */
void signals_close(Signals *signals);
