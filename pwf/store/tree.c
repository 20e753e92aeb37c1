#include "store/tree.h"

#include "store/error.h"
#include "store/probe.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

gboolean store_make_directory(const char *path, gboolean *made, GError **error)
{
    if (made)
        *made = store_entry(path).kind == KIND_ABSENT;
    return g_mkdir_with_parents(path, 0777) == 0 || fail_errno(error, "create", path);
}

gboolean store_prune_directory(const char *path)
{
    return rmdir(path) == 0;
}

gboolean store_remove(const char *path, GError **error)
{
    return unlink(path) == 0 || errno == ENOENT || fail_errno(error, "remove", path);
}

gboolean store_move(const char *from, const char *to)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return TRUE;
    if (errno != EINVAL)
        return FALSE;
    /* NFS has no such flag. There the caller's lock keeps other pwf processes out. */
    if (store_entry(to).kind == KIND_ABSENT)
        return rename(from, to) == 0;
    errno = EEXIST;
    return FALSE;
}

gboolean store_sync_directory(const char *path, GError **error)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* EINVAL: this file system has no syncing of directories to offer. */
    gboolean synced =
        (fd >= 0 && (fsync(fd) == 0 || errno == EINVAL)) ||
        fail(error, "could not sync %s: %s. The change was made, but a power cut could undo it.",
             path, g_strerror(errno));
    if (fd >= 0)
        close(fd);
    return synced;
}
