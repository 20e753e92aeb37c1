/* Walks a plan line by line, hiding what a reader takes as an example: code fences and HTML
 * comments. It works on bytes, and needs no decoding. */
#pragma once

#include "text/span.h"

typedef struct {
    Span raw;     /* in the document, without the line end */
    Span visible; /* as long as `raw`, with comments blanked; empty in a fence */
    guint number; /* from 1 */
    guint indent;
    guint level; /* of a heading, else 0 */
    Span title;  /* of a heading, within `visible` */
} MarkdownLine;

typedef struct {
    LineReader lines;
    guint number;
    const char *comment_end;
    GString *blanked;
    guint fence_line; /* where the open fence began, else 0 */
    guint fence_indent;
    gsize fence_length;
    char fence_mark;
} Markdown;

Markdown markdown_open(Span text);
void markdown_close(Markdown *markdown);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Markdown, markdown_close)

/* `line->visible` lasts until the next call. */
gboolean markdown_next(Markdown *markdown, MarkdownLine *line);
/* Where a part of `line->visible` lies in the document. */
Span markdown_locate(const MarkdownLine *line, Span visible);
/* Past the indent and any list bullet or number. */
Span markdown_item_text(Span line);
