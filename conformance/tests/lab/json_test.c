#include "data/json.h"

#include <criterion/criterion.h>
#include <string.h>

static Node *parse(const char *text)
{
    return json_parse(text, strlen(text), NULL);
}

Test(json, refuses_what_lenient_parsers_take)
{
    const char *const bad[] = {
        "",
        " ",
        "01",
        "1.",
        ".5",
        "+1",
        "1e",
        "-",
        "NaN",
        "tru",
        "{} x",
        "{}{}",
        "[1,]",
        "[,1]",
        "[1 2]",
        "{\"a\":1,}",
        "{\"a\" 1}",
        "{a:1}",
        "'a'",
        "\"a\nb\"",
        "\"a\tb\"",
        "\"\\x\"",
        "\"\\u12\"",
        "\"\\ud83d\"",
        "\"\\ude00\"",
        "\"\\ud83d\\u0041\"",
        "\"\xff\"",
        "\"\xc0\xaf\"",
        "\"\xed\xa0\x80\"",
        "\xef\xbb\xbf{}",
        "\"open",
        "[",
        "\f1",
        "{\"a\":1,\"a\":2}",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        cr_assert_null(parse(bad[i]), "took %s", bad[i]);
    cr_assert_null(json_parse("1\0", 2, NULL));
}

Test(json, keeps_nuls_large_integers_and_the_case_of_keys)
{
    g_autoptr(Node) value =
        parse(" {\"a\":\"x\\u0000y\",\"A\":9007199254740993,\"e\":\"\\ud83d\\ude00\\n\\/\"}\r\n");
    cr_assert_eq(node_get(value, "a")->size, 3);
    cr_assert_str_eq(node_get(value, "A")->text, "9007199254740993");
    cr_assert_str_eq(node_get(value, "e")->text, "\U0001F600\n/");
}

Test(json, deep_nesting_is_refused_and_does_not_overflow)
{
    g_autofree char *deep = g_strnfill(1000000, '[');
    cr_assert_null(parse(deep));
}

Test(json, lines_name_the_bad_one)
{
    g_autoptr(GError) error = NULL;
    cr_assert_null(json_parse_lines("1\n\n2\n", 5, &error));
    cr_assert_str_eq(error->message, "line 2: no value at byte 0");
}

Test(json, what_it_takes_after_a_mutation_it_writes_back_stably)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const char *alphabet = "{}[]\",:\\u0123e.- \n\xc3";
    unsigned taken = 0;
    for (int i = 0; i < 5000; i++) {
        char text[] = "{\"a\": [1, -2.5e3, true, null], \"b\": \"\\u00e9\\\"\", \"c\": {}}";
        text[g_rand_int_range(random, 0, sizeof text - 1)] =
            alphabet[g_rand_int_range(random, 0, (int)strlen(alphabet))];
        g_autoptr(Node) value = parse(text);
        if (!value)
            continue;
        g_autofree char *once = node_to_json(value);
        g_autoptr(Node) again = parse(once);
        cr_assert(again, "%s became %s", text, once);
        g_autofree char *twice = node_to_json(again);
        cr_assert_str_eq(once, twice);
        taken++;
    }
    cr_assert(taken > 100 && taken < 4000);
}
