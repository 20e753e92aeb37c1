/* Keeps an agent host away from the network, and from this machine's own settings. */
#pragma once

#include "data/error.h"

/*
 * Moves the calling process, for good, into a network namespace that holds only loopback; all that
 * it starts is in there too. It must have one thread. On failure no host may be started.
 */
bool isolation_enter(GError **error);
