#include "plan/inventory.h"

#include "grammar/phases.h"
#include "plan/layout.h"
#include "plan/pointer.h"
#include "plan/selection.h"
#include "store/read.h"
#include "text/json.h"

enum {
    OUTPUT_BYTES = 16383, /* 16 KiB, less the newline */
    CLOSING_BYTES = 512,  /* kept for what follows the candidates */
    POINTER_BYTES = 256,
    PHASE_BYTES = 256 * 1024
};

typedef struct {
    const InventoryPage *page;
    GString *out;
    gsize budget;
    guint64 index; /* of the next candidate */
    guint64 returned;
    guint64 skipped;
    gboolean truncated;
} Pager;

/* Gives whether the file is readable. */
static gboolean append_file(GString *out, const char *key, const char *dir, const char *name)
{
    g_autofree char *path = path_in(dir, name);
    PathInfo file = store_entry(path);
    gboolean readable = file.kind == KIND_FILE && store_can_read(path);
    const char *status = readable                   ? "readable"
                         : file.kind == KIND_FILE   ? "unreadable"
                         : file.kind == KIND_ABSENT ? "missing"
                                                    : "excluded";
    json_append(out, "%s:{\"path\":%s,\"status\":%s,\"modified_at\":", key, path, status);
    if (readable)
        g_string_append_printf(out, "%" G_GINT64_FORMAT "}", file.modified_at);
    else
        g_string_append(out, "null}");
    return readable;
}

static void append_phases(GString *out, const char *dir, gboolean readable)
{
    g_autofree char *path = path_in(dir, PLAN_FILE);
    g_autoptr(Document) plan = readable ? store_read(path, PHASE_BYTES, NULL) : NULL;
    g_autoptr(Phases) phases = phases_parse(plan ? plan->text : span_of(""));
    const char *status = "parsed";
    if (!plan)
        status = readable && store_entry(path).size > PHASE_BYTES ? "too_large" : "unavailable";
    else if (!phases_well_formed(phases))
        status = phases_total(phases) > 0 || phases->broken_line ? "malformed" : "empty";
    json_append(out,
                "\"phases\":{\"status\":%s,\"total\":%u,\"complete\":%u,\"in_progress\":%u,"
                "\"pending\":%u}",
                status, (guint64)phases_total(phases), (guint64)phases->count[STATE_COMPLETE],
                (guint64)phases->count[STATE_IN_PROGRESS], (guint64)phases->count[STATE_PENDING]);
}

static GString *describe(const char *kind, const char *id, const char *dir, gboolean ascii)
{
    GString *out = g_string_new(NULL);
    json_append(out, "{\"kind\":%s,\"plan_id\":%s,\"ownership\":\"unknown\",\"files\":{", kind, id);
    gboolean readable = append_file(out, "task_plan", dir, PLAN_FILE);
    append_file(g_string_append_c(out, ','), "findings", dir, FINDINGS_FILE);
    append_file(g_string_append_c(out, ','), "progress", dir, PROGRESS_FILE);
    append_phases(g_string_append(out, "},"), dir, readable);
    g_string_append_c(out, '}');
    if (ascii)
        json_make_ascii(out);
    return out;
}

static void offer(Pager *pager, const char *kind, const char *id, const char *dir)
{
    if (pager->index < pager->page->offset) {
        pager->index++;
        return;
    }
    pager->truncated = pager->returned == pager->page->limit;
    if (pager->truncated)
        return;
    g_autoptr(GString) candidate = describe(kind, id, dir, pager->page->ascii);
    pager->truncated = candidate->len + 1 > pager->budget;
    if (!pager->truncated) {
        json_append_item(pager->out, "%r", candidate->str);
        pager->budget -= candidate->len + 1;
        pager->returned++;
        pager->index++;
    } else if (pager->returned == 0) { /* it fits on no page, so step over it */
        pager->skipped++;
        pager->index++;
    }
}

/* KIND_FILE for a plan, KIND_LINK for one that links exclude; anything else is no plan. */
static Kind classify(const char *parent, const Entry *entry)
{
    if (!layout_id_is_valid(entry->name) || entry->kind == KIND_FILE)
        return KIND_ABSENT;
    g_autofree char *plan = g_build_filename(parent, entry->name, PLAN_FILE, NULL);
    return entry->kind == KIND_DIRECTORY ? store_entry(plan).kind : entry->kind;
}

/* The folder that holds the plans, or NULL. `linked` says that a link stood in the way. */
static char *plans_folder(const char *root, gboolean archived, gboolean *linked)
{
    g_autofree char *planning = path_in(root, PLANNING_DIR);
    g_autofree char *folder = archived ? path_in(planning, ARCHIVE_DIR) : g_strdup(planning);
    *linked = store_entry(planning).kind == KIND_LINK || store_entry(folder).kind == KIND_LINK;
    return *linked ? NULL : g_steal_pointer(&folder);
}

guint inventory_count_archived(const char *root)
{
    gboolean linked = FALSE;
    g_autofree char *folder = plans_folder(root, TRUE, &linked);
    g_autoptr(GPtrArray) entries = folder ? store_list(folder, "") : NULL;
    guint count = 0;
    for (guint i = 0; entries && i < entries->len; i++)
        count += classify(folder, entries->pdata[i]) == KIND_FILE;
    return count;
}

static gboolean has_root_files(const char *root)
{
    g_autofree char *plan = path_in(root, PLAN_FILE);
    return store_entry(plan).kind != KIND_ABSENT ||
           store_kind_in(root, FINDINGS_FILE) != KIND_ABSENT ||
           store_kind_in(root, PROGRESS_FILE) != KIND_ABSENT;
}

static void offer_all(Pager *pager, const char *root)
{
    gboolean archived = pager->page->archived;
    if (!archived && has_root_files(root))
        offer(pager, "root", NULL, root);
    if (pager->truncated)
        return;
    gboolean linked = FALSE;
    g_autofree char *folder = plans_folder(root, archived, &linked);
    pager->skipped += linked != FALSE;
    g_autoptr(GPtrArray) entries = folder ? store_list(folder, "") : NULL;
    for (guint i = 0; entries && i < entries->len && !pager->truncated; i++) {
        const Entry *entry = entries->pdata[i];
        Kind kind = classify(folder, entry);
        pager->skipped += kind == KIND_LINK;
        g_autofree char *dir = kind == KIND_FILE ? path_in(folder, entry->name) : NULL;
        if (dir)
            offer(pager, archived ? "archived" : "named", entry->name, dir);
    }
}

/* Stricter than the selector: only a mark and line ends may surround the ID. */
static char *read_exact_pointer(const char *path)
{
    g_autoptr(Document) pointer = store_read(path, POINTER_BYTES, NULL);
    if (!pointer)
        return NULL;
    Span text = span_without_bom(pointer->text);
    while (text.start < text.end && (text.end[-1] == '\n' || text.end[-1] == '\r'))
        text.end--;
    g_autofree char *id = span_printable(text, '?', POINTER_BYTES);
    return layout_id_is_valid(id) ? g_steal_pointer(&id) : NULL;
}

static void append_shared_default(GString *out, const char *root)
{
    g_autofree char *path = pointer_path(root);
    Kind kind = store_entry(path).kind;
    g_autofree char *id =
        kind == KIND_FILE && !layout_planning_is_outside(root) ? read_exact_pointer(path) : NULL;
    const char *status = kind == KIND_LINK     ? "excluded"
                         : kind == KIND_ABSENT ? "missing"
                                               : "invalid";
    if (id) {
        g_autoptr(Selection) named = selection_of_plan(root, id);
        status = named->id && store_entry(named->file).kind == KIND_FILE ? "present" : "dangling";
    }
    json_append(out, "\"shared_default\":{\"plan_id\":%s,\"status\":%s},", id, status);
}

static const char *selection_status(const Selection *selection, const Environment *env,
                                    const char *root)
{
    g_autofree char *planning = path_in(root, PLANNING_DIR);
    g_autofree char *pointer = pointer_path(root);
    if (selection->status == SELECTED_BAD_ROOT)
        return "rejected";
    if (selection->above || (env->plan_root && !store_same(env->plan_root, root)))
        return "outside_scope";
    if (store_entry(planning).kind == KIND_LINK)
        return env->plan_id ? "rejected" : "unknown";
    PathInfo pointed = store_target(pointer);
    if (!env->plan_id && pointed.kind == KIND_FILE && pointed.size > POINTER_BYTES)
        return "unknown";
    if (selection->status == SELECTED_ROOT && store_entry(selection->file).kind != KIND_FILE)
        return env->plan_root ? "rejected" : "none";
    return selection_status_name(selection);
}

static void append_head(GString *out, const Environment *env, const char *root)
{
    json_append(out, "{\"schema_version\":1,\"scope\":{\"project_root\":%s,\"source\":\"cwd\"},",
                root);
    append_shared_default(out, root);
    g_autoptr(Selection) selection = selection_resolve(env);
    const char *status = selection_status(selection, env, root);
    json_append(out,
                "\"selection\":{\"status\":%s,\"plan_id\":%s},\"host_session\":null,"
                "\"archived_count\":%u,\"candidates\":[",
                status, g_str_equal(status, "selected") ? selection->id : NULL,
                (guint64)inventory_count_archived(root));
}

static void append_limits(const Pager *pager)
{
    json_append(pager->out,
                "],\"limits\":{\"limit\":%u,\"offset\":%u,\"returned\":%u,\"truncated\":%b,",
                (guint64)pager->page->limit, (guint64)pager->page->offset, pager->returned,
                pager->truncated);
    json_append(pager->out, pager->truncated ? "\"next_offset\":%u," : "\"next_offset\":null,",
                pager->index);
    json_append(pager->out, "\"skipped\":%u},\"warnings\":[%r]}\n", pager->skipped,
                pager->skipped > 0 ? "\"linked_unsafe_or_oversized_entries_skipped\"" : "");
}

static gboolean refuse(GString *out, const char *error)
{
    json_append(g_string_truncate(out, 0), "{\"schema_version\":1,\"error\":%s}\n", error);
    return FALSE;
}

gboolean inventory_write(GString *out, const Environment *env, const InventoryPage *page)
{
    g_autofree char *root = store_physical(".");
    if (!root)
        return refuse(out, "unresolved_project_root");
    append_head(out, env, root);
    if (page->ascii)
        json_make_ascii(out);
    if (out->len > OUTPUT_BYTES - CLOSING_BYTES)
        return refuse(out, "project_path_exceeds_output_limit");
    Pager pager = {.page = page, .out = out, .budget = OUTPUT_BYTES - CLOSING_BYTES - out->len};
    offer_all(&pager, root);
    append_limits(&pager);
    return TRUE;
}
