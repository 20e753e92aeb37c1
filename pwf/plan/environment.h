/* Everything that the rules may know about the process. The command line fills it in once; a string
 * is NULL where its variable is unset or empty. */
#pragma once

#include <glib.h>

/* How the user called, which is how hints are spelled. */
typedef enum {
    FORM_NATIVE,
    FORM_SH,
    FORM_POWERSHELL,
} Form;

typedef struct {
    Form form;
    const char *cwd;         /* absolute, as the shell spells it */
    const char *plan_id;     /* PLAN_ID */
    const char *plan_root;   /* PWF_PLAN_ROOT */
    const char *project_dir; /* CLAUDE_PROJECT_DIR */
    const char *session_id;  /* PWF_SESSION_ID, or the hook payload's */
    const char *gate_cap;    /* PWF_GATE_CAP */
    const char *home;
    const char *cache_dir;
    gboolean disabled;       /* PLANNING_DISABLED=1 */
    gboolean smart_view;     /* PWF_INJECT=smart */
    gboolean guard_off;      /* PWF_PLAN_GUARD=0 */
    gboolean pretool_always; /* PWF_PRETOOL=always */
    gboolean skip_subagents; /* PWF_SKIP_SUBAGENTS=1 */
} Environment;
