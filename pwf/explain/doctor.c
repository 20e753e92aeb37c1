#include "explain/doctor.h"

#include "explain/status.h"
#include "host/event.h"
#include "plan/check.h"
#include "plan/layout.h"
#include "setup/settings.h"
#include "text/json.h"

#include <string.h>

#define REGISTER "Run: pwf install --hooks --yes"

typedef struct {
    const Environment *env;
    const Selection *selection;
    GArray *findings;
    const char *topic;
} Doctor;

static void finding_clear(void *data)
{
    Finding *finding = data;
    g_free(finding->message);
    g_free(finding->remedy);
}

G_GNUC_PRINTF(4, 5)
static void find(Doctor *doctor, Level level, const char *remedy, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    Finding finding = {doctor->topic, level, g_strdup_vprintf(format, values), g_strdup(remedy)};
    va_end(values);
    g_array_append_val(doctor->findings, finding);
}

/* For an explanation whose last sentence is its remedy. */
static void find_explained(Doctor *doctor, Level level, const char *explanation)
{
    const char *end = g_strrstr(explanation, ". ");
    find(doctor, level, end ? end + 2 : "Fix that, then run this again.", "%.*s",
         (int)(end ? (gsize)(end - explanation) + 1 : strlen(explanation)), explanation);
}

static void examine_selection(Doctor *doctor)
{
    const Selection *selection = doctor->selection;
    doctor->topic = "selection";
    if (!selection->has_plan) {
        g_autofree char *why = selection_explain(selection, doctor->env);
        gboolean expected = selection_is_unplanned(selection);
        find_explained(doctor, expected ? LEVEL_INFO : LEVEL_FAIL, why);
        return;
    }
    find(doctor, LEVEL_PASS, NULL, "%s, %s.", selection->file,
         doctor->env->plan_id ? "pinned by PLAN_ID"
         : selection->id      ? "a named plan"
                              : "the root plan");
    g_autofree char *lost = check_lost_gate(selection, doctor->env);
    g_autofree char *hidden = status_hidden_root(selection, doctor->env);
    if (lost)
        find_explained(doctor, LEVEL_FAIL, lost);
    else if (hidden)
        find(doctor, LEVEL_WARN, "To use the root plan, archive the named one.", "%s", hidden);
}

static void examine_phases(Doctor *doctor, Plan *plan)
{
    const Phases *phases = plan_phases(plan);
    Level level = plan->mode.gated || phases->broken_line ? LEVEL_FAIL : LEVEL_WARN;
    g_autoptr(GPtrArray) problems = phases_problems(phases, doctor->selection->file);
    for (guint i = 0; i < problems->len; i++)
        find(doctor, level, "Edit the plan, then check it with: pwf check --validate", "%s",
             (char *)problems->pdata[i]);
    if (phases_total(phases) == 0)
        find(doctor, level, "Add " PHASES_EXPECTED ".", "%s has no phases.",
             doctor->selection->file);
    else if (problems->len == 0)
        find(doctor, LEVEL_PASS, NULL, "%u of %u phases complete.", phases->count[STATE_COMPLETE],
             phases_total(phases));
}

static void examine_gate(Doctor *doctor, Plan *plan)
{
    doctor->topic = "gate";
    GateFacts facts;
    gboolean blocks = FALSE;
    g_autofree char *reason = status_explain_gate(plan, doctor->env, &facts, &blocks);
    g_autofree char *mode = path_in(doctor->selection->dir, MODE_FILE);
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) tokens =
        store_entry(mode).kind == KIND_ABSENT ? NULL : store_read(mode, MIB, &error);
    if (error)
        find_explained(doctor, LEVEL_FAIL, error->message);
    else if (!facts.gated)
        find(doctor, LEVEL_INFO, "To turn it on, write 'autonomous gate' in the plan's .mode.",
             "off: %s.", reason);
    else if (blocks || facts.in_progress == 0)
        find(doctor, LEVEL_PASS, NULL, "on; it would %s a stop: %s.", blocks ? "block" : "allow",
             reason);
    else
        find(doctor, LEVEL_WARN,
             gate_decide(&facts) == GATE_BLOCK
                 ? "Remove that cause."
                 : "Finishing a phase re-arms it; so does a ledger entry, below the cap.",
             "on, but it would allow a stop: %s.", reason);
}

static void examine_attestation(Doctor *doctor, Plan *plan)
{
    static const char remedy[] = "Review the plan, then run: pwf attest";
    doctor->topic = "attestation";
    Attestation attestation = plan_attestation(plan);
    if (attestation == ATTESTATION_VALID)
        find(doctor, LEVEL_PASS, NULL, "the plan is as it was attested.");
    else if (attestation == ATTESTATION_NONE)
        find(doctor, LEVEL_INFO, NULL, "none, and this mode needs none.");
    else if (attestation == ATTESTATION_MISSING)
        find(doctor, LEVEL_FAIL, remedy, "missing, and this mode needs one.");
    else
        find(doctor, LEVEL_FAIL, remedy, "tampered: the plan has changed since it was attested.");
}

static void examine_injection(Doctor *doctor, Plan *plan)
{
    doctor->topic = "injection";
    Environment env = *doctor->env;
    env.guard_off = TRUE; /* or looking would use up the guard's one warning */
    g_auto(Admission) admission = admission_check(doctor->selection, &env);
    g_autoptr(GString) context = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *refusal = admission.status > REFUSED_AMBIGUOUS
                                   ? event_explain_refusal(&admission, doctor->selection, &env)
                                   : NULL;
    if (env.disabled)
        find(doctor, LEVEL_WARN, "Unset it.", "PLANNING_DISABLED=1 turns every hook off.");
    else if (refusal)
        find_explained(doctor, LEVEL_WARN, refusal);
    else if (!plan || plan_is_withheld(plan))
        find(doctor, LEVEL_INFO, NULL, "a prompt gets no plan, for the reason above.");
    else if (!inject_prompt(context, plan, &env, SIZE_HOST, &error))
        find_explained(doctor, LEVEL_FAIL, error->message);
    else
        find(doctor, LEVEL_PASS, NULL, "a prompt gets the plan (%zu bytes).", context->len);
}

/* Sets a bit in `handled` for each event that the file registers. */
static void examine_settings(Doctor *doctor, const char *dir, const char *name, guint *handled)
{
    g_autofree char *path = path_in(dir, name);
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = settings_read(path, &error);
    if (!settings) {
        find_explained(doctor, LEVEL_FAIL, error->message);
        return;
    }
    g_autofree char *gone = NULL;
    for (guint i = 0; settings_events[i]; i++) {
        g_autofree char *program = settings_program(settings, settings_events[i]);
        *handled |= program ? 1U << i : 0;
        if (program && !gone && program[0] == '/' && store_target(program).kind != KIND_FILE)
            gone = text_echo(program);
    }
    if (settings_disable_hooks(settings))
        find(doctor, LEVEL_WARN, "Remove that setting.", "%s sets disableAllHooks.", path);
    if (gone)
        find(doctor, LEVEL_FAIL, REGISTER ", or correct a handler of your own.",
             "%s runs %s, which is gone.", path, gone);
}

static void examine_hooks(Doctor *doctor)
{
    doctor->topic = "hooks";
    guint before = doctor->findings->len;
    guint handled = 0;
    const char *project =
        doctor->env->project_dir ? doctor->env->project_dir : doctor->selection->root;
    examine_settings(doctor, project, SETTINGS_PATH, &handled);
    examine_settings(doctor, project, ".claude/settings.local.json", &handled);
    if (doctor->env->home && !store_same(doctor->env->home, project))
        examine_settings(doctor, doctor->env->home, SETTINGS_PATH, &handled);
    if (doctor->findings->len > before)
        return;
    for (guint i = 0; handled && settings_events[i]; i++)
        if (!(handled & 1U << i))
            find(doctor, LEVEL_WARN, REGISTER, "pwf hook is not registered for %s.",
                 settings_events[i]);
    if (!handled)
        find(doctor, LEVEL_INFO, REGISTER, "pwf hook is not registered with Claude Code.");
    else if (doctor->findings->len == before)
        find(doctor, LEVEL_PASS, NULL, "pwf hook is registered with Claude Code.");
}

GArray *doctor_examine(const Environment *env)
{
    g_autoptr(Selection) selection = selection_resolve(env);
    Doctor doctor = {env, selection, g_array_new(FALSE, FALSE, sizeof(Finding)), NULL};
    g_array_set_clear_func(doctor.findings, finding_clear);
    examine_selection(&doctor);

    doctor.topic = "plan";
    g_autoptr(GError) error = NULL;
    g_autoptr(Plan) plan = selection->has_plan ? plan_read(selection, &error) : NULL;
    if (error)
        find_explained(&doctor, LEVEL_FAIL, error->message);
    if (plan) {
        examine_phases(&doctor, plan);
        examine_gate(&doctor, plan);
        examine_attestation(&doctor, plan);
    }
    examine_injection(&doctor, plan);
    examine_hooks(&doctor);
    return doctor.findings;
}

gboolean doctor_found_fault(const GArray *findings)
{
    for (guint i = 0; i < findings->len; i++)
        if (g_array_index(findings, Finding, i).level == LEVEL_FAIL)
            return TRUE;
    return FALSE;
}

GString *doctor_json(const GArray *findings)
{
    static const char *const levels[] = {"pass", "info", "warn", "fail"};
    GString *out = g_string_new(NULL);
    json_append(out, "{\"schema_version\":1,\"ok\":%b,\"checks\":[", !doctor_found_fault(findings));
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = &g_array_index(findings, Finding, i);
        json_append_item(out, "{\"topic\":%s,\"level\":%s,\"message\":%s,\"remedy\":%s}",
                         finding->topic, levels[finding->level], finding->message, finding->remedy);
    }
    return g_string_append(out, "]}\n");
}
