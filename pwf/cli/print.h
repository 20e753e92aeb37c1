/* All output. Whatever reaches a terminal has its control characters replaced, so no file or path
 * can drive one; a pipe gets the exact bytes. */
#pragma once

#include "text/span.h"

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
} Style;

void say(const char *format, ...) G_GNUC_PRINTF(1, 2);
void say_bytes(const GString *bytes);
/* The rest of a line that is `indent` columns in, and its end. On a terminal it is broken between
 * words, and goes on at that column. */
void say_wrapped(int indent, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Styled on a terminal, unless NO_COLOR is set. */
void say_styled(Style style, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* To stderr. */
void complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Whether stdout is a terminal. */
gboolean print_to_terminal(void);
/* Flushes stdout. FALSE, with a complaint, if any of it was lost. */
gboolean print_finish(void);
