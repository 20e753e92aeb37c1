/* The program's one error domain. A message is a whole sentence, ready to show. */
#pragma once

#include <glib.h>

#define PWF_ERROR (g_quark_from_static_string("pwf-error"))

typedef enum {
    PWF_ERROR_FAILED,
    PWF_ERROR_TOO_LARGE,
    PWF_ERROR_BUSY, /* a lock stayed held; worth a retry */
} PwfError;

/* Both set `error` and return FALSE, so that a caller can `return fail(...)`. */
gboolean fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "could not ACTION PATH: CAUSE.", with the cause from errno. */
gboolean fail_errno(GError **error, const char *action, const char *path);
