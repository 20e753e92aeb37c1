#include "plan/pointer.h"

#include "plan/layout.h"
#include "store/error.h"
#include "store/read.h"

char *pointer_path(const char *root)
{
    return g_build_filename(root, PLANNING_DIR, POINTER_FILE, NULL);
}

char *pointer_read(const char *root)
{
    g_autofree char *planning = path_in(root, PLANNING_DIR);
    return pointer_read_in(planning);
}

char *pointer_read_in(const char *planning)
{
    g_autofree char *path = path_in(planning, POINTER_FILE);
    g_autofree char *id = store_read_word(path, NULL);
    return layout_id_is_valid(id) ? g_steal_pointer(&id) : NULL;
}

gboolean pointer_verify(const char *root, GError **error)
{
    if (layout_planning_is_outside(root))
        return fail(error, OUTSIDE_MESSAGE);
    g_autofree char *path = pointer_path(root);
    Kind kind = store_entry(path).kind;
    return kind == KIND_ABSENT || kind == KIND_FILE ||
           fail(error, "active plan pointer is not a safe file inside the project.");
}

gboolean pointer_stage(Writer *writer, const char *root, const char *id, GError **error)
{
    g_autofree char *path = pointer_path(root);
    g_autofree char *line = g_strconcat(id, "\n", NULL);
    return writer_stage(writer, path, span_of(line), WRITE_SYNC, error);
}

gboolean pointer_set(const char *root, const char *id, GError **error)
{
    g_autofree char *planning = path_in(root, PLANNING_DIR);
    g_autofree char *dir = path_in(planning, id);
    if (store_entry(dir).kind == KIND_LINK)
        return fail(error, "plan directory is a symlink or junction and no route selects it: %s",
                    dir);
    if (layout_planning_is_outside(root))
        return fail(error, "plan directory is outside the project or cannot be verified.");
    if (!pointer_verify(root, error))
        return FALSE;
    g_autoptr(Writer) writer = writer_open(planning, error);
    return writer && pointer_stage(writer, root, id, error) && writer_commit(writer, error);
}
