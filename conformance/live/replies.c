#include "live/replies.h"

#include "run/launch.h"
#include "scenario/text.h"

static const struct {
    const char *key;
    const char *text; /* the key that holds its text, or NULL */
    ReplyKind kind;
    bool has_path;
} actions[] = {
    {"say", "say", REPLY_SAY, false},       {"summary", "summary", REPLY_SUMMARY, false},
    {"shell", "shell", REPLY_SHELL, false}, {"skill", "skill", REPLY_SKILL, false},
    {"read", NULL, REPLY_READ, true},       {"write", "content", REPLY_WRITE, true},
};

static bool fill_in(Reply *reply, const Node *path, const Node *text, const Judge *judge,
                    GError **error)
{
    if (path) {
        g_autofree char *place =
            sandbox_locate(judge->sandbox, path->text, judge->variables, error);
        reply->path = place ? sandbox_confine(judge->sandbox, place, true, error) : NULL;
        if (!reply->path)
            return false;
    }
    g_autoptr(Node) bytes =
        text ? text_render(text, judge->variables, judge->fixtures, error) : NULL;
    reply->text = bytes ? g_strdup(bytes->text) : NULL;
    return bytes || !text;
}

static bool read_reply(Reply *reply, const Node *node, const Target *target, const Judge *judge,
                       GError **error)
{
    reply->fills_context = node_get(node, "fills_context");
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        const Node *action = node_get(node, actions[i].key);
        if (!action)
            continue;
        reply->kind = actions[i].kind;
        return fill_in(reply, actions[i].has_path ? action : NULL,
                       actions[i].text ? node_get(node, actions[i].text) : NULL, judge, error);
    }
    reply->kind = REPLY_SHELL;
    reply->text = launch_shell_line(target, node_get(node, "run"), judge->variables, error);
    return reply->text;
}

bool replies_add(Script *script, const Node *replies, const Target *target, const Judge *judge,
                 GError **error)
{
    for (unsigned i = 0; i < node_count(replies); i++) {
        Reply reply = {0};
        bool read = read_reply(&reply, node_at(replies, i), target, judge, error);
        g_array_append_val(script->replies, reply);
        if (!read)
            return false;
    }
    return true;
}
