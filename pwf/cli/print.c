#include "cli/print.h"

#include <errno.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

static gboolean is_terminal(FILE *stream)
{
    static int known[STDERR_FILENO + 1]; /* asked once: a listing prints thousands of lines */
    int fd = fileno(stream);
    if (!known[fd])
        known[fd] = isatty(fd) ? 1 : -1;
    return known[fd] > 0;
}

gboolean print_to_terminal(void)
{
    return is_terminal(stdout);
}

static void put(FILE *stream, Span text)
{
    if (!is_terminal(stream)) {
        fwrite(text.start, 1, span_length(text), stream);
        return;
    }
    LineReader reader = {.rest = text};
    for (Span line; lines_next(&reader, &line);) {
        g_autofree char *safe = span_printable(line, ' ', G_MAXINT);
        fprintf(stream, "%s%s", safe, line.end < text.end ? "\n" : "");
    }
}

G_GNUC_PRINTF(2, 0) static void put_formatted(FILE *stream, const char *format, va_list values)
{
    g_autofree char *text = g_strdup_vprintf(format, values);
    put(stream, span_of(text));
}

void say(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    put_formatted(stdout, format, values);
    va_end(values);
}

void say_bytes(const GString *bytes)
{
    if (bytes->len > 0)
        put(stdout, span_of_string(bytes));
}

/* Of the terminal, less `taken`; a pipe's lines have no end. */
static glong columns_left(int taken)
{
    struct winsize size;
    gboolean known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 2 * taken;
    return known ? size.ws_col - taken : G_MAXLONG;
}

void say_wrapped(int indent, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    glong room = columns_left(indent);
    glong used = 0;
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++) {
        glong length = (glong)strlen(*word); /* never fewer bytes than columns */
        if (used > 0 && used + 1 + length > room) {
            say("\n%*s", indent, "");
            used = 0;
        } else if (word > words) {
            say(" ");
            used++;
        }
        say("%s", *word);
        used += length;
    }
    say("\n");
}

static gboolean wants_colour(void)
{
    if (!is_terminal(stdout))
        return FALSE;
    const char *no_colour = g_getenv("NO_COLOR");
    return !(no_colour && *no_colour) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void say_styled(Style style, const char *format, ...)
{
    static const char *const codes[] = {"", "1", "2", "31", "32", "33"};
    gboolean styled = style != STYLE_PLAIN && wants_colour();
    if (styled)
        printf("\033[%sm", codes[style]);
    va_list values;
    va_start(values, format);
    put_formatted(stdout, format, values);
    va_end(values);
    if (styled)
        fputs("\033[0m", stdout);
}

void complain(const char *format, ...)
{
    fflush(stdout); /* keeps the two streams in order where they share a pipe */
    va_list values;
    va_start(values, format);
    put_formatted(stderr, format, values);
    va_end(values);
}

gboolean print_finish(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return TRUE;
    complain("Error: could not write to stdout: %s.\n", g_strerror(errno));
    return FALSE;
}
