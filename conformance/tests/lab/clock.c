/* Preloaded into the lab, this takes the time from the file `clock`, in Unix seconds. */
#include <glib.h>

gint64 g_get_real_time(void)
{
    g_autofree char *seconds = NULL;
    g_file_get_contents("clock", &seconds, NULL, NULL);
    return seconds ? g_ascii_strtoll(seconds, NULL, 10) * G_USEC_PER_SEC : 0;
}
