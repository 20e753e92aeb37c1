#include "scenario/text.h"

#include "data/file.h"

#include <string.h>

static bool is_hex(const Node *node)
{
    return g_regex_match_simple("^(\\s*+[[:xdigit:]]{2})*+\\s*$", node->text, 0, 0);
}

static bool is_encoding(const Node *node)
{
    g_autofree char *nothing = g_convert("", 0, node->text, "UTF-8", NULL, NULL, NULL);
    return node->size && nothing;
}

static char *fixture_path(const char *fixtures, const char *name, GError **error)
{
    g_autofree char *path = g_canonicalize_filename(name, fixtures);
    g_autofree char *prefix = g_strconcat(fixtures, "/", NULL);
    if (g_str_has_prefix(path, prefix) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer(&path);
    error_set(error, "no fixture '%s' in %s", name, fixtures);
    return NULL;
}

static bool check_fixture(const Node *node, const void *fixtures, GError **error)
{
    if (strstr(node->text, "${"))
        return true; /* known only when the step runs */
    g_autofree char *path = fixture_path(fixtures, node->text, error);
    if (!path)
        g_prefix_error(error, "%u:%u: ", node->line, node->column);
    return path != NULL;
}

static int count_sources(const Node *node)
{
    return !!node_get(node, "text") + !!node_get(node, "fixture") + !!node_get(node, "hex") +
           !!node_get(node, "parts");
}

bool text_has_source(const Node *node)
{
    return count_sources(node) > 0;
}

bool text_check_keys(const Node *node, GError **error)
{
    if (count_sources(node) > 1)
        return node_error(node, error, "give only one of text, fixture, hex and parts");
    for (const Keyword *keyword = rule_text.keywords; keyword->name; keyword++)
        if (node_get(node, keyword->name) && !text_has_source(node))
            return node_error(node, error, "'%s' needs one of text, fixture, hex and parts",
                              keyword->name);
    return true;
}

static bool check_text(const Node *node, const void *context G_GNUC_UNUSED, GError **error)
{
    return text_check_keys(node, error);
}

static const Rule fixture = {"fixture", "a file's name", TAKES_TEXT, .check = check_fixture};
static const Rule hex = {"hex", "pairs of hex digits", TAKES_TEXT, .accepts = is_hex};
static const Rule parts = {"parts", "a list of texts", .items = &rule_text};
static const Rule eol = {"eol", "crlf or cr", TAKES_STRING,
                         .choices = (const char *const[]){"crlf", "cr", NULL}};
static const Rule encoding = {"encoding", "an encoding that iconv knows", TAKES_STRING,
                              .accepts = is_encoding};

static const Keyword text_keywords[] = {
    {"text", &rule_string, .help = "Source: a string."},
    {"fixture", &fixture, .help = "Source: a file under fixtures/, byte for byte."},
    {"hex", &hex, .help = "Source: bytes, such as ff fe 00."},
    {"parts", &parts, .help = "Source: a list of texts, joined."},
    {"times", &rule_positive, .help = "Repeat the source, with ${n} from 1."},
    {"eol", &eol, .help = "Replace each LF."},
    {"bom", &rule_boolean, .help = "Start with a byte order mark."},
    {"encoding", &encoding, .help = "Convert from UTF-8 to this encoding."},
    {0},
};

const Rule rule_text = {"text", "a text", TAKES_TEXT, .keywords = text_keywords,
                        .check = check_text};

static bool append_text(const Node *text, const Variables *variables, const char *fixtures,
                        GString *result, GError **error);

static bool append_fixture(const char *template, const Variables *variables, const char *fixtures,
                           GString *result, GError **error)
{
    g_autofree char *name = variables_expand(variables, template, error);
    g_autofree char *path = name ? fixture_path(fixtures, name, error) : NULL;
    g_autoptr(GString) content = path ? file_read(path, FILE_LIMIT_MIB, error) : NULL;
    if (content)
        g_string_append_len(result, content->str, (gssize)content->len);
    return content != NULL;
}

static void append_hex(const char *digits, GString *result)
{
    for (const char *at = digits; *at; at++) {
        if (!g_ascii_isxdigit(*at))
            continue;
        int high = g_ascii_xdigit_value(*at++);
        g_string_append_c(result, (char)(high * 16 + g_ascii_xdigit_value(*at)));
    }
}

static bool append_source(const Node *text, const Variables *variables, const char *fixtures,
                          GString *result, GError **error)
{
    if (node_get(text, "text"))
        return append_text(node_get(text, "text"), variables, fixtures, result, error);
    if (node_get(text, "fixture"))
        return append_fixture(node_get(text, "fixture")->text, variables, fixtures, result, error);
    append_hex(node_get_text(text, "hex", ""), result);
    const Node *list = node_get(text, "parts");
    for (unsigned i = 0; i < node_count(list); i++)
        if (!append_text(node_at(list, i), variables, fixtures, result, error))
            return false;
    return true;
}

static bool append_repeats(const Node *text, const Variables *variables, const char *fixtures,
                           GString *result, GError **error)
{
    unsigned times = (unsigned)node_get_number(text, "times", 0);
    if (!times)
        return append_source(text, variables, fixtures, result, error);
    const Node *string = node_get(text, "text");
    bool counts = !string || memchr(string->text, '$', string->size);
    for (unsigned n = 1; n <= times; n++) {
        g_autoptr(Variables) counter = counts ? variables_new_counter(variables, n, times) : NULL;
        if (!counts)
            g_string_append_len(result, string->text, (gssize)string->size);
        else if (!append_source(text, counter, fixtures, result, error))
            return false;
        if (result->len > (gsize)FILE_LIMIT_MIB * MEBIBYTE)
            return error_set(error, "a text is over the limit of %d MiB", FILE_LIMIT_MIB);
    }
    return true;
}

static bool append_text(const Node *text, const Variables *variables, const char *fixtures,
                        GString *result, GError **error)
{
    if (node_is_scalar(text))
        return variables_append(variables, text->text, text->size, false, result, error);
    g_autoptr(GString) source = g_string_new(NULL);
    if (!append_repeats(text, variables, fixtures, source, error))
        return false;

    const char *ending = node_get_text(text, "eol", "lf");
    g_autoptr(GString) body = g_string_new(node_is_true(node_get(text, "bom")) ? "\ufeff" : "");
    for (gsize i = 0; i < source->len; i++) {
        if (source->str[i] != '\n' || g_str_equal(ending, "lf"))
            g_string_append_c(body, source->str[i]);
        else
            g_string_append(body, g_str_equal(ending, "cr") ? "\r" : "\r\n");
    }

    const char *target = node_get_text(text, "encoding", NULL);
    gsize size = body->len;
    g_autofree char *converted =
        target ? g_convert(body->str, (gssize)size, target, "UTF-8", NULL, &size, error) : NULL;
    if (target && !converted)
        return false;
    g_string_append_len(result, target ? converted : body->str, (gssize)size);
    return true;
}

Node *text_render(const Node *text, const Variables *variables, const char *fixtures,
                  GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (!append_text(text, variables, fixtures, bytes, error))
        return NULL;
    return node_new_scalar(NODE_STRING, bytes->str, (gssize)bytes->len);
}

bool text_define_all(const Node *definitions, Variables *variables, const char *fixtures,
                     GError **error)
{
    for (unsigned i = 0; i < node_count(definitions); i++) {
        g_autoptr(Node) value = text_render(node_at(definitions, i), variables, fixtures, error);
        if (!value)
            return false;
        variables_set(variables, node_key(definitions, i)->text, value->text, (gssize)value->size);
    }
    return true;
}
