#include "host/event.h"

#include "host/session.h"
#include "plan/check.h"
#include "plan/layout.h"

#define REMINDER \
    TAG "Update progress.md with what you just did. If a phase is now complete, update " \
        "task_plan.md status.\n"

typedef struct {
    const Environment *env;
    const Payload *payload;
    const Selection *selection;
    ContextSize size;
    gboolean direct; /* called by a person or script, not by a host */
    Reply reply;
} Turn;

void reply_clear(Reply *reply)
{
    g_string_free(reply->context, TRUE);
    g_string_free(reply->notices, TRUE);
    g_free(reply->block);
}

static void notify(Turn *turn, const char *notice)
{
    if (notice)
        g_string_append_printf(turn->reply.notices, TAG "%s\n", notice);
}

static void notify_failure(Turn *turn, const GError *error)
{
    g_string_append_printf(turn->reply.notices, TAG "No plan was injected: %s\n", error->message);
}

static Plan *read_plan(Turn *turn)
{
    g_autoptr(GError) error = NULL;
    Plan *plan = plan_read(turn->selection, &error);
    if (!plan)
        notify_failure(turn, error);
    return plan;
}

/* Gives the fingerprint of the view that a tool call would repeat, or 0. */
static guint64 inject_plan(Turn *turn)
{
    g_autoptr(Plan) plan = read_plan(turn);
    g_autoptr(GError) error = NULL;
    if (!plan)
        return 0;
    if (!inject_prompt(turn->reply.context, plan, turn->env, turn->size, &error)) {
        notify_failure(turn, error);
        return 0;
    }
    if (turn->size != SIZE_HOST)
        return 0;
    if (plan_attestation(plan) == ATTESTATION_TAMPERED)
        notify(turn, "PLAN TAMPERED: the plan has changed since it was attested, so it was not "
                     "injected. Review it, then run: pwf attest");
    else if (plan_attestation(plan) == ATTESTATION_MISSING)
        notify(turn, "This mode requires attested plans, so none was injected. Review it, then "
                     "run: pwf attest");
    else if (!plan->mode.autonomous)
        return inject_pretool_fingerprint(plan, turn->env, turn->size);
    return 0;
}

static guint64 context_fingerprint(const Turn *turn)
{
    return span_fingerprint(span_of_string(turn->reply.context));
}

static void on_prompt(Turn *turn, Session *session)
{
    guint64 view = inject_plan(turn);
    if (session->restored_context && session->restored_context == context_fingerprint(turn))
        g_string_truncate(turn->reply.context, 0);
    *session = (Session){.shown_view = turn->size == SIZE_HOST ? view : session->shown_view};
}

/* Only a compaction can go on without a prompt; after any other start, the prompt brings the plan.
 */
static gboolean is_compaction(const Payload *payload)
{
    return g_strcmp0(payload->source, "compact") == 0;
}

static void on_session_start(Turn *turn, Session *session)
{
    *session = (Session){0};
    if (!is_compaction(turn->payload))
        return;
    session->shown_view = inject_plan(turn);
    session->restored_context = context_fingerprint(turn);
}

static void on_pretool(Turn *turn, Session *session)
{
    session->restored_context = 0;
    if (mode_of_plan(turn->selection).autonomous)
        return;
    g_autoptr(Plan) plan = plan_read(turn->selection, NULL);
    if (!plan)
        return;
    guint64 view =
        plan_is_withheld(plan) ? 0 : inject_pretool_fingerprint(plan, turn->env, turn->size);
    if (!view || view != session->shown_view || turn->env->pretool_always)
        inject_pretool(turn->reply.context, plan, turn->env, turn->size);
    session->shown_view = view;
}

static void on_posttool(Turn *turn, Session *session)
{
    session->restored_context = 0;
    if (session_claim_reminder(session, turn->payload))
        g_string_append(turn->reply.context, REMINDER);
}

static void on_precompact(Turn *turn, Session *session)
{
    session->shown_view = 0;
    g_autoptr(Plan) plan = read_plan(turn);
    if (plan)
        inject_precompact(turn->reply.context, plan);
}

static void on_stop(Turn *turn, Session *session)
{
    session->restored_context = 0;
    g_autoptr(Check) check = check_open(turn->selection, turn->env, TRUE);
    check_gate(check, turn->env, turn->payload->stop_hook_active);
    span_append(turn->reply.context, span_of_string(check->advice));
    span_append(turn->reply.notices, span_of_string(check->warnings));
    if (turn->size == SIZE_HOST && check_is_gated(check) &&
        phases_all_complete(plan_phases(check->plan)) &&
        plan_attestation(check->plan) == ATTESTATION_TAMPERED)
        notify(turn, "The gate allowed this stop, but the plan that says all is complete has "
                     "changed since it was attested. Review it, then run: pwf attest");
    turn->reply.block = g_steal_pointer(&check->block);
}

char *event_explain_refusal(const Admission *admission, const Selection *selection,
                            const Environment *env)
{
    if (admission->status == REFUSED_LINKED_PLAN)
        return g_strdup_printf("%s is a link, and hooks never follow one. Replace it with a file.",
                               selection->file);
    if (admission->status == REFUSED_NOT_ATTACHED)
        return g_strdup("Session isolation is armed, and this session is not attached. Create "
                        ".planning/sessions/<session ID>.attached, or remove that folder.");
    if (admission->status == REFUSED_NESTED)
        return g_strdup("Ambiguous plan: a nested project has a plan of its own. Set "
                        "PWF_PLAN_ROOT=<absolute path> or PLAN_ID=<slug>.");
    gboolean expected = selection_is_unplanned(selection);
    return expected ? NULL : selection_explain(selection, env);
}

static void refuse_stop(Turn *turn, const Admission *admission)
{
    if (admission->status == REFUSED_NOT_ATTACHED) /* another session's plan, and its gate */
        return;
    g_autofree char *lost = NULL;
    if (!turn->selection->has_plan) {
        lost = check_lost_gate(turn->selection, turn->env);
    } else if (check_needs_gate(turn->selection)) {
        g_autofree char *why = event_explain_refusal(admission, turn->selection, turn->env);
        lost = g_strconcat("The gate is off. ", why, NULL);
    }
    notify(turn, lost);
}

static void refuse(Turn *turn, Event event, const Admission *admission)
{
    gboolean prompt =
        event == EVENT_PROMPT || (event == EVENT_SESSION_START && is_compaction(turn->payload));
    if (admission->notice && (prompt || (admission->status == REFUSED_BAD_ROOT &&
                                         (turn->direct || event == EVENT_PRECOMPACT))))
        g_string_append_printf(turn->reply.context, "%s\n", admission->notice);
    if (event == EVENT_STOP) {
        refuse_stop(turn, admission);
    } else if (prompt && turn->size == SIZE_HOST && admission->notice) {
        g_string_append_printf(turn->reply.notices, "%s\n", admission->notice);
    } else if (prompt && turn->size == SIZE_HOST) {
        g_autofree char *why = event_explain_refusal(admission, turn->selection, turn->env);
        if (why)
            g_string_append_printf(turn->reply.notices, TAG "No plan was injected. %s\n", why);
    }
}

static gboolean is_skipped(Event event, const Environment *env, const Payload *payload)
{
    gboolean tool_call = event == EVENT_PRETOOL || event == EVENT_POSTTOOL;
    return event == EVENT_NONE || env->disabled ||
           (tool_call && payload && env->skip_subagents &&
            (!payload->valid || (payload->agent_id && *payload->agent_id)));
}

Reply event_answer(Event event, const Environment *env, const Payload *payload, ContextSize size)
{
    static void (*const handlers[])(Turn *, Session *) = {
        [EVENT_PROMPT] = on_prompt,         [EVENT_SESSION_START] = on_session_start,
        [EVENT_PRETOOL] = on_pretool,       [EVENT_POSTTOOL] = on_posttool,
        [EVENT_PRECOMPACT] = on_precompact, [EVENT_STOP] = on_stop,
    };
    Reply reply = {g_string_new(NULL), g_string_new(NULL), NULL};
    if (is_skipped(event, env, payload))
        return reply;

    /* The host's own word on who is asking outranks an inherited variable. */
    Environment own = *env;
    own.session_id = payload ? session_id(payload) : env->session_id;
    g_autoptr(Selection) selection = selection_resolve(&own);
    g_auto(Admission) admission = admission_check(selection, &own);
    Payload none = {0};
    Turn turn = {&own, payload ? payload : &none, selection, size, !payload, reply};
    if (admission.status == ADMITTED) {
        g_autoptr(Memo) memo = session_open(&own, turn.payload);
        handlers[event](&turn, memo_record(memo));
    } else {
        refuse(&turn, event, &admission);
    }
    return turn.reply;
}
