/* Any bytes as a scenario file, and as a target's JSON. Nothing is run. */
#include "scenario/scenario.h"
#include "data/document.h"
#include "data/json.h"
#include "scenario/keywords.h"
#include "tests/fuzz/home.h"

#include <stdint.h>
#include <stdio.h>

static void assert_names_a_place(const GError *error)
{
    unsigned line = 0;
    unsigned column = 0;
    g_assert_nonnull(error);
    g_assert_cmpint(sscanf(error->message, "in.yaml:%u:%u: ", &line, &column), ==, 2);
    g_assert_true(line > 0 && column > 0);
}

/* What the lab writes of a value, its own strict reader must take, as the same value. */
static void check_round_trip(const Node *node)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *written = node_to_json(node);
    g_autoptr(Node) reread = json_parse(written, strlen(written), &error);
    g_assert_no_error(error);
    g_autofree char *again = node_to_json(reread);
    g_assert_cmpstr(again, ==, written);
}

/* The runner relies on these without looking. */
static void check_steps(const Scenario *scenario)
{
    const Node *steps = node_get(scenario->root, "steps");
    g_assert_cmpuint(node_count(steps), >, 0);
    for (unsigned i = 0; i < node_count(steps); i++) {
        if (!node_get(node_at(steps, i), "run"))
            continue;
        g_autofree char *operation = scenario_operation(node_get(node_at(steps, i), "run"));
        g_assert_true(g_strv_contains(rule_operation.choices, operation));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Home *home = home_get();
    g_autoptr(Node) json = json_parse((const char *)data, size, NULL);
    if (json)
        check_round_trip(json);

    g_autoptr(GError) error = NULL;
    g_autoptr(Node) root = document_parse("in.yaml", (const char *)data, size, &error);
    if (root)
        check_round_trip(root);
    g_autoptr(Scenario) scenario =
        root ? scenario_new(root, "in", "in.yaml", home->layout->fixtures, home->spec, &error)
             : NULL;
    if (!scenario) {
        assert_names_a_place(error);
        return 0;
    }
    g_assert_no_error(error);
    check_steps(scenario);
    return 0;
}
