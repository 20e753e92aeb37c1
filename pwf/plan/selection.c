#include "plan/selection.h"

#include "plan/layout.h"
#include "plan/pointer.h"

/* The plan's ID if `dir` is .planning/<id>, else NULL. */
static char *id_of_directory(const char *dir)
{
    g_autofree char *parent = g_path_get_dirname(dir);
    g_autofree char *id = g_path_get_basename(dir);
    if (!g_str_has_suffix(parent, "/" PLANNING_DIR) || !layout_id_is_valid(id))
        return NULL;
    return g_steal_pointer(&id);
}

static gboolean holds_planning(const char *dir)
{
    return store_kind_in(dir, PLANNING_DIR) == KIND_DIRECTORY ||
           store_kind_in(dir, PLAN_FILE) != KIND_ABSENT;
}

static gboolean is_boundary(const char *dir, const Environment *env)
{
    return store_kind_in(dir, ".git") != KIND_ABSENT ||
           (env->project_dir && store_same(dir, env->project_dir));
}

/* The project above the current directory, or NULL if the current one is to be used. `inside` gets
 * the ID of the named plan whose folder we are in. */
static char *find_project_above(const Environment *env, char **inside)
{
    if (store_kind_in(".", PLANNING_DIR) == KIND_DIRECTORY)
        return NULL;
    g_autofree char *dir = store_physical(".");
    g_autofree char *found = NULL;
    for (gboolean here = TRUE; dir; here = FALSE) {
        if (!found && (*inside = id_of_directory(dir)))
            return g_canonicalize_filename("../..", dir);
        if (!found && holds_planning(dir)) {
            if (here)
                return NULL;
            found = g_strdup(dir);
        }
        if (is_boundary(dir, env))
            return g_steal_pointer(&found);
        g_autofree char *below = g_steal_pointer(&dir);
        if (!g_str_equal(below, "/"))
            dir = g_path_get_dirname(below);
    }
    return NULL;
}

static gboolean is_plan_directory(const char *root, const char *planning, const char *id)
{
    if (!layout_id_is_valid(id))
        return FALSE;
    g_autofree char *dir = path_in(planning, id);
    return store_entry(dir).kind == KIND_DIRECTORY && layout_is_own_directory(root, planning);
}

/* Chooses without a pin: the pointer's folder, else the only named plan. */
static SelectionStatus choose(const char *root, const char *planning, char **id)
{
    g_autoptr(GPtrArray) ids = layout_plan_ids(planning, 2);
    if (ids->len > 1 || (ids->len == 1 && store_kind_in(planning, SESSIONS_DIR) == KIND_DIRECTORY &&
                         store_kind_in(root, PLAN_FILE) == KIND_FILE))
        return SELECTED_AMBIGUOUS;
    g_autofree char *pointed = pointer_read_in(planning);
    if (is_plan_directory(root, planning, pointed))
        *id = g_steal_pointer(&pointed);
    else if (ids->len == 1 && is_plan_directory(root, planning, ids->pdata[0]))
        *id = g_strdup(ids->pdata[0]);
    return *id ? SELECTED_NAMED : SELECTED_NONE;
}

static Selection *selection_new(SelectionStatus status, const char *root, const char *planning,
                                const char *id)
{
    Selection *selection = g_new0(Selection, 1);
    selection->status = status;
    selection->root = g_strdup(root);
    selection->id = g_strdup(id);
    selection->dir = id ? path_in(planning, id) : g_strdup(root);
    selection->file = path_in(selection->dir, PLAN_FILE);
    if (status <= SELECTED_NONE)
        selection->has_plan = store_target(selection->file).kind != KIND_ABSENT;
    if (status == SELECTED_NONE && selection->has_plan)
        selection->status = SELECTED_ROOT;
    return selection;
}

Selection *selection_of_plan(const char *root, const char *id)
{
    if (!id)
        return selection_new(SELECTED_NONE, root, NULL, NULL);
    g_autofree char *planning = path_in(root, PLANNING_DIR);
    return is_plan_directory(root, planning, id) ? selection_new(SELECTED_NAMED, root, planning, id)
                                                 : selection_new(SELECTED_BAD_ID, root, NULL, NULL);
}

static Selection *select_in(const char *root, const char *wanted_id, const Environment *env)
{
    /* The protocol prints a named plan's path in full, and a root plan's from the project. */
    const char *full_root = g_str_equal(root, ".") ? env->cwd : root;
    if (wanted_id)
        return selection_of_plan(full_root, wanted_id);
    g_autofree char *planning = path_in(full_root, PLANNING_DIR);
    g_autofree char *id = NULL;
    SelectionStatus status = choose(root, planning, &id);
    return selection_new(status, id ? full_root : root, planning, id);
}

static gboolean is_usable_root(const char *pin)
{
    return pin[0] == '/' && pin[1] != '/' && store_target(pin).kind == KIND_DIRECTORY;
}

Selection *selection_resolve(const Environment *env)
{
    g_autofree char *inside = NULL;
    g_autofree char *above = env->plan_root ? NULL : find_project_above(env, &inside);
    const char *root = env->plan_root ? env->plan_root : above ? above : ".";
    Selection *selection = env->plan_root && !is_usable_root(env->plan_root)
                               ? selection_new(SELECTED_BAD_ROOT, ".", NULL, NULL)
                               : select_in(root, env->plan_id ? env->plan_id : inside, env);
    selection->pinned = env->plan_id || env->plan_root;
    selection->above = above != NULL;
    return selection;
}

Selection *selection_in_folder(const Environment *env, const char *planning)
{
    g_autofree char *id = g_strdup(env->plan_id);
    SelectionStatus status = id ? SELECTED_NAMED : choose(".", planning, &id);
    if (id && !(is_plan_directory(".", planning, id) && store_is_inside(".", planning)))
        return selection_new(SELECTED_BAD_ID, ".", NULL, NULL);
    return selection_new(status, ".", planning, id);
}

Selection *selection_of_file(const Environment *env, const char *file)
{
    Selection *selection = g_new0(Selection, 1);
    selection->root = g_strdup(env->plan_root ? env->plan_root : ".");
    selection->dir = g_path_get_dirname(file);
    selection->file = g_strdup(file);
    g_autofree char *full_dir = g_canonicalize_filename(selection->dir, env->cwd);
    selection->id = id_of_directory(full_dir);
    selection->has_plan = store_target(file).kind != KIND_ABSENT;
    selection->status = selection->id ? SELECTED_NAMED : SELECTED_ROOT;
    selection->by_path = TRUE;
    return selection;
}

void selection_free(Selection *selection)
{
    g_free(selection->root);
    g_free(selection->id);
    g_free(selection->dir);
    g_free(selection->file);
    g_free(selection);
}

gboolean selection_is_unplanned(const Selection *selection)
{
    return selection->status == SELECTED_NONE && !selection->pinned;
}

const char *selection_status_name(const Selection *selection)
{
    static const char *const names[] = {
        [SELECTED_NAMED] = "selected",    [SELECTED_ROOT] = "legacy_root",
        [SELECTED_NONE] = "none",         [SELECTED_AMBIGUOUS] = "ambiguous",
        [SELECTED_BAD_ROOT] = "rejected", [SELECTED_BAD_ID] = "rejected",
    };
    gboolean empty_pin = selection->status == SELECTED_NONE && selection->pinned;
    return empty_pin ? "rejected" : names[selection->status];
}

char *selection_explain(const Selection *selection, const Environment *env)
{
    g_autofree char *id = text_echo(env->plan_id ? env->plan_id : "");
    g_autofree char *root = text_echo(env->plan_root ? env->plan_root : "");
    if (selection->status == SELECTED_AMBIGUOUS)
        return g_strdup_printf("Multiple plans are available. Set PLAN_ID=<slug>, or archive the "
                               "finished ones with %s <slug>.",
                               env->form == FORM_NATIVE ? "pwf archive"
                                                        : "set-active-plan --archive");
    if (selection->status == SELECTED_BAD_ID)
        return g_strdup_printf("PLAN_ID=%s names no plan directory under .planning. Fix or unset "
                               "it.",
                               id);
    if (selection->status == SELECTED_NAMED)
        return g_strdup_printf("The selected folder .planning/%s has no task_plan.md. Add one, or "
                               "select another plan.",
                               selection->id);
    if (env->plan_root)
        return g_strdup_printf("PWF_PLAN_ROOT=%s is not the absolute path of a project with a "
                               "plan. Fix or unset it.",
                               root);
    return g_strconcat("No task_plan.md found. Create a plan ",
                       env->form == FORM_NATIVE ? "with: pwf init NAME" : "first.", NULL);
}
