#include "cli/command.h"

#include "data/file.h"
#include "report/gate.h"
#include "report/reports.h"
#include "report/shards.h"
#include "report/terminal.h"

#include <stdlib.h>

static void shard_clear(void *shard)
{
    g_clear_pointer(&((Shard *)shard)->results, results_free);
}

/* An operand is a report, or the directory that holds one. */
static void resolve_operands(char **paths)
{
    for (char **path = paths; *path; path++) {
        if (g_file_test(*path, G_FILE_TEST_IS_DIR)) {
            g_autofree char *directory = *path;
            *path = g_build_filename(directory, "gate.json", NULL);
        }
    }
}

static bool holds_an_input(const char *out, char **paths)
{
    g_autofree char *gate = g_build_filename(out, "gate.json", NULL);
    g_autofree char *output = realpath(gate, NULL);
    for (char **path = paths; output && *path; path++) {
        g_autofree char *input = realpath(*path, NULL);
        if (g_strcmp0(input, output) == 0)
            return true;
    }
    return false;
}

static Results *read_and_merge(char **paths, GError **error)
{
    g_autoptr(GArray) shards = g_array_new(FALSE, FALSE, sizeof(Shard));
    g_array_set_clear_func(shards, shard_clear);
    for (char **path = paths; *path; path++) {
        g_autoptr(Node) text = file_read(*path, FILE_LIMIT_MIB, error);
        if (!text)
            return NULL;
        Shard shard = {*path, gate_parse(text->text, error)};
        if (!shard.results) {
            g_prefix_error(error, "%s is not a gate.json as 'pwf-lab run' writes it: ", *path);
            return NULL;
        }
        g_array_append_val(shards, shard);
    }
    return shards_merge(&g_array_index(shards, Shard, 0), shards->len, error);
}

ExitStatus command_merge(const LabCommand *command, char **argv, GError **error)
{
    g_auto(GStrv) paths = NULL;
    g_autofree char *chosen_out = NULL;
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &chosen_out,
         "Where to write the merged reports (default: reports)", "DIR"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!command_parse(command, options, argv, error))
        return EXIT_NO_VERDICT;
    const char *out = chosen_out ? chosen_out : "reports";
    if (!paths || !*out) {
        error_set(error,
                  paths ? "--out takes a directory"
                        : "give each shard's directory or gate.json; see pwf-lab merge --help");
        return EXIT_NO_VERDICT;
    }
    resolve_operands(paths);
    if (holds_an_input(out, paths)) {
        error_set(error, "%s holds one of the shards, which would be lost; choose another --out",
                  out);
        return EXIT_NO_VERDICT;
    }
    reports_forget_verdict(out);

    g_autoptr(Results) results = read_and_merge(paths, error);
    if (!results || !reports_write(results, out, error))
        return EXIT_NO_VERDICT;
    g_autoptr(Terminal) terminal = terminal_new(stdout, 0);
    terminal_finish(terminal, results, out);
    return results_ok(results) ? EXIT_AS_EXPECTED : EXIT_NOT_AS_EXPECTED;
}
