#include "report/diff.h"
#include "report/results.h"
#include "report/text.h"

#include <criterion/criterion.h>
#include <string.h>

static void expect_text(char *actual, const char *expected)
{
    cr_expect_str_eq(actual, expected, "got:\n%s\nwanted:\n%s", actual, expected);
    g_free(actual);
}

Test(report_text, spells_bytes_that_are_not_text)
{
    expect_text(text_from_bytes("a\0\xff\xc3\xa9\xc3", 6), "a\\x00\\xffé\\xc3");
}

Test(report_text, spells_what_is_invisible)
{
    expect_text(text_visible("\xef\xbb\xbf\033[1m\t\xc2\xa0\xc2\x9b é\r\n"),
                "<U+FEFF><ESC>[1m<TAB><U+00A0><U+009B> é<CR>\n");
    expect_text(text_line("a\nb"), "a<LF>b");
}

Test(report_text, an_excerpt_splits_no_character)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < TEXT_EXCERPT_LIMIT; i++)
        g_string_append(text, "€");
    for (gsize focus = 5000; focus < 5003; focus++) {
        g_autofree char *excerpt = text_excerpt(text->str, text->len, focus);
        cr_expect_null(strstr(excerpt, "\\x"));
    }
}

Test(report_text, a_flood_is_bounded_and_keeps_its_first_difference)
{
    g_autoptr(Results) results = results_new();
    TargetResult *target = results_add_target(results, "t", "1", "t");
    ScenarioResult *scenario = target_result_add_scenario(target, "s", "s", NULL, NULL, 0);
    StepResult *step = scenario_result_add_step(scenario, 1, NULL, NULL);
    g_autofree char *expected = g_strnfill(1 << 16, 'a');
    g_autofree char *actual = g_strdup(expected);
    actual[40000] = 'Z';
    for (int i = 0; i < STEP_MISMATCH_LIMIT + 3; i++)
        step_result_add_mismatch(step, "stdout", "equals", expected, -1, actual, -1);
    step_result_set_output(step, actual, -1, NULL, 0);

    const MismatchResult *mismatch = step->mismatches->pdata[0];
    cr_expect_not_null(strchr(mismatch->actual, 'Z'));
    cr_expect_lt(strlen(mismatch->actual), TEXT_EXCERPT_LIMIT + 100);
    cr_expect(g_str_has_suffix(step->out, "a\n[61440 bytes left out]\n"));
    cr_expect_eq(step->mismatches->len, STEP_MISMATCH_LIMIT);
    cr_expect_eq(step->mismatches_omitted, 3);
}

Test(report_diff, keeps_common_lines_between_changes)
{
    expect_text(diff_lines("a\nb\nc\n", "x\nb\nc\nd\n"), "- a\n+ x\n  b\n  c\n+ d\n");
}

Test(report_diff, shows_invisible_differences)
{
    expect_text(diff_lines("a\nb\n", "a\r\nb \n"), "- a\n- b\n+ a<CR>\n+ b<SP>\n");
    expect_text(diff_lines("a\n", "a"), "  a\n\\ actual has no final newline\n");
    expect_text(diff_lines("", "\n"), "+ \n\\ expected is empty\n");
}

Test(report_diff, folds_distant_lines)
{
    expect_text(diff_lines("1\n2\n3\n4\n5\nold\n", "1\n2\n3\n4\n5\nnew\n"),
                "\\ 2 equal lines\n  3\n  4\n  5\n- old\n+ new\n");
}

/* No run of equal lines is long enough to be folded, so the diff holds both texts whole. */
Test(report_diff, both_sides_can_be_read_back)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        g_autoptr(GString) old = g_string_new(NULL);
        g_autoptr(GString) new = g_string_new(NULL);
        for (int i = round == 0 ? 200 : g_rand_int_range(random, 1, 6); i > 0; i--) {
            for (int j = g_rand_int_range(random, 0, 7); j > 0; j -= 2)
                g_string_append_printf(old, "%d\n", g_rand_int_range(random, 0, 3));
            for (int j = g_rand_int_range(random, 0, 7); j > 0; j -= 2)
                g_string_append_printf(new, "%d\n", g_rand_int_range(random, 0, 3));
            g_string_append(old, "old\n");
            g_string_append(new, "new\n");
        }
        g_autofree char *diff = diff_lines(old->str, new->str);
        g_auto(GStrv) lines = text_split_lines(diff);
        GString *left = g_string_new(NULL);
        GString *right = g_string_new(NULL);
        for (char **line = lines; *line; line++) {
            if (**line != '+')
                g_string_append_printf(left, "%s\n", *line + 2);
            if (**line != '-')
                g_string_append_printf(right, "%s\n", *line + 2);
        }
        expect_text(g_string_free(left, FALSE), old->str);
        expect_text(g_string_free(right, FALSE), new->str);
    }
}
