#include "cli/reply.h"

#include "cli/print.h"
#include "text/json.h"

static void append_member(GString *out, const char *key)
{
    json_append(out, out->len == 0 ? "{%s:" : ",%s:", key);
}

void reply_json(const char *block, const char *event, const char *context, const char *message)
{
    g_autoptr(GString) out = g_string_new(NULL);
    if (block) {
        append_member(out, "decision");
        json_append(out, "\"block\",\"reason\":%s", block);
    }
    if (context && *context) {
        append_member(out, "hookSpecificOutput");
        json_append(out, "{\"hookEventName\":%s,\"additionalContext\":%s}", event, context);
    }
    if (message && *message) {
        append_member(out, "systemMessage");
        json_append(out, "%s", message);
    }
    if (out->len > 0)
        say_bytes(g_string_append(out, "}\n"));
}

void reply_plain(const char *block, const GString *text, const GString *warnings)
{
    if (block)
        reply_json(block, NULL, NULL, NULL);
    else
        say_bytes(text);
    if (warnings->len > 0)
        complain("%s", warnings->str);
}
