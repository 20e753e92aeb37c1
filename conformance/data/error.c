#include "data/error.h"

#include <errno.h>

bool error_set(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(
        error, g_error_new_valist(g_quark_from_static_string("pwf-lab"), 0, format, arguments));
    va_end(arguments);
    return false;
}

bool error_from_errno(GError **error, const char *action, const char *subject)
{
    return error_set(error, "cannot %s %s: %s", action, subject, g_strerror(errno));
}
