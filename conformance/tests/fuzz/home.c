#include "tests/fuzz/home.h"

const Home *home_get(void)
{
    static Home home;
    if (!home.spec) {
        g_autoptr(GError) error = NULL;
        home.layout = layout_new(PROJECT_SOURCES, "/usr/bin");
        home.spec = spec_load(home.layout, &error);
        g_assert_no_error(error);
        /* GLib only warns of a misuse, such as an error that is set twice. */
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    }
    return &home;
}
