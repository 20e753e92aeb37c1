#include "grammar/markdown.h"

#include <string.h>

enum {
    MAX_BLOCK_INDENT = 3,
    MAX_HEADING_LEVEL = 6,
    MIN_FENCE = 3,
    TAB_WIDTH = 4
};

static gboolean is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

static gsize run_length(Span text, char byte)
{
    const char *at = text.start;
    while (at < text.end && *at == byte)
        at++;
    return (gsize)(at - text.start);
}

static guint indent_of(Span line)
{
    guint indent = 0;
    for (const char *at = line.start; at < line.end && is_blank(*at); at++)
        indent += *at == '\t' ? TAB_WIDTH : 1;
    return indent;
}

Span markdown_item_text(Span line)
{
    Span text = span_trim(line);
    const char *at = text.start;
    while (at < text.end && g_ascii_isdigit(*at))
        at++;
    if (at + 1 < text.end && is_blank(at[1]) &&
        (at > text.start ? *at == '.' || *at == ')' : *at == '-' || *at == '*' || *at == '+'))
        return span_trim((Span){at + 1, text.end});
    return text;
}

static gboolean opens_fence(Markdown *markdown, const MarkdownLine *line)
{
    Span text = markdown_item_text(line->visible);
    if (text.start == text.end || (*text.start != '`' && *text.start != '~'))
        return FALSE;
    char mark = *text.start;
    gsize length = run_length(text, mark);
    if (length < MIN_FENCE ||
        (mark == '`' && span_find((Span){text.start + length, text.end}, "`")))
        return FALSE;
    markdown->fence_line = line->number;
    markdown->fence_indent = line->indent + (guint)(text.start - span_trim(line->visible).start);
    markdown->fence_length = length;
    markdown->fence_mark = mark;
    return TRUE;
}

static gboolean stays_fenced(Markdown *markdown, const MarkdownLine *line)
{
    Span text = span_trim(line->raw);
    guint indent = indent_of(line->raw);
    /* A deeply indented fence belongs to a list item, and ends with it. */
    gboolean in_list = markdown->fence_indent > MAX_BLOCK_INDENT;
    gsize length = run_length(text, markdown->fence_mark);
    gboolean closes = length >= markdown->fence_length && length == span_length(text) &&
                      indent <= MAX_BLOCK_INDENT + (in_list ? markdown->fence_indent : 0);
    gboolean left_list = in_list && indent == 0 && span_length(text) > 0;
    if (closes || left_list)
        markdown->fence_line = 0;
    return closes || !left_list;
}

/* The end of the comment that opens at `open`. One that is never closed is plain text: NULL. */
static const char *comment_end(const char *open, const char *document_end)
{
    const char *next = span_find((Span){open + strlen("<!--"), document_end}, "<!--");
    const char *close = span_find((Span){open + strlen("<!"), next ? next : document_end}, "-->");
    return close ? close + strlen("-->") : NULL;
}

static Span blank_comments(Markdown *markdown, Span line)
{
    gboolean continues = markdown->comment_end > line.start;
    if (!continues && !span_find(line, "<!--"))
        return line;
    if (!markdown->blanked)
        markdown->blanked = g_string_new(NULL);
    g_string_truncate(markdown->blanked, 0);
    gboolean in_code = FALSE;
    for (const char *at = line.start; at < line.end; at++) {
        if (at >= markdown->comment_end) {
            in_code ^= *at == '`';
            const char *end = !in_code && span_starts_with((Span){at, line.end}, "<!--")
                                  ? comment_end(at, markdown->lines.rest.end)
                                  : NULL;
            markdown->comment_end = end ? end : markdown->comment_end;
        }
        g_string_append_c(markdown->blanked, at < markdown->comment_end ? ' ' : *at);
    }
    return span_of_string(markdown->blanked);
}

static void read_heading(MarkdownLine *line)
{
    if (line->indent > MAX_BLOCK_INDENT)
        return;
    Span text = {line->visible.start + line->indent, line->visible.end};
    gsize level = run_length(text, '#');
    text.start += level;
    if (level == 0 || level > MAX_HEADING_LEVEL ||
        (text.start < text.end && !is_blank(*text.start)))
        return;
    line->level = (guint)level;
    line->title = span_trim(text);
}

Markdown markdown_open(Span text)
{
    return (Markdown){.lines.rest = span_without_bom(text), .comment_end = text.start};
}

void markdown_close(Markdown *markdown)
{
    if (markdown->blanked)
        g_string_free(markdown->blanked, TRUE);
}

gboolean markdown_next(Markdown *markdown, MarkdownLine *line)
{
    Span raw;
    if (!lines_next(&markdown->lines, &raw))
        return FALSE;
    Span hidden = {raw.start, raw.start};
    *line = (MarkdownLine){.raw = raw, .visible = hidden, .number = ++markdown->number};
    if (markdown->fence_line && stays_fenced(markdown, line))
        return TRUE;
    line->visible = blank_comments(markdown, raw);
    line->indent = indent_of(line->visible);
    if (opens_fence(markdown, line))
        line->visible = hidden;
    else
        read_heading(line);
    return TRUE;
}

Span markdown_locate(const MarkdownLine *line, Span visible)
{
    const char *start = line->raw.start + (visible.start - line->visible.start);
    return (Span){start, start + span_length(visible)};
}
