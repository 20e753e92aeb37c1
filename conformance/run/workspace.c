#include "run/workspace.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

Workspace *workspace_new(GError **error)
{
    g_autofree char *parent = realpath(g_get_tmp_dir(), NULL);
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
