/* Any bytes as a target's manifest. Its commands are spelled, and never started. */
#include "catalog/target.h"
#include "tests/fuzz/home.h"

#include <glib/gstdio.h>
#include <stdint.h>

static void check_command(const Command *command)
{
    char *arguments[] = {"--gated", "-t", "a b", "", "word", "--agent", NULL};
    g_assert_true(g_path_is_absolute(command->program));
    g_auto(GStrv) argv = command_spell(command, arguments);
    g_assert_nonnull(command->words[0]);
    g_assert_cmpuint(g_strv_length(argv), >, g_strv_length(command->words));
    for (unsigned i = 1; command->words[i]; i++)
        g_assert_cmpstr(argv[i], ==, command->words[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Home *home = home_get();
    g_autofree char *folder = g_dir_make_tmp("manifest-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "in.yaml", NULL);
    g_assert_true(g_file_set_contents_full(path, (const char *)data, (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(Target) target = target_open(path, home->layout, home->spec, &error);
    g_unlink(path);
    g_rmdir(folder);
    if (!target) {
        g_assert_nonnull(strstr(error->message, path));
        return 0;
    }
    g_assert_no_error(error);
    g_assert_true(*target->name && g_hash_table_size(target->commands) > 0);
    g_autoptr(GList) commands = g_hash_table_get_values(target->commands);
    for (const GList *command = commands; command; command = command->next)
        check_command(command->data);
    return 0;
}
