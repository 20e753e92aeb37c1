/* The lab's errors. Each is a finished message for a person; no caller tells them apart. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Sets `error` and returns false, so that a caller can `return error_set(...)`. */
bool error_set(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for a failed system call: "cannot ACTION SUBJECT: what errno says". */
bool error_from_errno(GError **error, const char *action, const char *subject);
