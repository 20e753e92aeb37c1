#include "run/tree.h"

#include "data/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <unistd.h>

/* Opens an entry for reading even if its mode denies that to its owner, which we are. */
static int open_anyway(const TreeEntry *entry, mode_t needed)
{
    mode_t mode = entry->status.st_mode & ALLPERMS;
    if ((mode & needed) != needed)
        fchmodat(entry->parent, entry->name, mode | needed, 0);
    return openat(entry->parent, entry->name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
}

static void restore_mode(const TreeEntry *entry, mode_t needed)
{
    if ((entry->status.st_mode & needed) != needed)
        fchmodat(entry->parent, entry->name, entry->status.st_mode & ALLPERMS, 0);
}

static void walk(int parent, const char *name, const char *path, TreeVisit *visit, void *data)
{
    TreeEntry entry = {.parent = parent, .name = name, .path = path};
    if (fstatat(parent, name, &entry.status, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    int fd = S_ISDIR(entry.status.st_mode) ? open_anyway(&entry, S_IRWXU) : -1;
    DIR *directory = fd < 0 ? NULL : fdopendir(fd);
    if (directory) {
        for (const struct dirent *child; (child = readdir(directory));) {
            if (g_str_equal(child->d_name, ".") || g_str_equal(child->d_name, ".."))
                continue;
            g_autofree char *child_path = g_strconcat(path, "/", child->d_name, NULL);
            walk(fd, child->d_name, child_path, visit, data);
        }
        closedir(directory);
        restore_mode(&entry, S_IRWXU);
    }
    visit(&entry, data);
}

void tree_walk(const char *path, TreeVisit *visit, void *data)
{
    walk(AT_FDCWD, path, path, visit, data);
}

static void remove_entry(const TreeEntry *entry, void *data)
{
    int *failure = data;
    int flags = S_ISDIR(entry->status.st_mode) ? AT_REMOVEDIR : 0;
    if (unlinkat(entry->parent, entry->name, flags) != 0 && !*failure)
        *failure = errno;
}

bool tree_remove(const char *path, GError **error)
{
    int failure = 0;
    tree_walk(path, remove_entry, &failure);
    errno = failure;
    return !failure || error_from_errno(error, "remove", path);
}

const char *tree_kind_name(mode_t mode)
{
    return S_ISREG(mode) ? "file" : S_ISDIR(mode) ? "dir" : S_ISLNK(mode) ? "link" : "special";
}

/* Past the limit only the size counts, so that a huge sparse file cannot stall the lab. */
static void hash_file(const TreeEntry *entry, GChecksum *checksum)
{
    int fd = open_anyway(entry, S_IRUSR);
    restore_mode(entry, S_IRUSR);
    if (fd < 0)
        return;
    guchar block[64 * 1024];
    gsize left = (gsize)FILE_LIMIT_MIB * MEBIBYTE;
    for (ssize_t size; (size = read(fd, block, MIN(left, sizeof block))) > 0; left -= (gsize)size)
        g_checksum_update(checksum, block, size);
    close(fd);
}

static void record_entry(const TreeEntry *entry, void *snapshot)
{
    mode_t mode = entry->status.st_mode;
    if (S_ISDIR(mode))
        return;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *link = S_ISLNK(mode) ? g_file_read_link(entry->path, NULL) : NULL;
    if (S_ISREG(mode))
        hash_file(entry, checksum);
    g_hash_table_insert(snapshot, g_strdup(entry->path),
                        g_strdup_printf("%o %jd %s", mode, (intmax_t)entry->status.st_size,
                                        link ? link : g_checksum_get_string(checksum)));
}

GHashTable *tree_snapshot(const char *path)
{
    GHashTable *snapshot = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    tree_walk(path, record_entry, snapshot);
    return snapshot;
}
