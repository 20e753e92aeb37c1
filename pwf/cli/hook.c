/* The three ways into host/event.h: `pwf hook`, skill-hook and inject-plan. */
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/print.h"
#include "cli/reply.h"
#include "host/event.h"
#include "plan/layout.h"

#include <string.h>

enum {
    MESSAGE_BYTES = 9000 /* within the host's cap, even with very long paths */
};

static const struct {
    Event event;
    const char *host_name;
    const char *script_name;
} events[] = {
    {EVENT_NONE, NULL, NULL},
    {EVENT_PROMPT, "UserPromptSubmit", "userprompt"},
    {EVENT_SESSION_START, "SessionStart", NULL},
    {EVENT_PRETOOL, "PreToolUse", "pretool"},
    {EVENT_POSTTOOL, "PostToolUse", "posttool"},
    {EVENT_PRECOMPACT, NULL, "precompact"}, /* a host discards whatever this event says */
    {EVENT_STOP, "Stop", "stop"},
};

static gsize find_event(const char *name, gboolean by_host)
{
    for (gsize i = 1; name && i < G_N_ELEMENTS(events); i++)
        if (g_strcmp0(name, by_host ? events[i].host_name : events[i].script_name) == 0)
            return i;
    return 0;
}

/* Reads the payload, naming any fault on stderr. */
static gboolean receive(Payload *payload)
{
    g_autoptr(GError) error = NULL;
    if (payload_read(payload, &error))
        return TRUE;
    complain(TAG "%s\n", error->message);
    return FALSE;
}

int command_hook(Call *call)
{
    int status = EXIT_OK;
    g_auto(Payload) payload = {0};
    if (!call_parse(call, NULL, 0, 0, &status) || !receive(&payload))
        return EXIT_OK;
    if (!payload.valid && !payload.empty && !call->env.disabled)
        complain(TAG "the hook payload is not a valid JSON object.\n");
    Event event = events[find_event(payload.event, TRUE)].event;
    g_auto(Reply) reply = event_answer(event, &call->env, &payload, SIZE_HOST);
    /* At a stop, context would make the host go on, so advice is for the user alone. */
    if (event == EVENT_STOP && !reply.block)
        g_string_prepend(reply.notices, reply.context->str);
    g_string_truncate(reply.notices, MESSAGE_BYTES);
    reply_json(reply.block, payload.event,
               event == EVENT_STOP ? NULL : g_strchomp(reply.context->str),
               g_strchomp(reply.notices->str));
    return EXIT_OK;
}

/* The value of the last `prefix`VALUE. The scripts ignore other arguments. */
static const char *option_value(const Call *call, const char *prefix)
{
    for (int i = call->argc - 1; i > 0; i--)
        if (g_str_has_prefix(call->argv[i], prefix))
            return call->argv[i] + strlen(prefix);
    return NULL;
}

/* The scripts' JSON has a space for each control character but the newline. */
static char *flatten_controls(GString *text)
{
    for (gsize i = 0; i < text->len; i++)
        if ((guchar)text->str[i] < ' ' && text->str[i] != '\n')
            text->str[i] = ' ';
    return g_strchomp(text->str);
}

int script_skill_hook(Call *call)
{
    if (call->argc > 1 && call_wants_help(call->argv[1]))
        return help_command(call);
    gsize index = find_event(option_value(call, "--event="), FALSE);
    Event event = events[index].event;
    if (event == EVENT_NONE || call->env.disabled)
        return EXIT_OK;
    g_auto(Payload) payload = {0};
    /* An unread payload may have said that the hook is active, so that stop is let through. */
    if (!receive(&payload))
        payload.stop_hook_active = TRUE;
    g_auto(Reply) reply = event_answer(event, &call->env, &payload, SIZE_PROTOCOL);
    if (event == EVENT_PRETOOL || event == EVENT_POSTTOOL)
        reply_json(NULL, events[index].host_name, flatten_controls(reply.context), NULL);
    else
        reply_plain(reply.block, reply.context, reply.notices);
    return EXIT_OK;
}

/* Answers with a token: preflight for a plan that some session could be shown, and validate for
 * one that this session can. */
static int probe(const Environment *env, gboolean preflight)
{
    g_autoptr(Selection) selection = selection_resolve(env);
    g_auto(Admission) admission = admission_check(selection, env);
    if (preflight && selection->has_plan && admission.status != REFUSED_LINKED_PLAN)
        say("PWF_PLAN_ELIGIBLE_V1\n");
    else if (admission.status == ADMITTED)
        say("PWF_PLAN_ACCEPTED_V1\n");
    else if (!preflight && admission.status == REFUSED_BAD_ROOT)
        say("%s\n", admission.notice);
    return EXIT_OK;
}

int command_inject(Call *call)
{
    g_autofree char *context = NULL;
    const GOptionEntry options[] = {OPTION_TEXT("context", &context), G_OPTION_ENTRY_NULL};
    int status = EXIT_OK;
    if (!call_parse(call, options, 0, 0, &status) || call->env.disabled)
        return status;
    gboolean preflight = g_strcmp0(context, "preflight") == 0;
    if (preflight || g_strcmp0(context, "validate") == 0)
        return probe(&call->env, preflight);
    Event event = events[find_event(context, FALSE)].event;
    gboolean known = event == EVENT_PROMPT || event == EVENT_PRETOOL || event == EVENT_PRECOMPACT;
    if (context && !known && call->env.form == FORM_NATIVE) /* the script takes it for a prompt */
        return call_misused(call,
                            "--context is userprompt, pretool, precompact, preflight or validate.");
    g_auto(Reply) reply =
        event_answer(known ? event : EVENT_PROMPT, &call->env, NULL, SIZE_PROTOCOL);
    reply_plain(NULL, reply.context, reply.notices);
    return EXIT_OK;
}
