#include "report/explain.h"
#include "report/formats.h"
#include "report/text.h"

static void append_escaped(GString *out, const char *visible)
{
    g_autofree char *escaped = g_markup_escape_text(visible, -1);
    g_string_append(out, escaped);
}

static void append_attribute(GString *out, const char *name, const char *value)
{
    g_autofree char *line = text_line(value);
    g_string_append_printf(out, " %s=\"", name);
    append_escaped(out, line);
    g_string_append_c(out, '"');
}

static void append_time(GString *out, double seconds)
{
    g_string_append(out, " time=\"");
    text_append_seconds(out, seconds);
    g_string_append_c(out, '"');
}

static void open_suite(GString *out, const char *tag, const char *name, Summary summary,
                       double seconds)
{
    g_string_append(out, tag);
    append_attribute(out, "name", name);
    g_string_append_printf(out, " tests=\"%u\" failures=\"%u\" errors=\"0\" skipped=\"%u\"",
                           summary.total, summary.of[STATUS_FAILED],
                           summary.of[STATUS_KNOWN] + summary.of[STATUS_UNSUPPORTED]);
    append_time(out, seconds);
    g_string_append(out, ">\n");
}

static void append_case(GString *out, const Results *results, const TargetResult *target,
                        const ScenarioResult *scenario)
{
    g_string_append(out, "    <testcase");
    append_attribute(out, "classname", target->name);
    append_attribute(out, "name", scenario->id);
    if (scenario->file)
        append_attribute(out, "file", scenario->file);
    append_time(out, scenario->seconds);
    if (scenario->status == STATUS_PASSED) {
        g_string_append(out, "/>\n");
        return;
    }

    const char *tag = scenario->status == STATUS_FAILED ? "failure" : "skipped";
    g_autofree char *brief = explain_briefly(scenario);
    g_autofree char *message = g_strdup_printf("%s: %s", status_name(scenario->status), brief);
    g_string_append_printf(out, ">\n      <%s type=\"%s\"", tag, status_name(scenario->status));
    append_attribute(out, "message", message);
    g_string_append_c(out, '>');
    if (scenario->status != STATUS_UNSUPPORTED) {
        g_autofree char *explanation = explain_fully(results, scenario);
        append_escaped(out, explanation);
    }
    g_string_append_printf(out, "</%s>\n    </testcase>\n", tag);
}

static void append_suite(GString *out, const Results *results, const TargetResult *target)
{
    double seconds = 0;
    for (unsigned i = 0; i < target->scenarios->len; i++)
        seconds += ((const ScenarioResult *)target->scenarios->pdata[i])->seconds;
    open_suite(out, "  <testsuite", target->name, target_result_summary(target), seconds);
    for (unsigned i = 0; i < target->scenarios->len; i++)
        append_case(out, results, target, target->scenarios->pdata[i]);
    g_string_append(out, "  </testsuite>\n");
}

char *junit_format(const Results *results)
{
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    open_suite(out, "<testsuites", "pwf-lab", results_summary(results), results->seconds);
    for (unsigned i = 0; i < results->targets->len; i++)
        append_suite(out, results, results->targets->pdata[i]);
    g_string_append(out, "</testsuites>\n");
    return g_string_free(out, FALSE);
}
