#include "plan/archive.h"

#include "plan/layout.h"
#include "plan/pointer.h"
#include "store/error.h"
#include "store/lock.h"
#include "store/tree.h"

#define NEEDS "(needs a real directory inside the project with a regular task_plan.md)."

void move_clear(Move *move)
{
    g_clear_pointer(&move->from, g_free);
    g_clear_pointer(&move->to, g_free);
}

/* By the listed name, since a case-insensitive disk would open `alpha` as `ALPHA`. */
static gboolean holds_plan(const char *parent, const char *id)
{
    g_autoptr(GPtrArray) entries = store_list(parent, id);
    const Entry *entry = entries->len > 0 ? entries->pdata[0] : NULL;
    g_autofree char *plan = g_build_filename(parent, id, PLAN_FILE, NULL);
    return entry && g_str_equal(entry->name, id) && entry->kind == KIND_DIRECTORY &&
           store_entry(plan).kind == KIND_FILE;
}

/* By identity, for the same reason. */
static gboolean names_directory(const char *planning, const char *id, const char *dir)
{
    g_autofree char *named = layout_id_is_valid(id) ? path_in(planning, id) : NULL;
    return named && store_entry(named).kind == KIND_DIRECTORY && store_same(named, dir);
}

static gboolean check_archive(const Environment *env, const char *planning, const char *archive,
                              const char *id, Move *move, GError **error)
{
    if (!holds_plan(planning, id))
        return fail(error, "no plan to archive at %s " NEEDS, move->from);
    if (names_directory(planning, env->plan_id, move->from))
        return fail(error, "PLAN_ID selects this plan in the current environment; unset it before "
                           "archiving.");
    Kind kind = store_entry(archive).kind;
    if (kind != KIND_ABSENT && kind != KIND_DIRECTORY)
        return fail(error, "archive directory is not a real directory inside the project: %s",
                    archive);
    g_autofree char *pointer = pointer_path(env->cwd);
    g_autofree char *pointed =
        store_entry(pointer).kind == KIND_FILE ? pointer_read(env->cwd) : NULL;
    move->clears_pointer = names_directory(planning, pointed, move->from);
    return TRUE;
}

static gboolean check_restore(const char *archive, const char *id, const Move *move, GError **error)
{
    if (store_entry(archive).kind != KIND_DIRECTORY)
        return fail(error, "no archive directory inside the project at %s", archive);
    return holds_plan(archive, id) || fail(error, "no archived plan at %s " NEEDS, move->from);
}

gboolean archive_preview(const Environment *env, Direction direction, const char *id, Move *move,
                         GError **error)
{
    g_autofree char *planning = path_in(env->cwd, PLANNING_DIR);
    g_autofree char *archive = path_in(planning, ARCHIVE_DIR);
    if (!layout_id_is_valid(id))
        return fail(error, INVALID_ID_MESSAGE);
    if (store_target(planning).kind != KIND_DIRECTORY)
        return fail(error, "planning directory not found: %s", planning);
    if (store_entry(planning).kind != KIND_DIRECTORY)
        return fail(error,
                    "planning directory is outside the project, is a link, or cannot be verified.");

    gboolean archiving = direction == MOVE_ARCHIVE;
    move_clear(move);
    move->from = path_in(archiving ? planning : archive, id);
    move->to = path_in(archiving ? archive : planning, id);
    if (archiving ? !check_archive(env, planning, archive, id, move, error)
                  : !check_restore(archive, id, move, error))
        return FALSE;
    if (store_entry(move->to).kind != KIND_ABSENT)
        return fail(error, "%s already exists; %s or rename it first.", move->to,
                    archiving ? "restore" : "archive");
    const char *parent = archiving && store_entry(archive).kind != KIND_ABSENT ? archive : planning;
    return store_entry(move->from).device == store_entry(parent).device ||
           fail(error,
                "%s and %s are not on the same filesystem; a plan is only renamed, never copied.",
                move->from, parent);
}

static gboolean rename_plan(const char *archive, const Move *move, GError **error)
{
    /* An edit in the middle of its renames finishes first. */
    g_auto(Lock) plan_lock = store_lock(move->from, TRUE, error);
    gboolean made = FALSE;
    if (plan_lock < 0 || !store_make_directory(archive, &made, error))
        return FALSE;
    if (store_move(move->from, move->to))
        return TRUE;
    g_autofree char *action = g_strdup_printf("move %s to", move->from);
    fail_errno(error, action, move->to);
    if (made)
        store_prune_directory(archive);
    return FALSE;
}

gboolean archive_apply(const Environment *env, Direction direction, const char *id, Move *move,
                       GError **error)
{
    /* Checked twice: first so that a link is never locked, then so that the answer holds. */
    g_autofree char *planning = path_in(env->cwd, PLANNING_DIR);
    g_autofree char *archive = path_in(planning, ARCHIVE_DIR);
    g_autoptr(Writer) writer =
        archive_preview(env, direction, id, move, error) ? writer_open(planning, error) : NULL;
    if (!writer || !archive_preview(env, direction, id, move, error) ||
        !rename_plan(archive, move, error))
        return FALSE;
    g_autofree char *pointer = pointer_path(env->cwd);
    move->pointer_stuck = move->clears_pointer && !store_remove(pointer, NULL);
    return store_sync_directory(archive, error) && store_sync_directory(planning, error);
}
