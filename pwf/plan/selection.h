/* The one selector: which plan a command acts on. It never guesses, and it never fails; where
 * nothing is selected, the status says why. */
#pragma once

#include "plan/environment.h"

typedef enum {
    SELECTED_NAMED, /* its folder may lack a task_plan.md */
    SELECTED_ROOT,
    SELECTED_NONE,
    SELECTED_AMBIGUOUS,
    SELECTED_BAD_ROOT, /* PWF_PLAN_ROOT is no absolute directory */
    SELECTED_BAD_ID,   /* PLAN_ID names no plan directory */
} SelectionStatus;

typedef struct {
    SelectionStatus status;
    char *root;        /* the project; "." when that is the current directory */
    char *id;          /* NULL unless named */
    char *dir;         /* holds the plan's files; `root` unless named */
    char *file;        /* the plan */
    gboolean has_plan; /* something is selected, and `file` exists */
    gboolean pinned;   /* by PLAN_ID or PWF_PLAN_ROOT */
    gboolean above;    /* the project is above the current directory */
    gboolean by_path;  /* the user named the file */
} Selection;

Selection *selection_resolve(const Environment *env);
/* The same among the plans of another folder than .planning, which must be in the project. */
Selection *selection_in_folder(const Environment *env, const char *planning);
/* The plan `id` of the project at `root`, or its root plan if `id` is NULL, whatever is pinned. */
Selection *selection_of_plan(const char *root, const char *id);
/* A plan that the user named by its path. */
Selection *selection_of_file(const Environment *env, const char *file);
void selection_free(Selection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Selection, selection_free)

/* There is no plan and no pin asked for one, which is no fault. */
gboolean selection_is_unplanned(const Selection *selection);
/* The status as the JSON formats spell it. */
const char *selection_status_name(const Selection *selection);
/* Why there is no plan, and what to do about it. Call it only without `has_plan`. */
char *selection_explain(const Selection *selection, const Environment *env);
