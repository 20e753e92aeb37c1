#include "report/explain.h"
#include "report/formats.h"
#include "report/text.h"

/* An unescaped # in a name would start a directive, and could turn a failure into a TODO. */
static void append_name(GString *out, const char *name)
{
    g_autofree char *line = text_line(name);
    for (const char *at = line; *at; at++) {
        if (*at == '#' || *at == '\\')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
    }
}

static void append_point(GString *out, unsigned number, const Results *results,
                         const TargetResult *target, const ScenarioResult *scenario)
{
    Status status = scenario->status;
    bool ok = status == STATUS_PASSED || status == STATUS_UNSUPPORTED;
    g_string_append_printf(out, "%s %u - ", ok ? "ok" : "not ok", number);
    append_name(out, target->name);
    g_string_append(out, ": ");
    append_name(out, scenario->id);
    if (status == STATUS_KNOWN || status == STATUS_UNSUPPORTED) {
        g_autofree char *brief = explain_briefly(scenario);
        g_string_append_printf(out, " # %s %s: %s", ok ? "SKIP" : "TODO", status_name(status),
                               brief);
    }
    g_string_append_c(out, '\n');
    if (ok)
        return;

    g_autofree char *explanation = explain_fully(results, scenario);
    g_auto(GStrv) lines = text_split_lines(explanation);
    for (char **line = lines; *line; line++)
        g_string_append_printf(out, "#%s%s\n", **line ? " " : "", *line);
}

char *tap_format(const Results *results)
{
    GString *out = g_string_new("TAP version 13\n");
    g_string_append_printf(out, "1..%u\n", results_summary(results).total);
    unsigned number = 0;
    for (unsigned i = 0; i < results->targets->len; i++) {
        const TargetResult *target = results->targets->pdata[i];
        for (unsigned j = 0; j < target->scenarios->len; j++)
            append_point(out, ++number, results, target, target->scenarios->pdata[j]);
    }
    return g_string_free(out, FALSE);
}
