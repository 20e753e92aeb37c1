/* Questions about paths. None of them fails: what cannot be examined is absent. */
#pragma once

#include <glib.h>

typedef enum {
    KIND_ABSENT,
    KIND_FILE,
    KIND_DIRECTORY,
    KIND_LINK,
    KIND_OTHER,
} Kind;

typedef struct {
    Kind kind;
    gint64 size;
    gint64 modified_at;
    guint64 device;
    guint64 inode;
    guint64 links;
} PathInfo;

/* The entry itself, and what it leads to once links are followed. */
PathInfo store_entry(const char *path);
PathInfo store_target(const char *path);
/* The kind that `dir`/`name` leads to. */
Kind store_kind_in(const char *dir, const char *name);

gboolean store_can_read(const char *path);
gboolean store_can_write(const char *path);
gboolean store_same(const char *path, const char *other);
/* The path with its links resolved, or NULL. The caller frees it. */
char *store_physical(const char *path);
gboolean store_is_inside(const char *root, const char *path);
/* An absolute path, spelled as the shell does where it can be. The caller frees it. */
char *store_current_directory(void);
/* Where this program is, or NULL. The caller frees it. */
char *store_own_path(void);

typedef struct {
    Kind kind; /* of the entry itself */
    char name[];
} Entry;

/* The Entry of each name that starts with `prefix`, in byte order. */
GPtrArray *store_list(const char *dir, const char *prefix);
