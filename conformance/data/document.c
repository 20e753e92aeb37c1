#include "data/document.h"

#include "data/file.h"
#include "data/json.h"

#include <string.h>
#include <yaml.h>

enum {
    SIZE_LIMIT_MIB = 1
};

/* A node with what it would cost if its aliases were written out. */
typedef struct {
    Node *node;
    gsize size;
    unsigned depth;
} Measured;

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *text;
    GHashTable *anchors; /* name to Measured */
    gsize size;          /* so far, with aliases expanded */
    GError **error;
} Reader;

static void anchor_free(void *data)
{
    node_unref(((Measured *)data)->node);
    g_free(data);
}

static bool refuse(const Reader *reader, yaml_mark_t mark, const char *problem)
{
    return error_set(reader->error, "%zu:%zu: %s", mark.line + 1, mark.column + 1, problem);
}

/* libyaml's words for the usual slips name neither the cause nor the cure. */
static const char *remedy_for(const yaml_parser_t *parser)
{
    if (parser->error == YAML_READER_ERROR)
        return "; save the file as UTF-8, and write a control character as an escape";
    if (strstr(parser->problem, "cannot start any token"))
        return "; indent with spaces, not tabs, and quote a text that starts with `, @ or %";
    if (strstr(parser->problem, "mapping values are not allowed"))
        return "; quote a text that holds ': ', and put a plain space after each key's colon";
    return "";
}

static bool advance(Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    yaml_mark_t mark = parser->problem_mark;
    /* For a byte that is not text, libyaml gives only an offset. */
    for (gsize i = 0; parser->error == YAML_READER_ERROR && i < parser->problem_offset; i++) {
        mark.line += reader->text[i] == '\n';
        mark.column = reader->text[i] == '\n' ? 0 : mark.column + 1;
    }
    g_autofree char *problem = g_strjoin(" ", "bad YAML:", parser->problem, parser->context, NULL);
    g_autofree char *message = g_strconcat(problem, remedy_for(parser), NULL);
    return refuse(reader, mark, message);
}

static Node *scalar_new(const yaml_event_t *event)
{
    const char *text = (const char *)event->data.scalar.value;
    gsize size = event->data.scalar.length;
    NodeKind kind = NODE_STRING;
    if (event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE) {
        if (size == 0 || g_str_equal(text, "null") || g_str_equal(text, "~"))
            kind = NODE_NULL;
        else if (g_str_equal(text, "true") || g_str_equal(text, "false"))
            kind = NODE_BOOLEAN;
        else if (json_is_number(text, size))
            kind = NODE_NUMBER;
    }
    return node_new_scalar(kind, text, (gssize)size);
}

static bool within_limits(Reader *reader, gsize size, unsigned depth)
{
    reader->size += size;
    if (reader->size > (gsize)SIZE_LIMIT_MIB * MEBIBYTE)
        return refuse(reader, reader->event.start_mark,
                      "over the limit of 1 MiB, with aliases counted as expanded");
    return depth <= NODE_DEPTH_LIMIT ||
           refuse(reader, reader->event.start_mark, "over the limit of 64 levels");
}

static Node *read_node(Reader *reader, unsigned level, unsigned *depth);

static bool read_children(Reader *reader, Node *parent, unsigned level, unsigned *depth)
{
    while (advance(reader)) {
        yaml_event_type_t type = reader->event.type;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) {
            const Node *key = parent->kind == NODE_MAP ? node_repeated_key(parent) : NULL;
            return !key || node_error(key, reader->error, "repeated key '%s'", key->text);
        }
        bool is_key = parent->kind == NODE_MAP && parent->children->len % 2 == 0;
        unsigned below = 0;
        Node *child = read_node(reader, level + 1, &below);
        if (!child)
            return false;
        node_add(parent, child);
        *depth = MAX(*depth, below + 1);
        if (is_key && !node_is_scalar(child))
            return node_error(child, reader->error, "a key must be a string");
        if (is_key && g_str_equal(child->text, "<<"))
            return node_error(child, reader->error,
                              "merge keys are not supported; use an alias as a whole value");
    }
    return false;
}

static Node *read_alias(Reader *reader, unsigned level, unsigned *depth)
{
    const Measured *anchor = g_hash_table_lookup(reader->anchors, reader->event.data.alias.anchor);
    if (!anchor) {
        refuse(reader, reader->event.start_mark, "no finished anchor has this name");
        return NULL;
    }
    *depth = anchor->depth;
    return within_limits(reader, anchor->size, level + *depth) ? node_ref(anchor->node) : NULL;
}

/* `level` counts the collections around the node, and `depth` gets those in it. */
static Node *read_node(Reader *reader, unsigned level, unsigned *depth)
{
    const yaml_event_t *event = &reader->event;
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(reader, level, depth);
    bool scalar = event->type == YAML_SCALAR_EVENT;
    bool map = event->type == YAML_MAPPING_START_EVENT;
    g_autoptr(Node) node =
        scalar ? scalar_new(event) : node_new_collection(map ? NODE_MAP : NODE_LIST);
    node->line = (unsigned)event->start_mark.line + 1;
    node->column = (unsigned)event->start_mark.column + 1;
    /* All three kinds of event start with the anchor and the tag. */
    g_autofree char *name = g_strdup((const char *)event->data.scalar.anchor);
    if (event->data.scalar.tag) {
        node_error(node, reader->error, "tags are not supported; quote a text that starts with !");
        return NULL;
    }
    gsize size_before = reader->size;
    *depth = !scalar;
    if (!within_limits(reader, node->size + 1, level + *depth) ||
        (!scalar && !read_children(reader, node, level, depth)))
        return NULL;
    if (name) {
        Measured anchor = {node_ref(node), reader->size - size_before, *depth};
        g_hash_table_insert(reader->anchors, g_strdup(name), g_memdup2(&anchor, sizeof anchor));
    }
    return g_steal_pointer(&node);
}

/* Passes over one event that carries nothing: a stream's start, or a document's start or end. */
static bool advance_past(Reader *reader)
{
    return advance(reader) ? advance(reader) : false;
}

static Node *read_document(Reader *reader)
{
    if (!advance_past(reader))
        return NULL;
    if (reader->event.type == YAML_STREAM_END_EVENT) {
        refuse(reader, reader->event.start_mark, "the file is empty");
        return NULL;
    }
    unsigned depth = 0;
    g_autoptr(Node) root = advance(reader) ? read_node(reader, 0, &depth) : NULL;
    if (!root || !advance_past(reader))
        return NULL;
    if (reader->event.type == YAML_STREAM_END_EVENT)
        return g_steal_pointer(&root);
    refuse(reader, reader->event.start_mark, "a second document; a file holds one");
    return NULL;
}

Node *document_parse(const char *name, const char *text, gsize size, GError **error)
{
    g_autoptr(GHashTable) anchors =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, anchor_free);
    Reader reader = {.text = text, .anchors = anchors, .error = error};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const yaml_char_t *)text, size);
    Node *root = read_document(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    if (!root)
        g_prefix_error(error, "%s:", name);
    return root;
}

Node *document_load(const char *path, GError **error)
{
    g_autoptr(Node) text = file_read(path, SIZE_LIMIT_MIB, error);
    return text ? document_parse(path, text->text, text->size, error) : NULL;
}
