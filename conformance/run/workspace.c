#include "run/workspace.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* A target may look upward for a project, and would then read and write the user's own plan. */
static bool check_outside_repository(const char *folder, GError **error)
{
    g_autofree char *marker = g_build_filename(folder, ".git", NULL);
    if (g_file_test(marker, G_FILE_TEST_EXISTS))
        return error_set(error,
                         "$TMPDIR is inside the repository %s, which a target could take for its "
                         "project; set TMPDIR to a folder elsewhere",
                         folder);
    g_autofree char *parent = g_path_get_dirname(folder);
    return g_str_equal(parent, folder) || check_outside_repository(parent, error);
}

Workspace *workspace_new(GError **error)
{
    g_autofree char *parent = realpath(g_get_tmp_dir(), NULL);
    if (parent && !check_outside_repository(parent, error))
        return NULL;
    g_autofree char *root = parent ? g_build_filename(parent, "pwf-lab-XXXXXX", NULL) : NULL;
    if (!root || !g_mkdtemp(root)) {
        error_from_errno(error, "make a directory in $TMPDIR,", g_get_tmp_dir());
        return NULL;
    }
    Workspace workspace = {g_strdup(root), g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return g_memdup2(&workspace, sizeof workspace);
}

void workspace_free(Workspace *workspace)
{
    g_free(workspace->root);
    g_hash_table_unref(workspace->paths);
    g_free(workspace);
}

bool workspace_add_target(Workspace *workspace, const Target *target, GError **error)
{
    g_autofree char *folder =
        g_strdup_printf("%s/bin-%u", workspace->root, g_hash_table_size(workspace->paths));
    if (mkdir(folder, 0755) != 0)
        return error_from_errno(error, "make", folder);
    g_autoptr(GList) names = g_hash_table_get_keys(target->programs);
    for (const GList *name = names; name; name = name->next) {
        g_autofree char *link = g_build_filename(folder, name->data, NULL);
        if (symlink(g_hash_table_lookup(target->programs, name->data), link) != 0)
            return error_from_errno(error, "make", link);
    }
    g_hash_table_insert(workspace->paths, (Target *)target,
                        g_strconcat(folder, ":/usr/local/bin:/usr/bin:/bin", NULL));
    return true;
}
