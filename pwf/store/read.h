/* The one file reader. It reads only regular files, so a FIFO or a device never hangs it, and it
 * decodes only UTF-16 that declares itself with a mark. Other bytes pass through. */
#pragma once

#include "text/span.h"

#define KIB ((gsize)1024)
#define MIB (1024 * KIB)

typedef struct {
    Span bytes;           /* as on disk */
    Span text;            /* decoded, with any mark as UTF8_BOM; a NUL follows it */
    const char *encoding; /* NULL unless decoded */
} Document;

void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* NULL on failure; PWF_ERROR_TOO_LARGE, before reading, for more than `limit` bytes. */
Document *store_read(const char *path, gsize limit, GError **error);
/* Standard input up to its end, or to two seconds of silence. A terminal gives no bytes. */
Document *store_read_input(gsize limit, GError **error);
/* `text` as bytes in the document's own encoding. */
GString *document_encode(const Document *document, Span text, GError **error);

/* A small state file, without its mark and any white space. NULL on failure. */
char *store_read_word(const char *path, GError **error);
/* The last `count` bytes of a file of any size. NULL on failure. */
GString *store_read_tail(const char *path, gsize count, GError **error);
/* Calls `visit` with each line of a file of any size, holding one line at a time. A line of over
 * 1 MiB loses its middle. */
gboolean store_each_line(const char *path, void (*visit)(Span line, void *data), void *data,
                         GError **error);
