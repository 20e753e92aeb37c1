/* Claude Code in print mode, with a line of JSON for each event, and the Messages API. */
#include "live/host.h"

#include "data/json.h"

#include <string.h>

enum {
    FULL_CONTEXT_TOKENS = 990000
};

const char *const host_machine_settings = "/etc/claude-code";
const char *const host_folder_settings[] = {".claude",   ".mcp.json",       "AGENTS.md",
                                            "CLAUDE.md", "CLAUDE.local.md", NULL};
const char *const host_reply_type = "text/event-stream";

static char *quote(const char *text)
{
    g_autoptr(Node) node = node_new_scalar(NODE_STRING, text ? text : "", -1);
    return node_to_json(node);
}

static bool has(const Node *map, const char *key, const char *value)
{
    return g_str_equal(node_get_text(map, key, ""), value);
}

void host_prepare(Process *process, unsigned port)
{
    const char *argv[] = {process->program,
                          "--print",
                          "--verbose",
                          "--input-format=stream-json",
                          "--output-format=stream-json",
                          "--allowedTools=Bash,Read,Write,Skill",
                          NULL};
    process->argv = g_strdupv((char **)argv);
    g_autofree char *url = g_strdup_printf("http://127.0.0.1:%u", port);
    const char *const settings[][2] = {
        {"ANTHROPIC_BASE_URL", url},
        {"ANTHROPIC_API_KEY", "dummy"},
        {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"},
        {"DISABLE_AUTOUPDATER", "1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++)
        process->env = g_environ_setenv(process->env, settings[i][0], settings[i][1], TRUE);
}

bool host_register(const char *project, GHashTable *commands, GError **error)
{
    /* The matchers are those that upstream's skill declares. */
    static const struct {
        const char *event, *name, *matcher;
    } events[] = {
        {"userprompt", "UserPromptSubmit", ""},
        {"pretool", "PreToolUse", "Write|Edit|Bash|Read|Glob|Grep"},
        {"posttool", "PostToolUse", "Write|Edit"},
        {"precompact", "PreCompact", ""},
        {"stop", "Stop", ""},
    };
    g_autoptr(GString) hooks = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(events); i++) {
        const char *line = g_hash_table_lookup(commands, events[i].event);
        g_autofree char *command = quote(line);
        if (line)
            g_string_append_printf(
                hooks,
                "%s\"%s\":[{\"matcher\":\"%s\",\"hooks\":[{\"type\":\"command\",\"command\":%s}]}]",
                hooks->len ? "," : "", events[i].name, events[i].matcher, command);
    }
    g_autofree char *settings = g_strdup_printf("{\"hooks\":{%s}}\n", hooks->str);
    g_autofree char *folder = g_build_filename(project, ".claude", NULL);
    /* The host merges this file with settings.json, which stays the scenario's and the target's. */
    g_autofree char *path = g_build_filename(folder, "settings.local.json", NULL);
    g_mkdir_with_parents(folder, 0755);
    return g_file_set_contents_full(path, settings, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644,
                                    error);
}

char *host_format_turn(const char *text)
{
    g_autofree char *content = quote(text);
    return g_strdup_printf("{\"type\":\"user\",\"message\":{\"role\":\"user\",\"content\":%s}}\n",
                           content);
}

/* Content is a string, a block, or a list of blocks. A block of an unknown kind shows as JSON. */
static void append_content(GString *text, const Node *content)
{
    if (node_is(content, NODE_LIST)) {
        for (unsigned i = 0; i < node_count(content); i++)
            append_content(text, node_at(content, i));
    } else if (has(content, "type", "text")) {
        append_content(text, node_get(content, "text"));
    } else if (has(content, "type", "tool_result")) {
        append_content(text, node_get(content, "content"));
    } else if (content) {
        g_autofree char *json = node_is_scalar(content) ? NULL : node_to_json(content);
        g_string_append_printf(text, "%s\n", json ? json : content->text);
    }
}

static void note_fault(HostTurn *turn, const char *what, const Node *content)
{
    if (turn->fault)
        return;
    GString *fault = g_string_new(what);
    append_content(fault, content);
    turn->fault = g_strchomp(g_string_free(fault, FALSE));
}

void host_read_event(HostTurn *turn, const char *line, gsize size)
{
    g_autoptr(Node) event = json_parse(line, size, NULL);
    if (has(event, "subtype", "informational"))
        append_content(turn->told, node_get(event, "content"));
    if (has(event, "subtype", "notification"))
        append_content(turn->told, node_get(event, "text"));
    const Node *blocks = node_get(node_get(event, "message"), "content");
    for (unsigned i = 0; i < node_count(blocks); i++)
        if (node_is_true(node_get(node_at(blocks, i), "is_error")))
            note_fault(turn, "a tool call failed: ", node_at(blocks, i));
    if (!has(event, "type", "result"))
        return;
    turn->ended = true;
    if (node_is_true(node_get(event, "is_error")))
        note_fault(turn, "the turn failed: ", node_get(event, "result"));
}

bool host_asks_model(const char *path)
{
    return g_str_equal(path, "/v1/messages");
}

char *host_read_request(const GString *body, GError **error)
{
    g_autoptr(Node) request = json_parse(body->str, body->len, error);
    if (!request)
        return NULL;
    GString *text = g_string_new(NULL);
    append_content(text, node_get(request, "system"));
    const Node *messages = node_get(request, "messages");
    for (unsigned i = 0; i < node_count(messages); i++) {
        g_string_append_printf(text, "[%s]\n", node_get_text(node_at(messages, i), "role", ""));
        append_content(text, node_get(node_at(messages, i), "content"));
    }
    return g_string_free(text, FALSE);
}

/* A tool's input as JSON, or the text of a reply that calls no tool. */
static char *format_content(const Reply *reply, const char **tool)
{
    g_autofree char *text = quote(reply->text);
    g_autofree char *path = quote(reply->path);
    switch (reply->kind) {
    case REPLY_SHELL:
        *tool = "Bash";
        return g_strdup_printf("{\"command\":%s}", text);
    case REPLY_READ:
        *tool = "Read";
        return g_strdup_printf("{\"file_path\":%s}", path);
    case REPLY_WRITE:
        *tool = "Write";
        return g_strdup_printf("{\"file_path\":%s,\"content\":%s}", path, text);
    case REPLY_SKILL:
        *tool = "Skill";
        return g_strdup_printf("{\"skill\":%s}", text);
    case REPLY_SUMMARY:
        return g_strdup_printf("<summary>%s</summary>", reply->text);
    default:
        return g_strdup(reply->text);
    }
}

/* `fields` formats the event's other members, each with a comma first. */
static G_GNUC_PRINTF(3, 4) void append_event(GString *body, const char *type, const char *fields,
                                             ...)
{
    g_string_append_printf(body, "event: %s\ndata: {\"type\":\"%s\"", type, type);
    va_list arguments;
    va_start(arguments, fields);
    g_string_append_vprintf(body, fields, arguments);
    va_end(arguments);
    g_string_append(body, "}\n\n");
}

char *host_format_reply(const Reply *reply, unsigned serial)
{
    const char *tool = NULL;
    g_autofree char *content = format_content(reply, &tool);
    g_autofree char *quoted = quote(content);
    g_autofree char *block =
        tool ? g_strdup_printf("\"tool_use\",\"id\":\"toolu_%u\",\"name\":\"%s\",\"input\":{}",
                               serial, tool)
             : g_strdup("\"text\",\"text\":\"\"");
    GString *body = g_string_new(NULL);
    append_event(body, "message_start",
                 ",\"message\":{\"id\":\"msg_%u\",\"type\":\"message\",\"role\":\"assistant\","
                 "\"model\":\"scripted\",\"content\":[],"
                 "\"usage\":{\"input_tokens\":%d,\"output_tokens\":1}}",
                 serial, reply->fills_context ? FULL_CONTEXT_TOKENS : 1);
    append_event(body, "content_block_start", ",\"index\":0,\"content_block\":{\"type\":%s}",
                 block);
    append_event(body, "content_block_delta", ",\"index\":0,\"delta\":{\"type\":%s:%s}",
                 tool ? "\"input_json_delta\",\"partial_json\"" : "\"text_delta\",\"text\"",
                 quoted);
    append_event(body, "content_block_stop", ",\"index\":0");
    append_event(body, "message_delta",
                 ",\"delta\":{\"stop_reason\":\"%s\"},\"usage\":{\"output_tokens\":1}",
                 tool ? "tool_use" : "end_turn");
    append_event(body, "message_stop", "%s", "");
    return g_string_free(body, FALSE);
}
