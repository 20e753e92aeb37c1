/* Changes to names: make, move and remove. Contents are written through store/write.h. */
#pragma once

#include <glib.h>

/* Makes the directory and its parents. `made`, if given, says whether it was missing. */
gboolean store_make_directory(const char *path, gboolean *made, GError **error);
/* Removes the directory if it is empty, and gives whether it did. */
gboolean store_prune_directory(const char *path);
/* A file that is already gone is no failure. */
gboolean store_remove(const char *path, GError **error);
/* One rename, which never overwrites. errno says why not. */
gboolean store_move(const char *from, const char *to);
/* Makes the directory's names durable. Call it last: its error says that the change was made. */
gboolean store_sync_directory(const char *path, GError **error);
