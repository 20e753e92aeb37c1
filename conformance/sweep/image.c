#include "sweep/image.h"

#include "data/file.h"
#include "run/tree.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Image *image;
    GError *error; /* the first */
} Copy;

static void entry_free(void *data)
{
    ImageEntry *entry = data;
    g_free(entry->path);
    g_clear_pointer(&entry->content, node_unref);
    g_free(entry);
}

static void copy_entry(const TreeEntry *found, void *data)
{
    Copy *copy = data;
    if (copy->error)
        return;
    ImageEntry *entry = g_new(ImageEntry, 1);
    *entry = (ImageEntry){g_strdup(found->path), .status = found->status};
    g_ptr_array_add(copy->image->entries, entry);
    g_hash_table_insert(copy->image->paths, entry->path, entry);
    g_autofree char *link =
        S_ISLNK(found->status.st_mode) ? g_file_read_link(found->path, &copy->error) : NULL;
    if (link)
        entry->content = node_new_scalar(NODE_STRING, link, -1);
    else if (S_ISREG(found->status.st_mode))
        entry->content = file_read(found->path, FILE_LIMIT_MIB, &copy->error);
}

Image *image_take(const char *root, GError **error)
{
    g_autoptr(Image) image = g_new(Image, 1);
    *image = (Image){g_ptr_array_new_with_free_func(entry_free),
                     g_hash_table_new(g_str_hash, g_str_equal)};
    Copy copy = {.image = image};
    tree_walk(root, copy_entry, &copy);
    if (!copy.error)
        return g_steal_pointer(&image);
    g_propagate_error(error, copy.error);
    return NULL;
}

void image_free(Image *image)
{
    g_hash_table_unref(image->paths);
    g_ptr_array_unref(image->entries);
    g_free(image);
}

static bool make(const ImageEntry *entry, GError **error)
{
    mode_t mode = entry->status.st_mode;
    if (S_ISREG(mode))
        return g_file_set_contents_full(entry->path, entry->content->text,
                                        (gssize)entry->content->size, G_FILE_SET_CONTENTS_NONE,
                                        0600, error);
    int made = S_ISDIR(mode)   ? mkdir(entry->path, 0700)
               : S_ISLNK(mode) ? symlink(entry->content->text, entry->path)
                               : mknod(entry->path, mode, 0);
    return made == 0 || error_from_errno(error, "restore", entry->path);
}

static bool set_mode_and_times(const ImageEntry *entry, GError **error)
{
    const struct timespec times[] = {entry->status.st_atim, entry->status.st_mtim};
    mode_t mode = entry->status.st_mode;
    return ((S_ISLNK(mode) || chmod(entry->path, mode & ALLPERMS) == 0) &&
            utimensat(AT_FDCWD, entry->path, times, AT_SYMLINK_NOFOLLOW) == 0) ||
           error_from_errno(error, "restore", entry->path);
}

bool image_restore(const Image *image, GError **error)
{
    const GPtrArray *entries = image->entries;
    const ImageEntry *root = entries->pdata[entries->len - 1];
    bool restored = tree_remove(root->path, error);
    for (unsigned i = entries->len; restored && i > 0; i--)
        restored = make(entries->pdata[i - 1], error);
    for (unsigned i = 0; restored && i < entries->len; i++)
        restored = set_mode_and_times(entries->pdata[i], error);
    return restored;
}

const ImageEntry *image_find(const Image *image, const char *path)
{
    return g_hash_table_lookup(image->paths, path);
}

bool image_entries_same(const ImageEntry *entry, const ImageEntry *other)
{
    if (!entry || !other)
        return entry == other;
    return entry->status.st_mode == other->status.st_mode &&
           (!entry->content ||
            (entry->content->size == other->content->size &&
             memcmp(entry->content->text, other->content->text, entry->content->size) == 0));
}
