/* The tables for the model's side of a live turn. docs/live.md says the same in words. */
#include "scenario/keywords.h"

#include "scenario/text.h"

static bool check_reply(const Node *reply, const void *context G_GNUC_UNUSED, GError **error)
{
    unsigned actions = 0;
    const char *const *key = KEYS("say", "summary", "run", "shell", "read", "write", "skill");
    for (; *key; key++)
        actions += node_get(reply, *key) != NULL;
    if (actions != 1)
        return node_error(reply, error,
                          "a reply needs one of say, summary, run, shell, read, write and skill");
    return !node_get(reply, "write") == !node_get(reply, "content") ||
           node_error(reply, error, "'write' and 'content' go together");
}

static const Keyword reply_keywords[] = {
    {"sees", &rule_text_match, .help = "A match on the request that this reply answers."},
    {"say", &rule_word, .help = "Answer with this text, and stop."},
    {"summary", &rule_word, .help = "Answer a request to compact the conversation."},
    {"run", &rule_command, .help = "Call the shell tool with one of the target's operations."},
    {"shell", &rule_word, .help = "Call the shell tool with this command."},
    {"read", &rule_word, .help = "Call the tool that reads this file."},
    {"write", &rule_word, .help = "Call the tool that writes this file."},
    {"content", &rule_text, .help = "What to write."},
    {"skill", &rule_word, .help = "Load the skill of this name."},
    {"fills_context", &rule_true, .help = "Report a full context, so that the host compacts."},
    {0},
};
static const Rule reply = {"reply", "a reply", .keywords = reply_keywords, .check = check_reply};
const Rule rule_replies = {"replies", "a list of replies", .items = &reply};
