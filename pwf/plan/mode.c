#include "plan/mode.h"

#include "plan/layout.h"
#include "store/read.h"

static gboolean read_mode(const char *dir, Mode *mode)
{
    g_autofree char *path = path_in(dir, MODE_FILE);
    g_autoptr(Document) file = store_read(path, MIB, NULL);
    *mode = (Mode){0};
    if (!file)
        return FALSE;
    mode->gated = span_find(file->text, "gate") != NULL;
    mode->autonomous = mode->gated || span_find(file->text, "autonomous");
    mode->smart_view = span_find(file->text, "inject-smart") != NULL;
    mode->guard_off = span_find(file->text, "plan-guard-off") != NULL;
    return TRUE;
}

Mode mode_of_directory(const char *dir)
{
    Mode mode;
    read_mode(dir, &mode);
    return mode;
}

Mode mode_of_plan(const Selection *selection)
{
    Mode mode = mode_of_directory(selection->dir);
    Mode floor;
    if (!g_str_equal(selection->dir, selection->root) && read_mode(selection->root, &floor)) {
        mode.gated |= floor.gated;
        mode.autonomous |= floor.autonomous;
        mode.smart_view |= floor.smart_view;
        mode.guard_off &= floor.guard_off;
    }
    return mode;
}
