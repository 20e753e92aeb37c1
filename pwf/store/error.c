#include "store/error.h"

#include <errno.h>

gboolean fail(GError **error, const char *format, ...)
{
    if (!error)
        return FALSE;
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(PWF_ERROR, PWF_ERROR_FAILED, format, values));
    va_end(values);
    return FALSE;
}

gboolean fail_errno(GError **error, const char *action, const char *path)
{
    return error && fail(error, "could not %s %s: %s.", action, path, g_strerror(errno));
}
