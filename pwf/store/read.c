#include "store/read.h"

#include "store/error.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SILENCE_MS = 2000
};

static const gsize WORD_LIMIT = 64 * KIB;
static const gsize LINE_LIMIT = MIB;

void document_free(Document *document)
{
    if (document->encoding)
        g_free((char *)document->text.start);
    g_free((char *)document->bytes.start);
    g_free(document);
}

/* Takes `bytes`. */
static Document *decode(GString *bytes, const char *name, GError **error)
{
    g_autoptr(Document) document = g_new0(Document, 1);
    document->bytes = document->text = span_of_string(bytes);
    g_string_free(bytes, FALSE);
    const char *encoding = span_starts_with(document->bytes, "\xff\xfe")   ? "UTF-16LE"
                           : span_starts_with(document->bytes, "\xfe\xff") ? "UTF-16BE"
                                                                           : NULL;
    if (encoding) {
        gsize length = 0;
        char *text = g_convert(document->bytes.start, (gssize)span_length(document->bytes), "UTF-8",
                               encoding, NULL, &length, NULL);
        if (!text) {
            fail(error, "%s starts as UTF-16 but is not valid UTF-16. Save it as UTF-8.", name);
            return NULL;
        }
        document->text = (Span){text, text + length};
        document->encoding = encoding;
    }
    return g_steal_pointer(&document);
}

GString *document_encode(const Document *document, Span text, GError **error)
{
    gsize length = span_length(text);
    if (!document->encoding)
        return g_string_new_len(text.start, (gssize)length);
    g_autofree char *bytes =
        g_convert(text.start, (gssize)length, document->encoding, "UTF-8", NULL, &length, error);
    return bytes ? g_string_new_len(bytes, (gssize)length) : NULL;
}

static Document *refuse_size(const char *name, gsize limit, GError **error)
{
    gboolean large = limit >= MIB;
    g_set_error(error, PWF_ERROR, PWF_ERROR_TOO_LARGE, "%s is over the limit of %zu %s.", name,
                limit / (large ? MIB : KIB), large ? "MiB" : "KiB");
    return NULL;
}

/* The descriptor, or -1. */
static int open_regular(const char *path, gsize *size, GError **error)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat status;
    if (fd < 0 || fstat(fd, &status) != 0) {
        fail_errno(error, "read", path);
    } else if (!S_ISREG(status.st_mode)) {
        fail(error, "%s is not a regular file.", path);
    } else {
        *size = (gsize)status.st_size;
        return fd;
    }
    if (fd >= 0)
        close(fd);
    return -1;
}

/* Reads from `offset` to `size`, and closes `fd`. */
static GString *read_range(int fd, gsize offset, gsize size, const char *path, GError **error)
{
    GString *bytes = g_string_sized_new(size - offset);
    ssize_t got = 1;
    for (; offset < size && got > 0; offset += (gsize)got) {
        got = pread(fd, bytes->str + bytes->len, size - offset, (off_t)offset);
        g_string_set_size(bytes, bytes->len + (gsize)MAX(got, 0));
    }
    if (got < 0) {
        fail_errno(error, "read", path);
        g_string_free(g_steal_pointer(&bytes), TRUE);
    }
    close(fd);
    return bytes;
}

Document *store_read(const char *path, gsize limit, GError **error)
{
    gsize size = 0;
    int fd = open_regular(path, &size, error);
    if (fd < 0)
        return NULL;
    if (size > limit) {
        close(fd);
        return refuse_size(path, limit, error);
    }
    GString *bytes = read_range(fd, 0, size, path, error);
    return bytes ? decode(bytes, path, error) : NULL;
}

/* One read, of at most `room` bytes, onto the end of `bytes`. */
static ssize_t read_more(int fd, GString *bytes, gsize room)
{
    gsize length = bytes->len;
    g_string_set_size(bytes, length + room);
    ssize_t got = read(fd, bytes->str + length, room);
    g_string_truncate(bytes, length + (gsize)MAX(got, 0));
    return got;
}

Document *store_read_input(gsize limit, GError **error)
{
    static const char name[] = "the hook payload";
    g_autoptr(GString) bytes = g_string_new(NULL);
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    for (gboolean open = !isatty(input.fd); open && poll(&input, 1, SILENCE_MS) > 0;) {
        ssize_t got = read_more(input.fd, bytes, CLAMP(bytes->len, KIB / 2, MIB));
        if (bytes->len > limit)
            return refuse_size(name, limit, error);
        open = got > 0 || (got < 0 && (errno == EAGAIN || errno == EINTR));
    }
    return decode(g_steal_pointer(&bytes), name, error);
}

char *store_read_word(const char *path, GError **error)
{
    g_autoptr(Document) document = store_read(path, WORD_LIMIT, error);
    if (!document)
        return NULL;
    Span text = span_without_bom(document->text);
    GString *word = g_string_sized_new(span_length(text));
    for (const char *at = text.start; at < text.end; at++)
        if (*at && !g_ascii_isspace(*at))
            g_string_append_c(word, *at);
    return g_string_free(word, FALSE);
}

GString *store_read_tail(const char *path, gsize count, GError **error)
{
    gsize size = 0;
    int fd = open_regular(path, &size, error);
    return fd < 0 ? NULL : read_range(fd, size - MIN(size, count), size, path, error);
}

gboolean store_each_line(const char *path, void (*visit)(Span line, void *data), void *data,
                         GError **error)
{
    gsize size = 0;
    int fd = open_regular(path, &size, error);
    if (fd < 0)
        return FALSE;
    g_autoptr(GString) held = g_string_new(NULL);
    for (ssize_t got = 1; got > 0;) {
        gsize searched = g_string_truncate(held, LINE_LIMIT)->len;
        got = read_more(fd, held, MIN(size + 1, 64 * KIB));
        if (got < 0) {
            fail_errno(error, "read", path);
            close(fd);
            return FALSE;
        }
        Span rest = span_of_string(held);
        for (const char *at = rest.start + searched;
             (at = memchr(at, '\n', (gsize)(rest.end - at)));) {
            visit((Span){rest.start, ++at}, data);
            rest.start = at;
        }
        g_string_erase(held, 0, rest.start - held->str);
    }
    if (held->len > 0)
        visit(span_of_string(held), data);
    close(fd);
    return TRUE;
}
