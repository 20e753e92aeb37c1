#include "live/conversation.h"

#include "check/match.h"
#include "live/replies.h"
#include "report/text.h"
#include "run/launch.h"
#include "scenario/keywords.h"

enum {
    TURN_SECONDS = 60,
    SHOWN_LINES = 20, /* of a request */
};

void conversation_pause(Conversation *conversation)
{
    g_clear_pointer(&conversation->session, session_free);
}

static bool run_installer(const Execution *execution, const Node *command, const Judge *judge,
                          GError **error)
{
    g_autoptr(Node) step = node_new_collection(NODE_MAP);
    node_add(step, node_new_scalar(NODE_STRING, "run", -1));
    node_add(step, node_ref(command));
    Process *process = launch_prepare(execution, step, judge->sandbox, judge->variables, error);
    if (!process)
        return false;
    g_autoptr(GPtrArray) processes = g_ptr_array_new_with_free_func((GDestroyNotify)process_free);
    g_ptr_array_add(processes, process);
    processes_run(processes, TURN_SECONDS, execution->signals);
    return (process->exit == 0 && !process->fault) ||
           error_set(error, "%s failed: %s", command->text,
                     process->fault ? process->fault : process->err->text);
}

static bool register_hooks(const Execution *execution, const Judge *judge, GError **error)
{
    const Node *hooks = execution->target->hooks;
    g_autoptr(GHashTable) commands = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (unsigned i = 0; i < node_count(hooks); i++) {
        const char *event = node_key(hooks, i)->text;
        if (g_str_equal(event, "install")) {
            if (!run_installer(execution, node_at(hooks, i), judge, error))
                return false;
            continue;
        }
        char *line =
            launch_shell_line(execution->target, node_at(hooks, i), judge->variables, error);
        if (!line)
            return false;
        g_hash_table_insert(commands, (char *)event, line);
    }
    return !g_hash_table_size(commands) || host_register(judge->sandbox->project, commands, error);
}

static bool open_session(Conversation *conversation, const Execution *execution, const Node *step,
                         const Judge *judge, GError **error)
{
    /* A process cannot take a new environment. */
    if (node_get(step, "env"))
        conversation_pause(conversation);
    if (conversation->session)
        return true;
    if (!conversation->registered && !register_hooks(execution, judge, error))
        return false;
    conversation->registered = true;
    g_autoptr(Process) process = process_new();
    process->program = g_strdup(execution->host);
    process->cwd = g_strdup(judge->sandbox->project);
    if (launch_set_environment(process, execution, step, judge->sandbox, judge->variables, error))
        conversation->session = session_start(g_steal_pointer(&process), error);
    return conversation->session;
}

/*
 * A request is long, and tells of the machine. So that a mismatch reads well and can be pinned as a
 * known failure, it says only what the request had or lacked.
 */
static void judge_request(const Judge *judge, unsigned number, const Node *match, const char *text)
{
    g_autofree char *subject = g_strdup_printf("request %u", number);
    g_autoptr(Node) request = node_new_scalar(NODE_STRING, text, -1);
    GPtrArray *mismatches = judge->step->mismatches;
    unsigned first = mismatches->len;
    match_text(judge, subject, match, request);
    for (unsigned i = first; i < mismatches->len; i++) {
        MismatchResult *mismatch = mismatches->pdata[i];
        bool wanted = g_strv_contains(KEYS("contains", "regex"), mismatch->test);
        if (!wanted && !g_strv_contains(KEYS("lacks", "not_regex"), mismatch->test))
            continue;
        g_free(mismatch->actual);
        mismatch->actual =
            g_strdup_printf("a request %s %s", wanted ? "without" : "with", mismatch->expected);
    }
}

/* Returns the request that tells most: the first that was wrong, else the last. */
static const char *judge_requests(const Judge *judge, const Node *replies, const Script *script)
{
    const char *shown = "";
    for (unsigned i = 0; i < script->requests->len && !judge_failed(judge); i++) {
        shown = script->requests->pdata[i];
        const Node *match = i < node_count(replies) ? node_get(node_at(replies, i), "sees") : NULL;
        if (match)
            judge_request(judge, i + 1, match, shown);
    }
    g_autoptr(Node) scripted = node_new_number(script->replies->len);
    match_number(judge, "requests to the model", scripted, script->asked);
    return shown;
}

static void judge_turn(const Judge *judge, const Node *step, const Script *script,
                       const HostTurn *turn)
{
    const char *fault = script->fault ? script->fault : turn->fault;
    if (fault)
        judge_fail(judge, "host", "works", "no error", fault);
    const Node *match = node_get(node_get(step, "expect"), "told");
    g_autoptr(Node) told = node_new_scalar(NODE_STRING, turn->told->str, -1);
    if (match)
        match_text(judge, "told", match, told);
}

/* The whole request is in a file, for --keep; the report holds its end, which is newest. */
static void record_output(const Judge *judge, const char *request, const char *errors)
{
    g_autofree char *path = g_build_filename(judge->sandbox->root, "request.txt", NULL);
    g_file_set_contents_full(path, request, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL);
    g_auto(GStrv) lines = text_split_lines(request);
    unsigned count = g_strv_length(lines);
    g_autofree char *end = g_strjoinv("\n", lines + count - MIN(count, SHOWN_LINES));
    g_autoptr(GString) out = g_string_new(end);
    g_autoptr(GString) err = g_string_new(errors);
    judge_keep_output(judge, out, err);
}

bool conversation_take_turn(const Execution *execution, const Node *step, const Judge *judge)
{
    Conversation *conversation = execution->conversation;
    g_autoptr(GError) error = NULL;
    const Node *replies = node_get(step, "model");
    g_autoptr(Script) script = script_new();
    g_autofree char *text =
        variables_expand(judge->variables, node_get(step, "user")->text, &error);
    if (!text || !replies_add(script, replies, execution->target, judge, &error) ||
        !open_session(conversation, execution, step, judge, &error))
        return judge_error(judge, "set-up", error);
    g_free(judge->step->command);
    judge->step->command = g_strconcat("user: ", node_get(step, "user")->text, NULL);

    g_autoptr(GString) told = g_string_new(NULL);
    HostTurn turn = {.told = told};
    bool ended = session_take_turn(conversation->session, text, script, &turn,
                                   node_get_number(step, "timeout", TURN_SECONDS),
                                   execution->signals, &error);
    const char *request = "";
    if (ended) {
        request = judge_requests(judge, replies, script);
        judge_turn(judge, step, script, &turn);
    } else {
        judge_fail(judge, "host", "ends", "its turn", error->message);
    }
    if (judge_failed(judge))
        record_output(judge, request, session_stderr(conversation->session));
    g_free(turn.fault);
    return ended;
}
