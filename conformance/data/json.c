#include "data/json.h"

#include <string.h>

typedef struct {
    const char *at;
    const char *end;
    const char *problem;
} Reader;

static Node *refuse(Reader *reader, const char *problem)
{
    reader->problem = problem;
    return NULL;
}

static bool take_any(Reader *reader, const char *choices)
{
    bool found = reader->at < reader->end && *reader->at && strchr(choices, *reader->at);
    reader->at += found;
    return found;
}

static bool take_run(Reader *reader, const char *choices)
{
    bool found = false;
    while (take_any(reader, choices))
        found = true;
    return found;
}

static bool take_word(Reader *reader, const char *word)
{
    gsize size = strlen(word);
    if ((gsize)(reader->end - reader->at) < size || memcmp(reader->at, word, size) != 0)
        return false;
    reader->at += size;
    return true;
}

static void skip_space(Reader *reader)
{
    take_run(reader, " \t\r\n");
}

static bool take_token(Reader *reader, const char *token)
{
    skip_space(reader);
    return take_word(reader, token);
}

static bool take_number(Reader *reader)
{
    const char *digits = "0123456789";
    take_any(reader, "-");
    if (!take_any(reader, "0") && !take_run(reader, digits))
        return false;
    if (take_any(reader, ".") && !take_run(reader, digits))
        return false;
    if (!take_any(reader, "eE"))
        return true;
    take_any(reader, "+-");
    return take_run(reader, digits);
}

static bool take_code_unit(Reader *reader, gunichar *unit)
{
    *unit = 0;
    for (int i = 0; i < 4; i++) {
        if (!take_any(reader, "0123456789abcdefABCDEF"))
            return false;
        *unit = *unit * 16 + (gunichar)g_ascii_xdigit_value(reader->at[-1]);
    }
    return true;
}

static bool take_escape(Reader *reader, GString *text)
{
    const char *letters = "\"\\/bfnrt";
    if (take_any(reader, letters)) {
        g_string_append_c(text, "\"\\/\b\f\n\r\t"[strchr(letters, reader->at[-1]) - letters]);
        return true;
    }
    gunichar code = 0;
    gunichar low = 0;
    if (!take_word(reader, "u") || !take_code_unit(reader, &code))
        return false;
    if (code >> 10 == 0xd800 >> 10 && take_word(reader, "\\u") && take_code_unit(reader, &low) &&
        low >> 10 == 0xdc00 >> 10)
        code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
    g_string_append_unichar(text, code);
    return g_unichar_validate(code);
}

static Node *read_string(Reader *reader)
{
    g_autoptr(GString) text = g_string_new(NULL);
    while (!take_word(reader, "\"")) {
        if (reader->at == reader->end)
            return refuse(reader, "a string with no end");
        if ((guchar)*reader->at < ' ')
            return refuse(reader, "a control character in a string");
        if (!take_word(reader, "\\"))
            g_string_append_c(text, *reader->at++);
        else if (!take_escape(reader, text))
            return refuse(reader, "a bad escape or a lone surrogate");
    }
    return node_new_scalar(NODE_STRING, text->str, (gssize)text->len);
}

static Node *read_value(Reader *reader, unsigned depth);

static Node *read_collection(Reader *reader, NodeKind kind, unsigned depth)
{
    if (depth == NODE_DEPTH_LIMIT)
        return refuse(reader, "more than 64 levels");
    const char *closer = kind == NODE_MAP ? "}" : "]";
    g_autoptr(Node) collection = node_new_collection(kind);
    while (!take_token(reader, closer)) {
        if (node_count(collection) && !take_token(reader, ","))
            return refuse(reader, "a missing comma or closing bracket");
        if (kind == NODE_MAP) {
            Node *key = take_token(reader, "\"") ? read_string(reader) : refuse(reader, "no key");
            if (!key)
                return NULL;
            node_add(collection, key);
            if (!take_token(reader, ":"))
                return refuse(reader, "a missing colon");
        }
        Node *value = read_value(reader, depth + 1);
        if (!value)
            return NULL;
        node_add(collection, value);
    }
    if (kind == NODE_MAP && node_repeated_key(collection))
        return refuse(reader, "a repeated key in the object that ends");
    return g_steal_pointer(&collection);
}

static Node *read_value(Reader *reader, unsigned depth)
{
    if (take_token(reader, "{"))
        return read_collection(reader, NODE_MAP, depth);
    if (take_token(reader, "["))
        return read_collection(reader, NODE_LIST, depth);
    if (take_token(reader, "\""))
        return read_string(reader);
    const char *start = reader->at;
    NodeKind kind = NODE_NUMBER;
    if (take_word(reader, "null"))
        kind = NODE_NULL;
    else if (take_word(reader, "true") || take_word(reader, "false"))
        kind = NODE_BOOLEAN;
    else if (!take_number(reader))
        return refuse(reader, "no value");
    return node_new_scalar(kind, start, reader->at - start);
}

Node *json_parse(const char *text, gsize size, GError **error)
{
    Reader reader = {.at = text, .end = text + size};
    g_autoptr(Node) value = NULL;
    if (!g_utf8_validate_len(text, size, &reader.at)) {
        refuse(&reader, "a NUL or invalid UTF-8");
    } else {
        reader.at = text;
        value = read_value(&reader, 0);
        skip_space(&reader);
        if (value && reader.at < reader.end)
            refuse(&reader, "text after the value");
    }
    if (!reader.problem)
        return g_steal_pointer(&value);
    error_set(error, "%s at byte %td", reader.problem, reader.at - text);
    return NULL;
}

Node *json_parse_lines(const char *text, gsize size, GError **error)
{
    g_autoptr(Node) values = node_new_collection(NODE_LIST);
    for (gsize start = 0; start < size;) {
        const char *end = memchr(text + start, '\n', size - start);
        gsize length = end ? (gsize)(end - text) - start : size - start;
        Node *value = json_parse(text + start, length, error);
        if (!value) {
            g_prefix_error(error, "line %u: ", node_count(values) + 1);
            return NULL;
        }
        node_add(values, value);
        start += length + 1;
    }
    return g_steal_pointer(&values);
}

bool json_is_number(const char *text, gsize size)
{
    Reader reader = {.at = text, .end = text + size};
    return take_number(&reader) && reader.at == reader.end;
}
