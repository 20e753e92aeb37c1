#include "cli/commands.h"
#include "cli/notes.h"
#include "cli/print.h"
#include "plan/create.h"
#include "plan/layout.h"
#include "plan/pointer.h"

static void show_files(const Created *created)
{
    for (gsize i = 0; i < CREATED_FILES; i++) {
        g_autofree char *path = path_in(created->selection->dir, created_files[i]);
        if (created->kept[i])
            say("%s already exists, skipping\n", path);
        else
            say("Created %s\n", path);
    }
}

static void show_mode(const Call *call, const Created *created)
{
    if (created->mode && created->attested)
        say("Mode: %s (attested, gate counter reset)\n", created->mode);
    else if (created->mode)
        say("Mode: %s (NOT attested: task_plan.md was already there; run %s before the first hook "
            "fire)\n",
            created->mode, call_spell(call, "pwf attest", "attest-plan.sh", "attest-plan.ps1"));
}

/* A new named plan changes what the hooks select, which the user should hear now. */
static void warn_about_selection(const Call *call, const char *id)
{
    note_several_plans(call);
    if (store_entry(PLAN_FILE).kind != KIND_ABSENT)
        complain("Note: the named plan %s now hides the root task_plan.md.\n", id);
}

/* A mode or an attestation left by an earlier root plan applies to this one. */
static void note_inherited_state(const Call *call, const Selection *selection)
{
    g_autoptr(Plan) plan = plan_read(selection, NULL);
    if (plan)
        note_plan_state(call, plan_standing(plan, plan_phases(plan)));
}

int command_init(Call *call)
{
    PlanRequest request = {0};
    gboolean plan_dir = FALSE;
    g_autofree char *template = NULL;
    const GOptionEntry options[] = {
        OPTION_FLAG("gated", &request.mode.gated),
        OPTION_FLAG("autonomous", &request.mode.autonomous),
        OPTION_FLAG("plan-dir", &plan_dir),
        {"template", 't', 0, G_OPTION_ARG_FILENAME, &template, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    int status = EXIT_OK;
    if (!call_parse(call, options, 0, G_MAXINT - 1, &status))
        return status;
    call->argv[call->argc] = NULL;
    g_autofree char *name = g_strjoinv(" ", call->argv + 1);
    request.name = *name || plan_dir ? name : NULL;
    request.mode.autonomous |= request.mode.gated;
    request.analytics = g_strcmp0(template, "analytics") == 0;
    if (template && !request.analytics && !g_str_equal(template, "default")) {
        g_autofree char *shown = text_echo(template);
        say("Unknown template: %s (available: default, analytics). Using default.\n", shown);
    }

    g_autofree char *above = note_project_above(call);
    gboolean was_gated = mode_of_directory(".").gated;
    g_auto(Created) created = {0};
    g_autoptr(GError) error = NULL;
    if (!create_plan(call->env.cwd, &request, &created, &error))
        return call_failed("Error: ", error);
    const char *id = created.selection->id;
    g_autofree char *shown = text_echo(*name ? name : id ? "untitled" : "project");
    say("Initializing planning files for: %s (template: %s)\n", shown,
        request.analytics ? "analytics" : "default");
    if (id)
        say("PLAN_ID=%s\n", id);
    show_files(&created);
    if (id) {
        g_autofree char *pointer = pointer_path(call->env.cwd);
        say("\nActive plan recorded: %s\nPin this terminal to the plan for parallel sessions:\n",
            pointer);
        use_say_pin(call, id);
    } else {
        say("\nPlanning files initialized!\nFiles: task_plan.md, findings.md, progress.md\n");
    }
    show_mode(call, &created);
    if (id)
        warn_about_selection(call, id);
    else if (!created.mode)
        note_inherited_state(call, created.selection);
    else if (was_gated && !request.mode.gated && call->env.form == FORM_NATIVE)
        complain("Note: this turned the gate off. To turn it back on: pwf init --gated\n");
    if (above)
        complain("Note: this plan is apart from those of the project above, %s.\n", above);
    return EXIT_OK;
}
