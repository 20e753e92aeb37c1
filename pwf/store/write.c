#include "store/write.h"

#include "store/error.h"
#include "store/lock.h"
#include "store/probe.h"
#include "store/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define TRAIL_NAME ".pwf-trail"

enum {
    SLOTS = 8,
    OVERWRITE_BYTES = 32
};

typedef struct {
    char *temporary;
    char *path;
    WriteFlags flags;
    gboolean adds;   /* nothing was at `path` */
    int overwritten; /* or -1: a descriptor that takes `contents` in place of a rename */
    GString *contents;
} Staged;

struct Writer {
    char *dir;
    Lock lock;
    sigset_t signals; /* to restore */
    Staged staged[SLOTS];
    guint count;
    guint landed;
    GArray *unsynced; /* descriptors; syncing them together costs one journal commit */
};

static char *slot_path(const char *dir, guint slot)
{
    char name[] = ".pwf-0";
    name[sizeof name - 2] = (char)('0' + slot);
    return g_build_filename(dir, name, NULL);
}

static gboolean has_staged_slots(const char *dir)
{
    for (guint slot = 0; slot < SLOTS; slot++) {
        g_autofree char *path = slot_path(dir, slot);
        if (store_entry(path).kind != KIND_ABSENT)
            return TRUE;
    }
    return FALSE;
}

char *store_stranded_trail(const char *dir)
{
    g_autofree char *path = g_build_filename(dir, TRAIL_NAME, NULL);
    if (store_entry(path).kind != KIND_FILE || has_staged_slots(dir))
        return NULL;
    return g_steal_pointer(&path);
}

static void remove_slot(const char *path)
{
    Kind kind = store_entry(path).kind;
    if (kind == KIND_DIRECTORY) {
        g_autoptr(GPtrArray) entries = store_list(path, "");
        for (guint i = 0; i < entries->len; i++) {
            g_autofree char *file =
                g_build_filename(path, ((Entry *)entries->pdata[i])->name, NULL);
            unlink(file);
        }
    }
    if (kind != KIND_ABSENT)
        remove(path);
}

/* The trail goes first: without the slots it would look committed. */
static gboolean discard_staged(const char *dir, GError **error)
{
    if (!has_staged_slots(dir))
        return TRUE;
    g_autofree char *trail = g_build_filename(dir, TRAIL_NAME, NULL);
    if (!store_remove(trail, error))
        return FALSE;
    for (guint slot = 0; slot < SLOTS; slot++) {
        g_autofree char *path = slot_path(dir, slot);
        remove_slot(path);
    }
    return TRUE;
}

Writer *writer_open(const char *dir, GError **error)
{
    g_auto(Lock) lock = store_lock(dir, TRUE, error);
    if (lock < 0 || !discard_staged(dir, error))
        return NULL;
    Writer *writer = g_new0(Writer, 1);
    writer->dir = g_strdup(dir);
    writer->lock = lock;
    lock = -1;
    writer->unsynced = g_array_new(FALSE, FALSE, sizeof(int));

    /* A polite request to end waits until the write is whole or undone. */
    sigset_t ending;
    sigemptyset(&ending);
    sigaddset(&ending, SIGHUP);
    sigaddset(&ending, SIGINT);
    sigaddset(&ending, SIGTERM);
    sigprocmask(SIG_BLOCK, &ending, &writer->signals);
    return writer;
}

static void forget_staged(Writer *writer)
{
    for (guint i = 0; i < writer->unsynced->len; i++)
        close(g_array_index(writer->unsynced, int, i));
    g_array_set_size(writer->unsynced, 0);
    for (guint i = 0; i < writer->count; i++) {
        Staged *file = &writer->staged[i];
        g_free(file->temporary);
        g_free(file->path);
        if (file->contents) {
            close(file->overwritten);
            g_string_free(file->contents, TRUE);
        }
    }
    writer->count = writer->landed = 0;
}

void writer_close(Writer *writer)
{
    if (writer->landed < writer->count)
        discard_staged(writer->dir, NULL);
    forget_staged(writer);
    g_array_unref(writer->unsynced);
    store_unlock(writer->lock);
    sigprocmask(SIG_SETMASK, &writer->signals, NULL);
    g_free(writer->dir);
    g_free(writer);
}

static gboolean write_all(int fd, Span contents)
{
    while (contents.start < contents.end) {
        ssize_t written = write(fd, contents.start, span_length(contents));
        if (written < 0)
            return FALSE;
        contents.start += written;
    }
    return TRUE;
}

/* Creates `temporary` as the next version of `path`. */
static gboolean create(Writer *writer, const char *temporary, const char *path, Span contents,
                       WriteFlags flags, GError **error)
{
    struct stat old;
    gboolean replaces = lstat(path, &old) == 0 && S_ISREG(old.st_mode);
    mode_t mode = replaces ? 0600 : flags & WRITE_PROGRAM ? 0777 : 0666;
    int fd = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd < 0)
        return fail_errno(error, "write", path);
    /* Only root may give a file away, so being refused is no failure. */
    gboolean written =
        !replaces ||
        ((fchown(fd, old.st_uid, old.st_gid) == 0 || errno == EPERM || errno == EINVAL) &&
         fchmod(fd, old.st_mode & 07777) == 0);
    written = (written && write_all(fd, contents)) || fail_errno(error, "write", path);
    if (written && (flags & WRITE_SYNC)) {
        g_array_append_val(writer->unsynced, fd);
        return TRUE;
    }
    return (close(fd) == 0 && written) || (written && fail_errno(error, "write", path));
}

static const char *add_staged(Writer *writer, const char *path, WriteFlags flags)
{
    g_assert(writer->count < SLOTS);
    char *temporary = flags & WRITE_TRAIL ? g_build_filename(writer->dir, TRAIL_NAME, NULL)
                                          : slot_path(writer->dir, writer->count);
    writer->staged[writer->count++] = (Staged){temporary, g_strdup(path), flags, .overwritten = -1};
    return temporary;
}

/* A few bytes over as many are one write, which is as atomic as a rename and fifty times cheaper.
 * That is what a gate's counter nearly always is. Gives the descriptor for it, or -1. */
static int open_to_overwrite(const char *path, Span contents, WriteFlags flags)
{
    PathInfo old = store_entry(path);
    if (flags != WRITE_SCRATCH || old.kind != KIND_FILE || old.links != 1 ||
        old.size > OVERWRITE_BYTES || (gsize)old.size != span_length(contents))
        return -1;
    struct rlimit limit; /* a file-size limit cuts short even a write that adds nothing */
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur < OVERWRITE_BYTES)
        return -1;
    return open(path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
}

gboolean writer_stage(Writer *writer, const char *path, Span contents, WriteFlags flags,
                      GError **error)
{
    const char *temporary = add_staged(writer, path, flags);
    Staged *file = &writer->staged[writer->count - 1];
    file->overwritten = open_to_overwrite(path, contents, flags);
    if (file->overwritten < 0)
        return create(writer, temporary, path, contents, flags, error);
    file->contents = g_string_new_len(contents.start, (gssize)span_length(contents));
    return TRUE;
}

gboolean writer_stage_directory(Writer *writer, const char *path, const NewFile *files, gsize count,
                                GError **error)
{
    const char *dir = add_staged(writer, path, WRITE_SYNC | WRITE_NEW);
    int fd = mkdir(dir, 0777) == 0 ? open(dir, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (fd < 0)
        return fail_errno(error, "create", path);
    g_array_append_val(writer->unsynced, fd);
    for (gsize i = 0; i < count; i++) {
        g_autofree char *temporary = g_build_filename(dir, files[i].name, NULL);
        g_autofree char *final = g_build_filename(path, files[i].name, NULL);
        if (!create(writer, temporary, final, files[i].contents, WRITE_SYNC, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean land(const Staged *file)
{
    if (file->contents)
        return write_all(file->overwritten, span_of_string(file->contents));
    if (file->flags & WRITE_NEW)
        return store_move(file->temporary, file->path);
    return rename(file->temporary, file->path) == 0;
}

/* What a failed commit has added goes back to its slot, to be discarded. */
static void withdraw_added(const Writer *writer)
{
    for (guint i = writer->landed; i > 0; i--) {
        const Staged *file = &writer->staged[i - 1];
        if (file->adds && rename(file->path, file->temporary) != 0)
            return;
    }
}

gboolean writer_commit(Writer *writer, GError **error)
{
    GArray *unsynced = writer->unsynced;
    for (guint i = 0; i < unsynced->len; i++)
        if (fsync(g_array_index(unsynced, int, i)) != 0)
            return fail_errno(error, "write to", writer->dir);
    for (; writer->landed < writer->count; writer->landed++) {
        Staged *file = &writer->staged[writer->landed];
        file->adds = !file->contents && store_entry(file->path).kind == KIND_ABSENT;
        if (!land(file)) {
            fail_errno(error, "write", file->path);
            withdraw_added(writer);
            return FALSE;
        }
    }
    gboolean durable = unsynced->len > 0;
    forget_staged(writer);
    return !durable || store_sync_directory(writer->dir, error);
}

gboolean writer_land_trail(Writer *writer, const char *path, GError **error)
{
    add_staged(writer, path, WRITE_TRAIL);
    return writer_commit(writer, error);
}

static gboolean append_to(int fd, Span line)
{
    struct stat status;
    char last = '\n';
    if (fstat(fd, &status) != 0 ||
        (status.st_size > 0 && pread(fd, &last, 1, status.st_size - 1) != 1))
        return FALSE;
    /* One write, so that a kill cannot come between its parts. */
    g_autoptr(GString) bytes = g_string_new(last == '\n' ? "" : "\n");
    span_append(bytes, line);
    if (write_all(fd, span_of_string(bytes)) && fdatasync(fd) == 0)
        return TRUE;
    int cause = errno;
    if (ftruncate(fd, status.st_size) == 0)
        errno = cause;
    return FALSE;
}

gboolean writer_append_line(Writer *writer, const char *path, Span line, GError **error)
{
    Kind kind = store_entry(path).kind;
    if (kind == KIND_ABSENT)
        return writer_stage(writer, path, line, WRITE_SYNC | WRITE_NEW, error) &&
               writer_commit(writer, error);
    if (kind != KIND_FILE)
        return fail(error, "%s is not a regular file.", path);
    int fd = open(path, O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    gboolean added = (fd >= 0 && append_to(fd, line)) || fail_errno(error, "write", path);
    if (fd >= 0)
        close(fd);
    return added;
}

gboolean store_replace(const char *path, Span contents, WriteFlags flags, GError **error)
{
    g_autofree char *dir = g_path_get_dirname(path);
    g_autoptr(Writer) writer = writer_open(dir, error);
    return writer && writer_stage(writer, path, contents, flags, error) &&
           writer_commit(writer, error);
}

gboolean store_tidy(const char *dir, GError **error)
{
    if (!has_staged_slots(dir))
        return TRUE;
    g_autoptr(Writer) writer = writer_open(dir, error);
    return writer != NULL;
}
