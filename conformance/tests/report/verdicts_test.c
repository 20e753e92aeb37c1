#include "report/formats.h"
#include "report/verdicts.h"
#include "sample.h"

#include <criterion/criterion.h>
#include <string.h>

enum {
    GOOD,
    PORT
};

static TargetResult *target_of(const Results *results, unsigned target)
{
    return results->targets->pdata[target];
}

static ScenarioResult *scenario_of(const Results *results, unsigned target, unsigned index)
{
    return target_of(results, target)->scenarios->pdata[index];
}

static Conformance level_of(const Results *results, unsigned target, unsigned level)
{
    g_autoptr(GPtrArray) verdicts = verdicts_judge(results);
    return ((const Verdicts *)verdicts->pdata[target])->levels[level].conformance;
}

Test(report_verdicts, a_requirement_takes_the_worst_of_its_scenarios)
{
    g_autoptr(Results) results = sample_small();
    g_autoptr(GPtrArray) verdicts = verdicts_judge(results);
    const Verdicts *port = verdicts->pdata[PORT];
    const Verdict expected[] = {VERDICT_PASSED,  VERDICT_FAILED,      VERDICT_KNOWN,
                                VERDICT_PARTIAL, VERDICT_UNSUPPORTED, VERDICT_UNTESTED};
    cr_expect_arr_eq(port->requirements, expected, sizeof expected);
    cr_expect_eq(port->levels[0].total, 3);
    cr_expect_eq(level_of(results, GOOD, 0), CONFORMANCE_FULL);
}

Test(report_verdicts, a_known_failure_passes_the_run_but_not_the_level)
{
    g_autoptr(Results) results = sample_small();
    cr_expect_not(results_ok(results));
    scenario_of(results, PORT, 1)->status = STATUS_KNOWN;
    cr_expect(results_ok(results));
    cr_expect_eq(level_of(results, PORT, 0), CONFORMANCE_FAILS);
}

Test(report_verdicts, unsupported_is_never_conformance)
{
    g_autoptr(Results) results = sample_small();
    scenario_of(results, PORT, 1)->status = STATUS_PASSED;
    cr_expect_eq(level_of(results, PORT, 0), CONFORMANCE_PARTIAL);
    cr_expect_eq(level_of(results, PORT, 2), CONFORMANCE_UNSUPPORTED);
}

Test(report_verdicts, part_of_a_run_is_never_conformance)
{
    g_autoptr(Results) results = sample_small();
    g_ptr_array_set_size(target_of(results, GOOD)->scenarios, 3);
    cr_expect_eq(level_of(results, GOOD, 0), CONFORMANCE_INCOMPLETE);
    cr_expect_eq(level_of(results, GOOD, 1), CONFORMANCE_FULL);
    cr_expect_eq(level_of(results, GOOD, 2), CONFORMANCE_NOT_RUN);
    results->shards = 2;
    cr_expect_eq(level_of(results, GOOD, 1), CONFORMANCE_INCOMPLETE);
}

Test(report_markdown, the_compatibility_table_holds_nothing_of_one_run)
{
    g_autoptr(Results) results = sample_small();
    g_autofree char *before = markdown_format_compatibility(results);
    results->seconds = scenario_of(results, PORT, 1)->seconds = 99;
    scenario_of(results, PORT, 1)->sandbox = g_strdup("/tmp/kept");
    g_autofree char *after = markdown_format_compatibility(results);
    cr_expect_str_eq(before, after);
    cr_expect_not_null(strstr(after, "| GATE-3: It reads `CRLF` | robust | ✓ | **✗** |\n"));
    cr_expect_null(strstr(after, "/opt/port"));
}

Test(report_markdown, the_summary_of_a_disaster_fits_a_ci_job)
{
    g_autoptr(Results) results = sample_large(1000);
    for (unsigned target = 0; target < results->targets->len; target++) {
        for (unsigned i = 0; i < 1000; i++)
            scenario_of(results, target, i)->status = STATUS_FAILED;
    }
    g_autofree char *summary = markdown_format_summary(results);
    cr_expect_lt(strlen(summary), 1024 * 1024);
    cr_expect_not_null(strstr(summary, " more are in `index.html`"));
}
