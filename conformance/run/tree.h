/*
 * Walks over what a target left on disk. No link is followed, and a directory that its owner may
 * not enter is opened for the visit and closed again.
 */
#pragma once

#include "data/error.h"

#include <sys/stat.h>

typedef struct {
    int parent; /* a directory's descriptor, for use with `name` */
    const char *name;
    const char *path;
    struct stat status;
} TreeEntry;

typedef void TreeVisit(const TreeEntry *entry, void *data);

/* Visits `path` and all under it, a directory after its content. */
void tree_walk(const char *path, TreeVisit *visit, void *data);

/* Succeeds if nothing is at `path` afterwards. */
bool tree_remove(const char *path, GError **error);

/* "file", "dir", "link" or "special". */
const char *tree_kind_name(mode_t mode);

/* A new table from the path of each file and link under `path` to its kind, mode and content. */
GHashTable *tree_snapshot(const char *path);
