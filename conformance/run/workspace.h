/* The one temporary directory of a run. It holds the sandboxes, and each target's folder on PATH.
 */
#pragma once

#include "catalog/target.h"

typedef struct {
    char *root;        /* a physical path */
    GHashTable *paths; /* Target to its value of PATH */
} Workspace;

/* Makes it under $TMPDIR, which no repository may hold. NULL, with `error`, on failure. */
Workspace *workspace_new(GError **error);

/* Leaves the directory; tree_remove on `root` takes it away. */
void workspace_free(Workspace *workspace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workspace, workspace_free)

/* Needed once for each target and peer, before any worker starts. */
bool workspace_add_target(Workspace *workspace, const Target *target, GError **error);
