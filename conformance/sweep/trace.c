#include "sweep/trace.h"

#include "data/file.h"
#include "scenario/scenario.h"

#include <string.h>

#define TRACED \
    "trace=/^(open|creat$|p?write|rename|mkdir|mknod|rmdir|unlink|link|symlink|f?chmod|[fl]?chown" \
    "|f?truncate|fallocate|utime|f(data)?sync|copy_file_range|sendfile|clone|v?fork)"

static char *find_program(void)
{
    g_autofree char *found = g_find_program_in_path(SWEEP_PROGRAM);
    return found ? g_canonicalize_filename(found, NULL) : NULL;
}

void trace_wrap(Process *process, const char *log, const char *fault, const SystemCall *call)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    /* -y shows the path behind a descriptor, and -s 0 hides what is written. */
    g_strv_builder_add_many(words, SWEEP_PROGRAM, "-qq", "-y", "-s", "0", "-o", log, "-e", TRACED,
                            NULL);
    if (call) {
        g_autofree char *injection = g_strdup_printf(
            "--inject=%s:%s=%s:when=%u", call->name,
            g_str_has_prefix(fault, "SIG") ? "signal" : "error", fault, call->ordinal);
        g_strv_builder_add(words, injection);
    }
    g_strv_builder_add_many(words, "--", process->program, NULL);
    g_strv_builder_addv(words, (const char **)process->argv + 1);
    g_strfreev(process->argv);
    process->argv = g_strv_builder_end(words);
    g_free(process->program);
    process->program = find_program();
    /* LeakSanitizer traces its own process, so it aborts one that is traced already. */
    process->env = g_environ_setenv(process->env, "LSAN_OPTIONS", "detect_leaks=0", TRUE);
}

static void call_free(void *data)
{
    SystemCall *call = data;
    g_free(call->name);
    g_free(call->shown);
    g_free(call);
}

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

/* The call without its result, and without the directory that strace shows beside AT_FDCWD. */
static GString *shorten(const char *line)
{
    g_autoptr(GRegex) noise = g_regex_new("(?<=AT_FDCWD)<[^>]*>| += [^\"]*$", G_REGEX_RAW, 0, NULL);
    g_autofree char *call = g_regex_replace_literal(noise, line, -1, 0, "", 0, NULL);
    return g_string_new(call);
}

static bool changes_sandbox(const char *call, const Sandbox *sandbox)
{
    if (g_str_has_prefix(call, "open") && !matches("O_(WRONLY|RDWR|CREAT|TRUNC)", call))
        return false;
    /* Its own name, since strace would escape any unusual byte in the folders above. */
    bool absolute = strstr(call, strrchr(sandbox->root, '/'));
    return absolute || matches("(\\(|, )\"[^/\"]", call);
}

GPtrArray *trace_read(const char *log, const Sandbox *sandbox, GError **error)
{
    g_autoptr(Node) text = file_read(log, FILE_LIMIT_MIB, error);
    if (!text)
        return NULL;
    g_autoptr(GPtrArray) calls = g_ptr_array_new_with_free_func(call_free);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) lines = g_strsplit(text->text, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (!g_ascii_islower(**line)) /* a signal, or the end */
            continue;
        if (matches("^(clone|v?fork)", *line)) {
            error_set(error, "it started another process or a thread, which a sweep cannot follow");
            return NULL;
        }
        g_autofree char *name = g_strndup(*line, strcspn(*line, "("));
        unsigned ordinal = GPOINTER_TO_UINT(g_hash_table_lookup(counts, name)) + 1;
        g_hash_table_insert(counts, g_strdup(name), GUINT_TO_POINTER(ordinal));
        g_autoptr(GString) shown = shorten(*line);
        if (!changes_sandbox(shown->str, sandbox))
            continue;
        SystemCall call = {g_strdup(name), ordinal, g_strdup(shown->str),
                           g_str_has_suffix(name, "sync")};
        g_ptr_array_add(calls, g_memdup2(&call, sizeof call));
    }
    return g_steal_pointer(&calls);
}
