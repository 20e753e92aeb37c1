#include "report/results.h"

#include "report/text.h"

#include <string.h>

void requirement_info_free(void *data)
{
    RequirementInfo *requirement = data;
    g_free(requirement->id);
    g_free(requirement->title);
    g_free(requirement->feature);
    g_free(requirement->level);
    g_free(requirement->since);
    g_free(requirement->untested);
    g_free(requirement);
}

static void mismatch_free(void *data)
{
    MismatchResult *mismatch = data;
    g_free(mismatch->subject);
    g_free(mismatch->test);
    g_free(mismatch->expected);
    g_free(mismatch->actual);
    g_free(mismatch);
}

static void step_free(void *data)
{
    StepResult *step = data;
    g_free(step->name);
    g_free(step->command);
    g_ptr_array_unref(step->mismatches);
    g_free(step->out);
    g_free(step->err);
    g_free(step);
}

static void scenario_free(void *data)
{
    ScenarioResult *scenario = data;
    g_free(scenario->id);
    g_free(scenario->title);
    g_free(scenario->file);
    g_free(scenario->level);
    g_ptr_array_unref(scenario->covers);
    g_free(scenario->reason);
    g_free(scenario->note);
    g_free(scenario->rerun);
    g_free(scenario->sandbox);
    g_ptr_array_unref(scenario->steps);
    g_free(scenario);
}

static void target_free(void *data)
{
    TargetResult *target = data;
    g_free(target->name);
    g_free(target->version);
    g_free(target->argument);
    g_ptr_array_unref(target->scenarios);
    g_free(target);
}

Results *results_new(void)
{
    Results *results = g_new(Results, 1);
    *results = (Results){
        .shard = 1,
        .shards = 1,
        .requirements = g_ptr_array_new_with_free_func(requirement_info_free),
        .targets = g_ptr_array_new_with_free_func(target_free),
    };
    return results;
}

void results_free(Results *results)
{
    g_free(results->selection);
    g_ptr_array_unref(results->requirements);
    g_ptr_array_unref(results->targets);
    g_free(results);
}

static void *append_copy(GPtrArray *list, const void *item, gsize size)
{
    void *copy = g_memdup2(item, size);
    g_ptr_array_add(list, copy);
    return copy;
}

RequirementInfo *results_add_requirement(Results *results, const char *id, const char *title,
                                         const char *feature, const char *level, const char *since,
                                         const char *untested)
{
    RequirementInfo requirement = {
        .id = g_strdup(id),
        .title = g_strdup(title),
        .feature = g_strdup(feature),
        .level = g_strdup(level),
        .since = g_strdup(since),
        .untested = g_strdup(untested),
    };
    return append_copy(results->requirements, &requirement, sizeof requirement);
}

TargetResult *results_add_target(Results *results, const char *name, const char *version,
                                 const char *argument)
{
    TargetResult target = {
        .name = g_strdup(name),
        .version = g_strdup(version),
        .argument = g_strdup(argument),
        .scenarios = g_ptr_array_new_with_free_func(scenario_free),
    };
    return append_copy(results->targets, &target, sizeof target);
}

ScenarioResult *target_result_add_scenario(TargetResult *target, const char *id, const char *title,
                                           const char *file, const char *level, unsigned order)
{
    ScenarioResult scenario = {
        .id = g_strdup(id),
        .title = g_strdup(title),
        .file = g_strdup(file),
        .level = g_strdup(level),
        .covers = g_ptr_array_new_with_free_func(g_free),
        .order = order,
        .status = STATUS_FAILED,
        .steps = g_ptr_array_new_with_free_func(step_free),
    };
    return append_copy(target->scenarios, &scenario, sizeof scenario);
}

void scenario_result_add_cover(ScenarioResult *scenario, const char *requirement_id)
{
    g_ptr_array_add(scenario->covers, g_strdup(requirement_id));
}

StepResult *scenario_result_add_step(ScenarioResult *scenario, unsigned number, const char *name,
                                     const char *command)
{
    StepResult step = {
        .number = number,
        .name = g_strdup(name),
        .command = command ? text_excerpt(command, strlen(command), 0) : NULL,
        .exit = STEP_NO_EXIT,
        .mismatches = g_ptr_array_new_with_free_func(mismatch_free),
    };
    return append_copy(scenario->steps, &step, sizeof step);
}

static gsize size_of(const char *bytes, gssize size)
{
    if (!bytes)
        return 0;
    return size < 0 ? strlen(bytes) : (gsize)size;
}

void step_result_set_output(StepResult *step, const char *out, gssize out_size, const char *err,
                            gssize err_size)
{
    g_free(step->out);
    g_free(step->err);
    step->out = text_excerpt(out, size_of(out, out_size), 0);
    step->err = text_excerpt(err, size_of(err, err_size), 0);
}

void step_result_add_mismatch(StepResult *step, const char *subject, const char *test,
                              const char *expected, gssize expected_size, const char *actual,
                              gssize actual_size)
{
    if (step->mismatches->len == STEP_MISMATCH_LIMIT) {
        step->mismatches_omitted++;
        return;
    }
    gsize expected_length = size_of(expected, expected_size);
    gsize actual_length = size_of(actual, actual_size);

    /* Both excerpts must hold the first difference, however far in it lies. */
    gsize same = 0;
    while (same < MIN(expected_length, actual_length) && expected[same] == actual[same])
        same++;

    MismatchResult mismatch = {
        .subject = g_strdup(subject),
        .test = g_strdup(test),
        .expected = text_excerpt(expected, expected_length, same),
        .actual = text_excerpt(actual, actual_length, same),
    };
    append_copy(step->mismatches, &mismatch, sizeof mismatch);
}

const StepResult *scenario_result_failed_step(const ScenarioResult *scenario)
{
    for (unsigned i = 0; i < scenario->steps->len; i++) {
        const StepResult *step = scenario->steps->pdata[i];
        if (step->mismatches->len > 0)
            return step;
    }
    return NULL;
}

bool mismatch_result_is_equality(const MismatchResult *mismatch)
{
    return !mismatch->test || g_str_equal(mismatch->test, "equals");
}

const char *status_name(Status status)
{
    static const char *const names[STATUS_COUNT] = {"passed", "failed", "known", "unsupported"};
    return names[status];
}

void summary_add(Summary *summary, Status status)
{
    summary->total++;
    summary->of[status]++;
}

static void summary_add_target(Summary *summary, const TargetResult *target)
{
    for (unsigned i = 0; i < target->scenarios->len; i++) {
        const ScenarioResult *scenario = target->scenarios->pdata[i];
        summary_add(summary, scenario->status);
    }
}

Summary target_result_summary(const TargetResult *target)
{
    Summary summary = {0};
    summary_add_target(&summary, target);
    return summary;
}

Summary results_summary(const Results *results)
{
    Summary summary = {0};
    for (unsigned i = 0; i < results->targets->len; i++)
        summary_add_target(&summary, results->targets->pdata[i]);
    return summary;
}

bool results_ok(const Results *results)
{
    return results_summary(results).of[STATUS_FAILED] == 0;
}
