#include "store/memo.h"

#include "store/lock.h"
#include "store/probe.h"
#include "text/span.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    NAME_LENGTH = 32,
    KEEP_SECONDS = 30 * 24 * 60 * 60
};

struct Memo {
    int fd;
    gsize size;
    char *record;
    char *saved;
};

static void forget_old_records(const char *dir)
{
    g_autoptr(GPtrArray) entries = store_list(dir, "");
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        g_autofree char *path = g_build_filename(dir, entry->name, NULL);
        if (strlen(entry->name) == NAME_LENGTH &&
            store_entry(path).modified_at < time(NULL) - KEEP_SECONDS)
            unlink(path);
    }
}

/* A planted link, or another account's file, is never written through. */
static int open_record(const char *cache_dir, const char *name)
{
    const int flags = O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    g_autofree char *path = g_strconcat(cache_dir, "/", name, NULL);
    int fd = open(path, flags, 0600);
    if (fd < 0 && errno == ENOENT && g_mkdir_with_parents(cache_dir, 0700) == 0)
        fd = open(path, flags, 0600);
    struct stat status;
    if (fd >= 0 && fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1 &&
        status.st_uid == geteuid() && store_lock_descriptor(fd, TRUE))
        return fd;
    store_unlock(fd);
    return -1;
}

Memo *memo_open(const char *cache_dir, const char *key, gsize size)
{
    Memo *memo = g_new(Memo, 1);
    *memo = (Memo){.fd = -1, .size = size, .record = g_malloc0(size), .saved = g_malloc0(size)};
    if (!cache_dir || !key)
        return memo;
    g_autofree char *name = span_sha256(span_of(key));
    name[NAME_LENGTH] = '\0';
    memo->fd = open_record(cache_dir, name);
    if (memo->fd < 0)
        return memo;
    if (pread(memo->fd, memo->saved, size, 0) == (ssize_t)size)
        memcpy(memo->record, memo->saved, size);
    else if (g_str_has_prefix(name, "00")) /* one new record in 256 pays for the tidying */
        forget_old_records(cache_dir);
    return memo;
}

void *memo_record(Memo *memo)
{
    return memo->record;
}

void memo_close(Memo *memo)
{
    if (memo->fd >= 0 && memcmp(memo->record, memo->saved, memo->size) != 0) {
        G_GNUC_UNUSED ssize_t written = pwrite(memo->fd, memo->record, memo->size, 0);
    }
    store_unlock(memo->fd);
    g_free(memo->record);
    g_free(memo->saved);
    g_free(memo);
}
