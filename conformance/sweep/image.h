/* A copy of a directory tree in memory, to compare with and to go back to. */
#pragma once

#include "data/node.h"

#include <sys/stat.h>

typedef struct {
    char *path;
    struct stat status;
    Node *content; /* a file's bytes or a link's target; NULL for anything else */
} ImageEntry;

typedef struct {
    GPtrArray *entries; /* of ImageEntry: a directory after its content, so the root is last */
    GHashTable *paths;  /* to the same entries */
} Image;

/* NULL, with `error`, if a file cannot be read. */
Image *image_take(const char *root, GError **error);
void image_free(Image *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, image_free)

/* Makes the tree as it was, with its modes and times. Hard links come back as copies. */
bool image_restore(const Image *image, GError **error);

/* NULL if there was nothing at `path`. */
const ImageEntry *image_find(const Image *image, const char *path);

/* Whether kind, mode and content are equal. NULL is the same only as NULL. */
bool image_entries_same(const ImageEntry *entry, const ImageEntry *other);
