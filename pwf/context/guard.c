#include "context/guard.h"

#include "context/admission.h"
#include "plan/layout.h"
#include "store/memo.h"

typedef struct {
    guint checked;
    guint complete;
} Progress;

void guard_check(GString *out, Plan *plan, const Environment *env)
{
    if (env->guard_off || plan->mode.guard_off)
        return;
    const Selection *selection = plan->selection;
    g_autofree char *key = g_canonicalize_filename(selection->file, env->cwd);
    g_autoptr(Memo) memo = memo_open(env->cache_dir, key, sizeof(Progress));
    Progress *remembered = memo_record(memo);
    Progress before = *remembered;
    Progress now = {plan_phases(plan)->checked_boxes, plan_phases(plan)->count[STATE_COMPLETE]};
    *remembered = now;
    if (now.checked >= before.checked && now.complete >= before.complete)
        return;

    g_autofree char *in_project =
        selection->id ? g_build_filename(PLANNING_DIR, selection->id, PLAN_FILE, NULL)
                      : g_strdup(PLAN_FILE);
    g_autofree char *path = admission_spell_path(selection, env, in_project);
    g_string_append_printf(
        out,
        TAG "PLAN REGRESSED: %s lost %u checked item(s) and %u completed phase(s) since these "
            "hooks last read it. A second session writing from an older read is the usual cause. "
            "Reread the file and reconcile before your next write; 'git diff -- %s' shows what "
            "changed. Archiving completed phases also trips this. Advisory only, nothing was "
            "blocked.\n",
        path, before.checked - MIN(before.checked, now.checked),
        before.complete - MIN(before.complete, now.complete), path);
}
