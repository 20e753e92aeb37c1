#include "report/gate.h"

#include "report/diff.h"
#include "report/text.h"
#include "report/verdicts.h"

#include <cJSON.h>

static cJSON *create_text(const char *bytes)
{
    g_autofree char *text = text_from_bytes(bytes, -1);
    return cJSON_CreateString(text);
}

/* NULL adds no key. */
static void add_text(cJSON *object, const char *key, const char *bytes)
{
    if (bytes)
        cJSON_AddItemToObjectCS(object, key, create_text(bytes));
}

static void add_number(cJSON *object, const char *key, double number)
{
    cJSON_AddItemToObjectCS(object, key, cJSON_CreateNumber(number));
}

static void add_seconds(cJSON *object, double seconds)
{
    g_autoptr(GString) number = g_string_new(NULL);
    text_append_seconds(number, seconds);
    cJSON_AddRawToObject(object, "seconds", number->str);
}

static cJSON *append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_summary(cJSON *parent, Summary summary)
{
    cJSON *object = cJSON_AddObjectToObject(parent, "summary");
    add_number(object, "total", summary.total);
    for (Status status = 0; status < STATUS_COUNT; status++)
        add_number(object, status_name(status), summary.of[status]);
}

static void fill_mismatch(cJSON *object, const MismatchResult *mismatch)
{
    add_text(object, "subject", mismatch->subject);
    add_text(object, "test", mismatch->test);
    add_text(object, "expected", mismatch->expected);
    add_text(object, "actual", mismatch->actual);
    if (mismatch_result_is_equality(mismatch)) {
        g_autofree char *diff = diff_lines(mismatch->expected, mismatch->actual);
        add_text(object, "diff", diff);
    }
}

static void fill_step(cJSON *object, const StepResult *step)
{
    bool failed = step->mismatches->len > 0;
    add_number(object, "number", step->number);
    add_text(object, "status", status_name(failed ? STATUS_FAILED : STATUS_PASSED));
    add_text(object, "name", step->name);
    add_text(object, "command", step->command);
    if (step->exit != STEP_NO_EXIT)
        add_number(object, "exit", step->exit);
    add_seconds(object, step->seconds);
    if (failed) {
        cJSON *mismatches = cJSON_AddArrayToObject(object, "mismatches");
        for (unsigned i = 0; i < step->mismatches->len; i++)
            fill_mismatch(append_object(mismatches), step->mismatches->pdata[i]);
    }
    if (step->mismatches_omitted > 0)
        add_number(object, "mismatches_omitted", step->mismatches_omitted);
    add_text(object, "stdout", step->out);
    add_text(object, "stderr", step->err);
}

static void fill_scenario(cJSON *object, const ScenarioResult *scenario)
{
    add_text(object, "id", scenario->id);
    add_text(object, "status", status_name(scenario->status));
    add_text(object, "title", scenario->title);
    add_text(object, "file", scenario->file);
    add_text(object, "level", scenario->level);
    cJSON *covers = cJSON_AddArrayToObject(object, "covers");
    for (unsigned i = 0; i < scenario->covers->len; i++)
        cJSON_AddItemToArray(covers, create_text(scenario->covers->pdata[i]));
    add_number(object, "order", scenario->order);
    add_text(object, "reason", scenario->reason);
    add_text(object, "note", scenario->note);
    add_text(object, "rerun", scenario->rerun);
    add_text(object, "sandbox", scenario->sandbox);
    add_seconds(object, scenario->seconds);
    cJSON *steps = cJSON_AddArrayToObject(object, "steps");
    for (unsigned i = 0; i < scenario->steps->len; i++)
        fill_step(append_object(steps), scenario->steps->pdata[i]);
}

static void add_verdicts(cJSON *target, const Results *results, const Verdicts *verdicts)
{
    cJSON *levels = cJSON_AddObjectToObject(target, "levels");
    for (unsigned i = 0; i < LEVEL_COUNT; i++) {
        const LevelVerdict *level = &verdicts->levels[i];
        cJSON *object = cJSON_AddObjectToObject(levels, level->name);
        add_text(object, "verdict", conformance_name(level->conformance));
        add_text(object, "label", conformance_label(level->conformance));
        add_number(object, "total", level->total);
        for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
            add_number(object, verdict_name(verdict), level->of[verdict]);
    }
    cJSON *requirements = cJSON_AddObjectToObject(target, "requirements");
    for (unsigned i = 0; i < results->requirements->len; i++) {
        const RequirementInfo *requirement = results->requirements->pdata[i];
        g_autofree char *id = text_from_bytes(requirement->id, -1);
        cJSON_AddStringToObject(requirements, id, verdict_name(verdicts->requirements[i]));
    }
}

static void add_targets(cJSON *root, const Results *results)
{
    g_autoptr(GPtrArray) verdicts = verdicts_judge(results);
    cJSON *targets = cJSON_AddArrayToObject(root, "targets");
    for (unsigned i = 0; i < results->targets->len; i++) {
        const TargetResult *target = results->targets->pdata[i];
        cJSON *object = append_object(targets);
        add_text(object, "name", target->name);
        add_text(object, "version", target->version ? target->version : "");
        add_text(object, "argument", target->argument);
        add_summary(object, target_result_summary(target));
        add_verdicts(object, results, verdicts->pdata[i]);
        cJSON *scenarios = cJSON_AddArrayToObject(object, "scenarios");
        for (unsigned j = 0; j < target->scenarios->len; j++)
            fill_scenario(append_object(scenarios), target->scenarios->pdata[j]);
    }
}

static void fill_requirement(cJSON *object, const RequirementInfo *requirement)
{
    add_text(object, "id", requirement->id);
    add_text(object, "title", requirement->title);
    add_text(object, "feature", requirement->feature);
    add_text(object, "level", requirement->level);
    add_text(object, "since", requirement->since);
    add_text(object, "untested", requirement->untested);
}

char *gate_format(const Results *results, bool indented)
{
    cJSON *root = cJSON_CreateObject();
    add_number(root, "schema_version", GATE_SCHEMA_VERSION);
    cJSON_AddBoolToObject(root, "ok", results_ok(results));
    add_summary(root, results_summary(results));
    add_text(root, "lab_version", PWF_VERSION);
    add_seconds(root, results->seconds);
    cJSON *shard = cJSON_AddObjectToObject(root, "shard");
    add_number(shard, "index", results->shard);
    add_number(shard, "count", results->shards);
    add_text(root, "selection", results->selection);
    add_targets(root, results);
    cJSON *requirements = cJSON_AddArrayToObject(root, "requirements");
    for (unsigned i = 0; i < results->requirements->len; i++)
        fill_requirement(append_object(requirements), results->requirements->pdata[i]);

    char *text = cJSON_PrintBuffered(root, 1 << 16, indented);
    cJSON_Delete(root);
    if (!text)
        g_error("out of memory for gate.json");
    return text;
}
