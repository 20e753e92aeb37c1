#include "report/gate.h"

#include <cJSON.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/*
 * The readers below go on past a fault with a harmless value, and leave the first bad key in
 * `*fault`, so that gate_parse checks once.
 */
typedef const char *Fault;

static const cJSON *checked(const cJSON *item, bool is_valid, const char *key, Fault *fault)
{
    if (!is_valid && !*fault)
        *fault = key;
    return is_valid ? item : NULL;
}

static const cJSON *get(const cJSON *object, const char *key, cJSON_bool (*is)(const cJSON *),
                        Fault *fault)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    return checked(item, is(item), key, fault);
}

static bool has(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key) != NULL;
}

static const char *get_text(const cJSON *object, const char *key, Fault *fault)
{
    const cJSON *item = get(object, key, cJSON_IsString, fault);
    return item ? item->valuestring : "";
}

static const char *get_optional_text(const cJSON *object, const char *key, Fault *fault)
{
    return has(object, key) ? get_text(object, key, fault) : NULL;
}

static cJSON_bool is_amount(const cJSON *item)
{
    return cJSON_IsNumber(item) && item->valuedouble >= 0 && item->valuedouble <= G_MAXINT;
}

static cJSON_bool is_count(const cJSON *item)
{
    return is_amount(item) && item->valuedouble == item->valueint;
}

static unsigned get_count(const cJSON *object, const char *key, Fault *fault)
{
    const cJSON *item = get(object, key, is_count, fault);
    return item ? (unsigned)item->valueint : 0;
}

static double get_seconds(const cJSON *object, Fault *fault)
{
    const cJSON *item = get(object, "seconds", is_amount, fault);
    return item ? item->valuedouble : 0;
}

/* The first item of a list; the others follow by `next`. */
static const cJSON *get_first(const cJSON *object, const char *key, Fault *fault)
{
    const cJSON *list = get(object, key, cJSON_IsArray, fault);
    return list ? list->child : NULL;
}

static Status get_status(const cJSON *object, Fault *fault)
{
    const char *name = get_text(object, "status", fault);
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (g_str_equal(name, status_name(status)))
            return status;
    }
    checked(NULL, false, "status", fault);
    return STATUS_FAILED;
}

/* Text here is an excerpt already, so it goes around the constructors, which would cut it again. */
static void read_step(ScenarioResult *scenario, const cJSON *object, Fault *fault)
{
    StepResult *step = scenario_result_add_step(scenario, get_count(object, "number", fault),
                                                get_optional_text(object, "name", fault), NULL);
    step->command = g_strdup(get_optional_text(object, "command", fault));
    step->out = g_strdup(get_optional_text(object, "stdout", fault));
    step->err = g_strdup(get_optional_text(object, "stderr", fault));
    step->seconds = get_seconds(object, fault);
    if (has(object, "exit"))
        step->exit = (int)get_count(object, "exit", fault);
    if (has(object, "mismatches_omitted"))
        step->mismatches_omitted = get_count(object, "mismatches_omitted", fault);
    if (!has(object, "mismatches"))
        return;
    for (const cJSON *item = get_first(object, "mismatches", fault); item; item = item->next) {
        MismatchResult *mismatch = g_new(MismatchResult, 1);
        mismatch->subject = g_strdup(get_text(item, "subject", fault));
        mismatch->test = g_strdup(get_optional_text(item, "test", fault));
        mismatch->expected = g_strdup(get_text(item, "expected", fault));
        mismatch->actual = g_strdup(get_text(item, "actual", fault));
        g_ptr_array_add(step->mismatches, mismatch);
    }
}

static void read_scenario(TargetResult *target, const cJSON *object, Fault *fault)
{
    ScenarioResult *scenario = target_result_add_scenario(
        target, get_text(object, "id", fault), get_text(object, "title", fault),
        get_optional_text(object, "file", fault), get_optional_text(object, "level", fault),
        get_count(object, "order", fault));
    scenario->status = get_status(object, fault);
    scenario->reason = g_strdup(get_optional_text(object, "reason", fault));
    scenario->note = g_strdup(get_optional_text(object, "note", fault));
    scenario->rerun = g_strdup(get_optional_text(object, "rerun", fault));
    scenario->sandbox = g_strdup(get_optional_text(object, "sandbox", fault));
    scenario->seconds = get_seconds(object, fault);
    for (const cJSON *item = get_first(object, "covers", fault); item; item = item->next) {
        if (checked(item, cJSON_IsString(item), "covers", fault))
            scenario_result_add_cover(scenario, item->valuestring);
    }
    for (const cJSON *item = get_first(object, "steps", fault); item; item = item->next)
        read_step(scenario, item, fault);
}

static void read_target(Results *results, const cJSON *object, Fault *fault)
{
    TargetResult *target = results_add_target(results, get_text(object, "name", fault),
                                              get_text(object, "version", fault),
                                              get_optional_text(object, "argument", fault));
    for (const cJSON *item = get_first(object, "scenarios", fault); item; item = item->next)
        read_scenario(target, item, fault);

    unsigned total = get_count(get(object, "summary", cJSON_IsObject, fault), "total", fault);
    checked(NULL, total == target->scenarios->len, "scenarios", fault);
}

static void read_results(Results *results, const cJSON *root, Fault *fault)
{
    const cJSON *shard = get(root, "shard", cJSON_IsObject, fault);
    results->shard = get_count(shard, "index", fault);
    results->shards = get_count(shard, "count", fault);
    checked(NULL, results->shard >= 1 && results->shard <= results->shards, "shard", fault);
    results->selection = g_strdup(get_optional_text(root, "selection", fault));
    results->seconds = get_seconds(root, fault);
    for (const cJSON *item = get_first(root, "requirements", fault); item; item = item->next) {
        results_add_requirement(
            results, get_text(item, "id", fault), get_text(item, "title", fault),
            get_text(item, "feature", fault), get_text(item, "level", fault),
            get_optional_text(item, "since", fault), get_optional_text(item, "untested", fault));
    }
    for (const cJSON *item = get_first(root, "targets", fault); item; item = item->next)
        read_target(results, item, fault);
    checked(NULL, results->targets->len > 0, "targets", fault);
}

Results *gate_parse(const char *text, GError **error)
{
    g_autoptr(cJSON) root = cJSON_ParseWithOpts(text, NULL, true);
    if (!root) {
        g_set_error_literal(error, RESULTS_ERROR, 0, "it is not valid JSON");
        return NULL;
    }
    Fault fault = NULL;
    unsigned version = get_count(root, "schema_version", &fault);
    if (!fault && version != GATE_SCHEMA_VERSION) {
        g_set_error(error, RESULTS_ERROR, 0, "its schema_version is %u, and this pwf-lab reads %d",
                    version, GATE_SCHEMA_VERSION);
        return NULL;
    }
    g_autoptr(Results) results = results_new();
    read_results(results, root, &fault);
    if (fault) {
        g_set_error(error, RESULTS_ERROR, 0, "its key \"%s\" is missing or wrong", fault);
        return NULL;
    }
    return g_steal_pointer(&results);
}
