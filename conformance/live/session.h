/*
 * One process of the host, with its model, over any number of turns. The caller has called
 * isolation_enter and supervisor_become, and starts no other process while a session lasts.
 */
#pragma once

#include "live/model.h"

typedef struct Session Session;

/* Takes over `process`, which lacks only what host_prepare adds. NULL, with `error`, on failure. */
Session *session_start(Process *process, GError **error);

/* Kills the host and all that it started. */
void session_free(Session *session);

/*
 * Says `text` as the user, and serves `script` until the host ends the turn. Returns false, with
 * `error`, if the host exits, floods, is interrupted or takes over `timeout` seconds.
 */
bool session_take_turn(Session *session, const char *text, Script *script, HostTurn *turn,
                       double timeout, Signals *signals, GError **error);

/* What the host has written to stderr. */
const char *session_stderr(const Session *session);
