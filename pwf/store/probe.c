#include "store/probe.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Kind kind_of(mode_t mode)
{
    if (S_ISREG(mode))
        return KIND_FILE;
    if (S_ISDIR(mode))
        return KIND_DIRECTORY;
    return S_ISLNK(mode) ? KIND_LINK : KIND_OTHER;
}

static PathInfo examine(int dir, const char *path, int flags)
{
    struct stat status;
    if (fstatat(dir, path, &status, flags) != 0)
        return (PathInfo){.kind = KIND_ABSENT};
    return (PathInfo){kind_of(status.st_mode), status.st_size, status.st_mtime,
                      status.st_dev,           status.st_ino,  status.st_nlink};
}

PathInfo store_entry(const char *path)
{
    return examine(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW);
}

PathInfo store_target(const char *path)
{
    return examine(AT_FDCWD, path, 0);
}

Kind store_kind_in(const char *dir, const char *name)
{
    g_autofree char *path = g_build_filename(dir, name, NULL);
    return store_target(path).kind;
}

gboolean store_can_read(const char *path)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    return fd >= 0 && close(fd) == 0;
}

gboolean store_can_write(const char *path)
{
    return faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0;
}

gboolean store_same(const char *path, const char *other)
{
    PathInfo one = store_target(path);
    PathInfo two = store_target(other);
    return one.kind != KIND_ABSENT && one.device == two.device && one.inode == two.inode;
}

char *store_physical(const char *path)
{
    return realpath(path, NULL);
}

gboolean store_is_inside(const char *root, const char *path)
{
    g_autofree char *outer = store_physical(root);
    g_autofree char *inner = store_physical(path);
    if (!outer || !inner || !g_str_has_prefix(inner, outer))
        return FALSE;
    char next = inner[strlen(outer)];
    return next == '/' || next == '\0' || g_str_equal(outer, "/");
}

char *store_current_directory(void)
{
    /* GLib answers "/" for a directory that was removed, and trusts even a relative PWD. */
    g_autofree char *dir = g_get_current_dir();
    gboolean right = dir[0] == '/' && (dir[1] || store_same(dir, "."));
    return right ? g_steal_pointer(&dir) : g_strdup("/proc/self/cwd");
}

char *store_own_path(void)
{
    return store_physical("/proc/self/exe");
}

static int compare_entries(const void *one, const void *two)
{
    return strcmp((*(Entry *const *)one)->name, (*(Entry *const *)two)->name);
}

static void add_entry(GPtrArray *entries, int dir, const struct dirent64 *found)
{
    gsize size = strlen(found->d_name) + 1;
    Entry *entry = g_malloc(sizeof(Entry) + size);
    memcpy(entry->name, found->d_name, size);
    entry->kind = found->d_type == DT_UNKNOWN ? examine(dir, entry->name, AT_SYMLINK_NOFOLLOW).kind
                                              : kind_of((mode_t)DTTOIF(found->d_type));
    g_ptr_array_add(entries, entry);
}

/* Not opendir: a hook lists several folders, and would pay for its 32 KiB buffer in page faults. */
GPtrArray *store_list(const char *dir, const char *prefix)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    int fd = open(dir, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return entries;
    _Alignas(struct dirent64) char buffer[2048];
    for (ssize_t filled; (filled = getdents64(fd, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + filled;) {
            const struct dirent64 *found = (const struct dirent64 *)at;
            const char *name = found->d_name;
            if (g_str_has_prefix(name, prefix) && !g_str_equal(name, ".") &&
                !g_str_equal(name, ".."))
                add_entry(entries, fd, found);
            at += found->d_reclen;
        }
    }
    close(fd);
    g_ptr_array_sort(entries, compare_entries);
    return entries;
}
