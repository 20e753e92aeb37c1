/* Kernel locks. One dies with its owner, and a directory is locked itself, so no file is left. */
#pragma once

#include <glib.h>

/* A descriptor, or -1. Closing it releases the lock. */
typedef int Lock;

void store_unlock(Lock lock);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Lock, store_unlock, -1)

/* Waits up to five seconds, then fails with PWF_ERROR_BUSY. */
Lock store_lock(const char *dir, gboolean exclusive, GError **error);
/* The same wait on an open descriptor; errno says why not. */
gboolean store_lock_descriptor(int fd, gboolean exclusive);
