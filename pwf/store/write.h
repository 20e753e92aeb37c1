/* The one way to write a file: lock its directory, stage the new contents beside it, then rename.
 *
 * Call writer_open, writer_stage for each file, then writer_commit. Until the commit nothing has
 * changed, and closing the writer discards what is staged. Staged files have fixed names that start
 * with ".pwf-", so the next writer clears whatever a killed one left. */
#pragma once

#include "text/span.h"

typedef struct Writer Writer;

typedef enum {
    WRITE_SCRATCH = 0,      /* state that may be lost in a power cut */
    WRITE_SYNC = 1 << 0,    /* the user's own files */
    WRITE_NEW = 1 << 1,     /* fail rather than overwrite */
    WRITE_TRAIL = 1 << 2,   /* staged last; counts as written once the rest is: see below */
    WRITE_PROGRAM = 1 << 3, /* executable, if new */
} WriteFlags;

typedef struct {
    const char *name;
    Span contents;
} NewFile;

Writer *writer_open(const char *dir, GError **error);
void writer_close(Writer *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Writer, writer_close)

/* Up to eight a commit. A file keeps its mode and owner; a link at `path` would be replaced. */
gboolean writer_stage(Writer *writer, const char *path, Span contents, WriteFlags flags,
                      GError **error);
/* A new directory that appears whole, and synced. */
gboolean writer_stage_directory(Writer *writer, const char *path, const NewFile *files, gsize count,
                                GError **error);
/* Renames in the order of staging. If one fails, each file that replaced none is taken away again.
 */
gboolean writer_commit(Writer *writer, GError **error);

/* Adds a line to a file, whole or not at all, and synced. An unfinished last line is ended first.
 */
gboolean writer_append_line(Writer *writer, const char *path, Span line, GError **error);

/* Open, stage and commit, for one file. */
gboolean store_replace(const char *path, Span contents, WriteFlags flags, GError **error);

/* Clears what a killed writer left in `dir`, for a caller that has nothing to write there. */
gboolean store_tidy(const char *dir, GError **error);

/* Two renames cannot be atomic, so a kill can strand a WRITE_TRAIL file after the rest of its
 * commit has landed. This gives its path in that case and NULL otherwise. Hold a lock on `dir`. */
char *store_stranded_trail(const char *dir);
/* Completes that commit. */
gboolean writer_land_trail(Writer *writer, const char *path, GError **error);
