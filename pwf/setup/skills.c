#include "setup/skills.h"

#include "skill/skill.h"
#include "store/probe.h"
#include "store/read.h"
#include "store/tree.h"
#include "store/write.h"

#include <string.h>

#define SCRIPTS "planning-with-files/scripts/"
#define RECEIPT "planning-with-files/.pwf-receipt"
#define SH_LAUNCHER "launcher.sh"

static const char *const sh_scripts[] = {
    "attest-plan", "check-complete",   "gate-stop",       "init-session",
    "inject-plan", "ledger-append",    "ledger-summary",  "phase-status",
    "plan-doctor", "resolve-plan-dir", "set-active-plan", "skill-hook",
};

typedef enum {
    FILE_MISSING,
    FILE_CURRENT,
    FILE_OUTDATED, /* as an earlier install wrote it */
    FILE_FOREIGN,
} FileState;

typedef struct {
    char *path;
    char *receipt_line;
    GString *contents;
    FileState state;
} Shipped;

static void shipped_free(void *data)
{
    Shipped *file = data;
    g_free(file->path);
    g_free(file->receipt_line);
    g_string_free(file->contents, TRUE);
    g_free(file);
}

static char *quote_for(const char *name, const char *program)
{
    if (!g_str_has_suffix(name, ".ps1"))
        return g_shell_quote(program);
    /* PowerShell takes the typographic single quotes for quotes too. */
    static const char *const quotes[][2] = {
        {"'", "''"}, {"‘", "‘‘"}, {"’", "’’"}, {"‚", "‚‚"}, {"‛", "‛‛"}};
    g_autoptr(GString) text = g_string_new(program);
    for (gsize i = 0; i < G_N_ELEMENTS(quotes); i++)
        g_string_replace(text, quotes[i][0], quotes[i][1], 0);
    return g_strconcat("'", text->str, "'", NULL);
}

static char *receipt_line(const char *name, Span contents)
{
    g_autofree char *hash = span_sha256(contents);
    return g_strdup_printf("%s  %s\n", hash, name);
}

static FileState state_of(const Shipped *file, const char *name, const Document *receipt)
{
    Kind kind = store_entry(file->path).kind;
    g_autoptr(Document) present = kind == KIND_FILE ? store_read(file->path, MIB, NULL) : NULL;
    if (!present)
        return kind == KIND_ABSENT ? FILE_MISSING : FILE_FOREIGN;
    g_autofree char *line = receipt_line(name, present->bytes);
    if (g_str_equal(line, file->receipt_line))
        return FILE_CURRENT;
    return receipt && span_find(receipt->text, line) ? FILE_OUTDATED : FILE_FOREIGN;
}

static Shipped *ship(const char *base, const char *name, const char *text, const char *program,
                     const Document *receipt)
{
    Shipped *file = g_new(Shipped, 1);
    g_autofree char *script = g_path_get_basename(name);
    g_autofree char *quoted = quote_for(name, program);
    file->path = g_build_filename(base, SKILLS_PATH, name, NULL);
    file->contents = g_string_new(text);
    g_string_replace(file->contents, "@NAME@", script, 0);
    g_string_replace(file->contents, "@PWF@", quoted, 0);
    file->receipt_line = receipt_line(name, span_of_string(file->contents));
    file->state = state_of(file, name, receipt);
    return file;
}

static char *receipt_path(const char *base)
{
    return g_build_filename(base, SKILLS_PATH, RECEIPT, NULL);
}

static GPtrArray *shipped_files(const char *base, const char *program)
{
    g_autofree char *path = receipt_path(base);
    g_autoptr(Document) receipt = store_read(path, MIB, NULL);
    GPtrArray *files = g_ptr_array_new_with_free_func(shipped_free);
    for (const SkillFile *source = skill_files; source->path; source++) {
        if (!g_str_equal(source->path, SH_LAUNCHER)) {
            g_ptr_array_add(files, ship(base, source->path, source->text, program, receipt));
            continue;
        }
        for (gsize i = 0; i < G_N_ELEMENTS(sh_scripts); i++) {
            g_autofree char *name = g_strconcat(SCRIPTS, sh_scripts[i], ".sh", NULL);
            g_ptr_array_add(files, ship(base, name, source->text, program, receipt));
        }
    }
    return files;
}

void skills_report_clear(SkillsReport *report)
{
    g_clear_pointer(&report->foreign, g_ptr_array_unref);
}

static SkillsReport report_on(const GPtrArray *files, FileState unchanged)
{
    SkillsReport report = {.foreign = g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < files->len; i++) {
        const Shipped *file = files->pdata[i];
        if (file->state == FILE_FOREIGN)
            g_ptr_array_add(report.foreign, g_strdup(file->path));
        else
            report.changed += file->state != unchanged;
    }
    return report;
}

SkillsReport skills_survey(const char *base, const char *program)
{
    g_autoptr(GPtrArray) files = shipped_files(base, program);
    return report_on(files, FILE_CURRENT);
}

static gboolean write_file(const char *path, Span contents, GError **error)
{
    g_autofree char *dir = g_path_get_dirname(path);
    WriteFlags flags = g_str_has_suffix(path, ".sh") ? WRITE_PROGRAM : WRITE_SCRATCH;
    return store_make_directory(dir, NULL, error) && store_replace(path, contents, flags, error);
}

gboolean skills_install(const char *base, const char *program, GError **error)
{
    g_autoptr(GPtrArray) files = shipped_files(base, program);
    g_autoptr(GString) receipt = g_string_new(NULL);
    for (guint i = 0; i < files->len; i++) {
        const Shipped *file = files->pdata[i];
        if (file->state != FILE_CURRENT &&
            !write_file(file->path, span_of_string(file->contents), error))
            return FALSE;
        g_string_append(receipt, file->receipt_line);
    }
    /* Last, so that after a kill the old receipt still vouches for the files not yet replaced. */
    g_autofree char *path = receipt_path(base);
    return write_file(path, span_of_string(receipt), error);
}

static void go_up(char **dir)
{
    g_autofree char *below = *dir;
    *dir = g_path_get_dirname(below);
}

/* Removes each empty folder above `path`, short of `base`, if part of its skill is still there.
 * The file need not have been: an install or an uninstall may have been killed. */
static gboolean clear_folders(const char *base, const char *path, GError **error)
{
    g_autofree char *skills = g_build_filename(base, SKILLS_PATH, NULL);
    g_autofree char *dir = g_path_get_dirname(path);
    while (store_entry(dir).kind == KIND_ABSENT && strlen(dir) > strlen(skills))
        go_up(&dir);
    if (strlen(dir) <= strlen(skills))
        return TRUE;
    if (!store_tidy(dir, error))
        return FALSE;
    while (!store_same(dir, base) && store_prune_directory(dir))
        go_up(&dir);
    return TRUE;
}

gboolean skills_uninstall(const char *base, const char *program, SkillsReport *report,
                          GError **error)
{
    g_autoptr(GPtrArray) files = shipped_files(base, program);
    *report = report_on(files, FILE_MISSING);
    for (guint i = 0; i < files->len; i++) {
        const Shipped *file = files->pdata[i];
        gboolean ours = file->state == FILE_CURRENT || file->state == FILE_OUTDATED;
        if ((ours && !store_remove(file->path, error)) || !clear_folders(base, file->path, error))
            return FALSE;
    }
    g_autofree char *receipt = receipt_path(base);
    return (store_entry(receipt).kind == KIND_ABSENT || store_remove(receipt, error)) &&
           clear_folders(base, receipt, error);
}
