#include "rig.h"

#include <sys/stat.h>

TestSuite(loader, .init = rig_open, .fini = rig_close);

static void assert_refused(const char *text, const char *message)
{
    rig_write("scenarios/a.yaml", text);
    assert_holds(rig_lab(2, "run"), message);
}

Test(loader, an_error_has_its_file_line_and_column)
{
    assert_refused("title: t\nsteps:\n  - run: pwf true\n    expct: {}\n",
                   "scenarios/a.yaml:4:5: unknown key 'expct'");
    assert_refused("title: t\ntitle: u\n", "a.yaml:2:1: repeated key 'title'");
    assert_refused("title: t\nsteps: [\n", "a.yaml:3:1: bad YAML");
    assert_refused("title: t\nsteps: \xff\n", "a.yaml:2:8: bad YAML");
    assert_refused("title: t\nsteps:\n  - run: pwf ${nope}\n", "a.yaml:3:10: unknown variable");
}

Test(loader, refuses_a_bad_document)
{
    const Case cases[] = {
        {"", "the file is empty"},
        {"steps:\n\t- run: pwf", "indent with spaces, not tabs"},
        {"title: Phase 1: Dig", "quote a text that holds ': '"},
        {"title: caf\xe9\n", "save the file as UTF-8"},
        {"[]", "expected a scenario"},
        {"title: t", "'steps' is missing"},
        {"{title: t, steps: []}", "this is empty"},
        {"title: t\n---\ntitle: u", "a second document"},
        {"title: !!str t", "tags are not supported"},
        {"files: {<<: {text: x}}", "merge keys are not supported"},
        {"title: &a [*a]", "no finished anchor"},
        {"{title: t, covers: [GATE-9], steps: [run: pwf x]}", "no requirement 'GATE-9'"},
        {"{title: t, covers: [GATE-1, GATE-3], steps: [run: pwf x]}", "covers one level"},
        {"{title: t, needs: [gaet], steps: [run: pwf x]}", "unknown feature 'gaet'"},
        {"{title: t, project: ../x, steps: [run: pwf x]}", "without .."},
        {"{title: t, vars: {home: x}, steps: [run: pwf x]}", "not built in"},
        {"{title: t, vars: {a: '${b}', b: x}, steps: [run: pwf x]}", "unknown variable 'b'"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i].yaml, cases[i].message);
}

Test(loader, refuses_a_step_that_is_wrong_or_could_not_fail)
{
    const Case cases[] = {
        {"name: x", "needs run, user, files or expect"},
        {"files: {a: b}", "nothing could fail"},
        {"run: int-session", "unknown operation 'int-session'"},
        {"run: \"pwf 'x\"", "quote"},
        {"run: \"pwf x\\npwf y\"", "no shell runs this"},
        {"run: pwf 'x' | grep y", "no shell runs this"},
        {"run: pwf x, each: [{v: 1}], capture: {v: x}", "'each' sets 'v' too"},
        {"run: pwf x, sweep: {failure: {told: x}}", "'told' needs 'user'"},
        {"run: pwf x, timeout: soon", "expected seconds"},
        {"run: pwf x, parallel: 201", "from 1 to 200"},
        {"run: 'pwf ${n}'", "unknown variable 'n'"},
        {"run: 'pwf ${id}', capture: {id: x}", "unknown variable 'id'"},
        {"run: 'pwf ${a}', each: [{a: 1}, {b: 2}]", "unknown variable 'a'"},
        {"run: pwf x, together: {stdout: x}", "'together' needs"},
        {"run: pwf x, repeat: 2, while: next", "'while' needs"},
        {"run: pwf x, stdin: {fixture: none.md}", "no fixture 'none.md'"},
        {"run: pwf x, stdin: {fixture: ../bin/pwf-lab}", "no fixture"},
        {"run: pwf x, stdin: {hex: f}", "pairs of hex digits"},
        {"run: pwf x, stdin: {text: a, hex: ff}", "only one of"},
        {"run: pwf x, stdin: {eol: crlf}", "'eol' needs"},
        {"run: pwf x, stdin: {text: a, encoding: klingon}", "an encoding"},
        {"run: pwf x, files: {a: {replace: b}}", "needs 'with'"},
        {"run: pwf x, files: {a: {dir: true, text: b}}", "only one of"},
        {"run: pwf x, files: {a: {mode: '9'}}", "octal"},
        {"expect: {stdout: x}", "'stdout' needs 'run'"},
        {"expect: {changes: {}}", "'changes' needs 'run'"},
        {"run: pwf x, expect: {}", "this is empty"},
        {"run: pwf x, expect: {exit: zero}", "expected a number"},
        {"run: pwf x, expect: {stdout: }", "not null"},
        {"run: pwf x, expect: {stdout: {}}", "this is empty"},
        {"run: pwf x, expect: {stdout: {contains: ''}}", "not empty"},
        {"run: pwf x, expect: {stdout: {lacks: []}}", "this is empty"},
        {"run: pwf x, expect: {stdout: {regex: ''}}", "not empty"},
        {"run: pwf x, expect: {stdout: {not_regex: ['(${home}']}}", "bad regex"},
        {"run: pwf x, expect: {stdout: {min: 1}}", "unknown key 'min'"},
        {"run: pwf x, expect: {stdout: {find: {regex: a}}}", "find needs"},
        {"run: pwf x, expect: {json: {a: {}}}", "no test here"},
        {"run: pwf x, expect: {json: {a: {b: 1}}}", "unknown key 'b'"},
        {"run: pwf x, expect: {json: {a: {unique: false}}}", "expected true"},
        {"run: pwf x, expect: {json: {a: {absent: true, min: 1}}}", "absent field"},
        {"expect: {files: {a: {}}}", "this is empty"},
        {"expect: {files: {a: {kind: absent, lacks: b}}}", "absent file"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(rig_format("title: t\nsteps: [{%s}]\n", cases[i].yaml), cases[i].message);
}

Test(loader, enforces_its_limits)
{
    g_autofree char *large = g_strnfill(1024 * 1024 + 1, '#');
    assert_refused(large, "over the limit of 1 MiB");
    g_autofree char *deep = g_strnfill(65, '[');
    assert_refused(deep, "over the limit of 64 levels");

    g_autoptr(GString) wide = g_string_new("- &a0 x\n");
    g_autoptr(GString) tall = g_string_new("- &a0 x\n");
    for (int i = 0; i < 40; i++) {
        g_string_append_printf(wide, "- &a%d [*a%d, *a%d]\n", i + 1, i, i);
        g_string_append_printf(tall, "- &a%d [[*a%d]]\n", i + 1, i);
    }
    assert_refused(wide->str, "with aliases counted as expanded");
    assert_refused(tall->str, "over the limit of 64 levels");
}

Test(loader, names_every_bad_file_and_runs_nothing)
{
    rig_scenario("good", "steps: [run: pwf true]");
    rig_lab(0, "run");
    rig_scenario("bad", "step: []");
    cr_assert_eq(mkfifo("scenarios/pipe.yaml", 0644), 0);
    const char *output = rig_lab(2, "run");
    assert_holds(output, "bad.yaml:2:1");
    assert_holds(output, "pipe.yaml is not a regular file");
    cr_assert_not(g_file_test("reports/gate.json", G_FILE_TEST_EXISTS), "an old verdict stayed");
}

Test(loader, reads_a_file_with_a_bom_and_crlf)
{
    rig_write("scenarios/a.yaml", "\xef\xbb\xbftitle: t\r\nsteps:\r\n  - run: pwf 'echo a'\r\n"
                                  "    expect:\r\n      stdout: |\r\n        a\r\n");
    rig_lab(0, "run");
}

Test(loader, takes_the_nearest_fixtures)
{
    rig_write("port/fixtures/plan.md", "near");
    rig_write("port/scenarios/deep/a.yaml", "title: t\nsteps: [{run: pwf cat, "
                                            "stdin: {fixture: plan.md}, expect: {stdout: near}}]");
    rig_lab(0, "run port");
    cr_assert_str_eq(rig_statuses(), "deep/a:passed");
}

Test(loader, finds_an_extension_in_capitals)
{
    rig_write("scenarios/a.YML", "title: t\nsteps: [run: pwf false]");
    rig_lab(1, "run");
}
