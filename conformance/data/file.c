#include "data/file.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Node *read_open_file(int fd, const char *path, unsigned limit_mib, GError **error)
{
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode)) {
        error_set(error, "%s is not a regular file", path);
        return NULL;
    }
    gsize size = (gsize)status.st_size;
    if (size > (gsize)limit_mib * MEBIBYTE) {
        error_set(error, "%s is over the limit of %u MiB", path, limit_mib);
        return NULL;
    }
    g_autoptr(Node) content = node_new_blank(NODE_STRING, size);
    if (read(fd, content->text, size) == status.st_size)
        return g_steal_pointer(&content);
    error_from_errno(error, "read", path);
    return NULL;
}

Node *file_read(const char *path, unsigned limit_mib, GError **error)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        error_from_errno(error, "read", path);
        return NULL;
    }
    Node *content = read_open_file(fd, path, limit_mib, error);
    close(fd);
    return content;
}

GPtrArray *file_list(const char *directory, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(directory, 0, error);
    if (!listing)
        return NULL;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));)
        if (name[0] != '.')
            g_ptr_array_add(paths, g_build_filename(directory, name, NULL));
    strings_sort(paths);
    return paths;
}

char *file_stem(const char *path)
{
    char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    return name;
}

static int compare_strings(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

void strings_sort(GPtrArray *strings)
{
    g_ptr_array_sort(strings, compare_strings);
}
