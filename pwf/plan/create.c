#include "plan/create.h"

#include "plan/layout.h"
#include "plan/plan.h"
#include "plan/pointer.h"
#include "skill/skill.h"
#include "store/error.h"
#include "store/tree.h"

#include <time.h>

enum {
    SLUG_LENGTH = 40,
    MOST_FILES = CREATED_FILES + 4
};

const char *const created_files[CREATED_FILES] = {PLAN_FILE, FINDINGS_FILE, PROGRESS_FILE};

/* A new plan's files, in the order in which they should appear. */
typedef struct {
    NewFile files[MOST_FILES];
    gsize count;
    char date[sizeof "2000-01-01"];
} Draft;

static void draft_clear(Draft *draft)
{
    for (gsize i = 0; i < draft->count; i++)
        g_free((char *)draft->files[i].contents.start);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

/* Takes `contents`. */
static void draft_add(Draft *draft, const char *name, char *contents)
{
    draft->files[draft->count++] = (NewFile){name, span_of(contents)};
}

static char *fill_template(const char *name, gboolean analytics, const char *date)
{
    g_autofree char *path =
        g_strconcat("planning-with-files/templates/", analytics ? "analytics_" : "", name, NULL);
    const SkillFile *file = skill_files;
    while (!g_str_equal(file->path, path))
        file++;
    GString *text = g_string_new(file->text);
    g_string_replace(text, "@DATE@", date, 0);
    return g_string_free(text, FALSE);
}

static void draft_plan(Draft *draft, const PlanRequest *request, gboolean is_named,
                       Created *created)
{
    struct tm today;
    localtime_r(&(time_t){time(NULL)}, &today);
    strftime(draft->date, sizeof draft->date, "%Y-%m-%d", &today);

    char *plan =
        created->kept[0] ? NULL : fill_template(PLAN_FILE, request->analytics, draft->date);
    if (request->mode.autonomous) {
        created->mode = request->mode.gated ? "autonomous gate" : "autonomous";
        draft_add(draft, BLOCKS_FILE, g_strdup("0\n"));
        draft_add(draft, NONCE_FILE, g_strdup_printf("%08x%08x\n", g_random_int(), g_random_int()));
        draft_add(draft, MODE_FILE, g_strconcat(created->mode, "\n", NULL));
        /* Attesting a plan that was already there would approve text that nobody has looked at. */
        if (plan)
            draft_add(draft, is_named ? NAMED_ATTESTATION_FILE : ROOT_ATTESTATION_FILE,
                      plan_attestation_for(span_of(plan)));
        created->attested = plan != NULL;
    }
    for (gsize i = 1; i < CREATED_FILES; i++)
        if (!created->kept[i])
            draft_add(draft, created_files[i],
                      fill_template(created_files[i], request->analytics, draft->date));
    if (plan)
        draft_add(draft, PLAN_FILE, plan);
}

char *create_slug(const char *name)
{
    GString *slug = g_string_new(NULL);
    for (; *name && slug->len < SLUG_LENGTH; name++) {
        if (g_ascii_isalnum(*name))
            g_string_append_c(slug, g_ascii_tolower(*name));
        else if (slug->len > 0 && slug->str[slug->len - 1] != '-')
            g_string_append_c(slug, '-');
    }
    if (g_str_has_suffix(slug->str, "-"))
        g_string_truncate(slug, slug->len - 1);
    return g_string_free(slug, FALSE);
}

static char *unused_id(const char *planning, const char *date, const char *name)
{
    g_autofree char *slug = create_slug(name);
    g_autofree char *base = *slug ? g_strdup_printf("%s-%s", date, slug)
                                  : g_strdup_printf("%s-untitled-%08x", date, g_random_int());
    for (guint attempt = 1;; attempt++) {
        g_autofree char *id =
            attempt == 1 ? g_strdup(base) : g_strdup_printf("%s-%u", base, attempt);
        g_autofree char *dir = path_in(planning, id);
        if (store_entry(dir).kind == KIND_ABSENT)
            return g_steal_pointer(&id);
    }
}

static gboolean write_named(const char *root, const char *planning, const PlanRequest *request,
                            Created *created, GError **error)
{
    g_autoptr(Writer) writer = pointer_verify(root, error) ? writer_open(planning, error) : NULL;
    if (!writer)
        return FALSE;
    g_auto(Draft) draft = {0};
    draft_plan(&draft, request, TRUE, created);
    g_autofree char *id = unused_id(planning, draft.date, request->name);
    g_autofree char *dir = path_in(planning, id);
    if (!writer_stage_directory(writer, dir, draft.files, draft.count, error) ||
        !pointer_stage(writer, root, id, error) || !writer_commit(writer, error))
        return FALSE;
    created->selection = selection_of_plan(root, id);
    return TRUE;
}

static gboolean create_named(const char *root, PlanRequest request, Created *created,
                             GError **error)
{
    Mode floor = mode_of_directory(root);
    request.mode.gated |= floor.gated;
    request.mode.autonomous |= floor.autonomous;
    g_autofree char *planning = path_in(root, PLANNING_DIR);
    gboolean made = FALSE;
    if (store_make_directory(planning, &made, error) &&
        write_named(root, planning, &request, created, error))
        return !made || store_sync_directory(root, error);
    if (made)
        store_prune_directory(planning);
    return FALSE;
}

static gboolean refuse_if_hidden(const char *root, GError **error)
{
    g_autofree char *planning = path_in(root, PLANNING_DIR);
    g_autoptr(GPtrArray) ids = layout_plan_ids(planning, 1);
    g_autofree char *pointed = pointer_read(root);
    g_autoptr(Selection) named = selection_of_plan(root, ids->len > 0 ? ids->pdata[0] : pointed);
    return !named->id || fail(error,
                              "the named plan %s would hide a root plan, so none was made. Give "
                              "the new plan a name, or archive that one first.",
                              named->id);
}

static gboolean create_root(const char *root, const PlanRequest *request, Created *created,
                            GError **error)
{
    created->selection = selection_of_plan(root, NULL);
    /* Inside .planning/<id>, every other command will take this plan for that named plan. */
    g_autoptr(Selection) own =
        selection_of_file(&(Environment){.cwd = root}, created->selection->file);
    g_autoptr(Writer) writer = refuse_if_hidden(root, error) ? plan_lock(own, error) : NULL;
    if (!writer)
        return FALSE;
    for (gsize i = 0; i < CREATED_FILES; i++) {
        g_autofree char *path = path_in(root, created_files[i]);
        created->kept[i] = store_entry(path).kind != KIND_ABSENT;
    }
    g_auto(Draft) draft = {0};
    draft_plan(&draft, request, own->id != NULL, created);
    for (gsize i = 0; i < draft.count; i++) {
        const NewFile *file = &draft.files[i];
        g_autofree char *path = path_in(root, file->name);
        WriteFlags flags = file->name[0] == '.' ? WRITE_SYNC : WRITE_SYNC | WRITE_NEW;
        if (!writer_stage(writer, path, file->contents, flags, error))
            return FALSE;
    }
    if (!writer_commit(writer, error))
        return FALSE;
    if (created->mode && !created->attested) {
        g_autoptr(Plan) plan = plan_read_locked(own, NULL);
        created->attested = plan && plan_attestation(plan) == ATTESTATION_VALID;
    }
    g_autofree char *last_ledger = path_in(root, LAST_LEDGER_FILE);
    return !created->mode || store_remove(last_ledger, error);
}

gboolean create_plan(const char *root, const PlanRequest *request, Created *created, GError **error)
{
    return request->name ? create_named(root, *request, created, error)
                         : create_root(root, request, created, error);
}

void created_clear(Created *created)
{
    g_clear_pointer(&created->selection, selection_free);
}
