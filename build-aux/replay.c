/* Stands in for libFuzzer's main: gives each file of a corpus to the harness, once. */
#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    g_autoptr(GDir) corpus = g_dir_open(argv[1], 0, NULL);
    unsigned replayed = 0;
    for (const char *name; corpus && (name = g_dir_read_name(corpus)); replayed++) {
        g_autofree char *path = g_build_filename(argv[1], name, NULL);
        g_autofree char *contents = NULL;
        gsize size = 0;
        g_printerr("%s\n", path);
        g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
        /* With no NUL after it, so that ASan sees a read past the end. */
        g_autofree uint8_t *exact = g_memdup2(contents, MAX(size, 1));
        LLVMFuzzerTestOneInput(exact, size);
    }
    g_assert_cmpuint(replayed, >, 0);
    return 0;
}
