#include "context/admission.h"

#include "plan/layout.h"
#include "text/span.h"

#include <string.h>

enum {
    NESTED_NAMED = 3,
    SESSION_ID_LENGTH = 128
};

char *admission_spell_path(const Selection *selection, const Environment *env, const char *path)
{
    gboolean elsewhere = env->plan_root || selection->above;
    return elsewhere ? path_in(selection->root, path) : g_strdup(path);
}

static gboolean has_sentinel(const char *sessions, const char *key)
{
    g_autofree char *path = g_strconcat(sessions, "/", key, ".attached", NULL);
    PathInfo sentinel = store_entry(path);
    return sentinel.kind == KIND_FILE && sentinel.links == 1;
}

/* A sentinel is named by the session's ID, or by a digest that any ID can have. */
static gboolean is_attached(const char *root, const char *sessions, const char *session_id)
{
    g_autofree char *project = store_physical(root);
    if (!session_id || !project || store_entry(sessions).kind != KIND_DIRECTORY ||
        !store_is_inside(root, sessions))
        return FALSE;
    if (g_ascii_isalnum(*session_id) && strlen(session_id) <= SESSION_ID_LENGTH &&
        layout_id_is_valid(session_id) && has_sentinel(sessions, session_id))
        return TRUE;
    g_autoptr(GString) identity = g_string_new(NULL);
    const char *parts[] = {"portable", project, session_id};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        guint64 length = GUINT64_TO_BE(strlen(parts[i]));
        g_string_append_len(identity, (const char *)&length, sizeof length);
        g_string_append(identity, parts[i]);
    }
    g_autofree char *digest = span_sha256(span_of_string(identity));
    return has_sentinel(sessions, digest);
}

static gboolean holds_named_plan(const char *project)
{
    g_autofree char *planning = path_in(project, PLANNING_DIR);
    g_autoptr(GPtrArray) entries = store_list(planning, "");
    for (guint i = 0; i < entries->len; i++) {
        const char *name = ((Entry *)entries->pdata[i])->name;
        g_autofree char *dir = path_in(planning, name);
        if (name[0] != '.' && store_kind_in(dir, PLAN_FILE) == KIND_FILE)
            return TRUE;
    }
    return FALSE;
}

/* The first few projects directly below `root` with plans of their own, or NULL. */
static char *nested_projects(const char *root)
{
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GPtrArray) entries = store_list(root, "");
    for (guint i = 0, found = 0; i < entries->len && found < NESTED_NAMED; i++) {
        const Entry *entry = entries->pdata[i];
        if (entry->name[0] == '.' || entry->kind == KIND_FILE)
            continue;
        g_autofree char *project = path_in(root, entry->name);
        if (holds_named_plan(project))
            g_string_append_printf(names, "%s%s", found++ > 0 ? ", " : "", entry->name);
    }
    return names->len > 0 ? text_echo(names->str) : NULL;
}

G_GNUC_PRINTF(2, 3) static Admission refuse(AdmissionStatus status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    Admission admission = {status, g_strdup_vprintf(format, values)};
    va_end(values);
    return admission;
}

static Admission check_pins(const Selection *selection, const Environment *env)
{
    if (selection->status == SELECTED_BAD_ROOT) {
        g_autofree char *pin = text_echo(env->plan_root);
        return refuse(REFUSED_BAD_ROOT,
                      TAG "PWF_PLAN_ROOT is not a supported absolute local directory: %s — nothing "
                          "injected.",
                      pin);
    }
    g_autofree char *pin = text_echo(env->plan_id ? env->plan_id : "");
    return refuse(REFUSED_BAD_ID,
                  TAG "PLAN_ID does not name a plan directory under .planning: %s — nothing "
                      "injected. Fix or unset the pin; a broken pin fails closed rather than "
                      "selecting another plan.",
                  pin);
}

Admission admission_check(const Selection *selection, const Environment *env)
{
    gboolean ambiguous = selection->status == SELECTED_AMBIGUOUS;
    if (selection->status > SELECTED_AMBIGUOUS)
        return check_pins(selection, env);
    if (!ambiguous && !selection->has_plan)
        return (Admission){REFUSED_NO_PLAN, NULL};
    /* A link could lead to any secret, and its target would be sent to the model. */
    if (!ambiguous && store_entry(selection->file).kind == KIND_LINK)
        return (Admission){REFUSED_LINKED_PLAN, NULL};

    g_autofree char *sessions = g_build_filename(selection->root, PLANNING_DIR, SESSIONS_DIR, NULL);
    gboolean isolated = store_target(sessions).kind == KIND_DIRECTORY;
    if (isolated && !is_attached(selection->root, sessions, env->session_id)) {
        g_autofree char *path = admission_spell_path(selection, env, PLANNING_DIR "/" SESSIONS_DIR);
        return refuse(REFUSED_NOT_ATTACHED,
                      TAG "Session isolation is armed (%s/ exists) and this session is not "
                          "attached, so no plan was injected. Attachment sentinels use either a "
                          "validated legacy session ID or a fixed-width portable digest of "
                          "canonical project plus PWF_SESSION_ID; delete the sessions directory to "
                          "return to legacy single-session mode.",
                      path);
    }
    if (ambiguous)
        return refuse(REFUSED_AMBIGUOUS,
                      TAG "Multiple plans are available%s. Set PLAN_ID=<slug> for this session; "
                          "nothing injected. Finished plans can be archived with %s <slug>.",
                      isolated ? " while session isolation is armed" : "",
                      env->form == FORM_NATIVE ? "pwf archive" : "set-active-plan --archive");

    g_autofree char *nested = selection->pinned ? NULL : nested_projects(selection->root);
    if (nested)
        return refuse(REFUSED_NESTED,
                      TAG "Ambiguous plan: this cwd has an active plan and a nested project below "
                          "it has its own (%s). Nothing injected. Pin the thread with "
                          "PWF_PLAN_ROOT=<absolute path> or PLAN_ID=<slug>.",
                      nested);
    return (Admission){ADMITTED, NULL};
}

void admission_clear(Admission *admission)
{
    g_free(admission->notice);
}
