/* Expectations on what a process printed and returned. */
#include "check/expect.h"

#include "check/fields.h"
#include "check/match.h"

static void check_streams(const Judge *judge, const Node *expect, const Node *out, const Node *err)
{
    if (node_get(expect, "stdout"))
        match_text(judge, "stdout", node_get(expect, "stdout"), out);
    if (node_get(expect, "stderr"))
        match_text(judge, "stderr", node_get(expect, "stderr"), err);
    fields_check(judge, "stdout", expect, out);
}

void expect_exit(const Judge *judge, const Node *expect, const Process *process)
{
    g_autoptr(Node) zero = node_new_number(0);
    const Node *match = node_get(expect, "exit");
    match_number(judge, "exit", match ? match : zero, process->exit);
}

void expect_output(const Judge *judge, const Node *expect, const Process *process)
{
    expect_exit(judge, expect, process);
    check_streams(judge, expect, process->out, process->err);
}

void expect_together(const Judge *judge, const Node *together, const GString *out,
                     const GString *err)
{
    if (!together)
        return;
    g_autoptr(Node) all_out = node_new_scalar(NODE_STRING, out->str, (gssize)out->len);
    g_autoptr(Node) all_err = node_new_scalar(NODE_STRING, err->str, (gssize)err->len);
    check_streams(judge, together, all_out, all_err);
}
