/* A grammar as a JSON Schema. */
#include "data/grammar.h"

#include <cJSON.h>

static void define(cJSON *definitions, const Rule *rule);

static cJSON *reference(cJSON *definitions, const Rule *rule)
{
    define(definitions, rule);
    g_autofree char *address = g_strconcat("#/$defs/", rule->name, NULL);
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, "$ref", address);
    return schema;
}

static void add_types(cJSON *schema, const Rule *rule)
{
    cJSON *types = cJSON_AddArrayToObject(schema, "type");
    unsigned kinds = rule->scalars | (rule->items ? 1U << NODE_LIST : 0) |
                     (rule->keywords || rule->values ? 1U << NODE_MAP : 0);
    for (NodeKind kind = NODE_NULL; kind <= NODE_MAP; kind++)
        if (kinds & (1U << kind))
            cJSON_AddItemToArray(types, cJSON_CreateString(node_type_name(&(Node){.kind = kind})));
    if (!rule->choices)
        return;
    cJSON *choices = cJSON_AddArrayToObject(schema, "enum");
    for (const char *const *choice = rule->choices; *choice; choice++)
        cJSON_AddItemToArray(choices, cJSON_CreateString(*choice));
    if (rule->scalars & TAKES_NULL)
        cJSON_AddItemToArray(choices, cJSON_CreateNull());
}

static void add_keywords(cJSON *definitions, cJSON *schema, const Rule *rule)
{
    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");
    cJSON *required = NULL;
    for (; rule; rule = rule->base) {
        for (const Keyword *keyword = rule->keywords; keyword->name; keyword++) {
            if (cJSON_HasObjectItem(properties, keyword->name))
                continue;
            cJSON *property = reference(definitions, keyword->rule);
            cJSON_AddStringToObject(property, "description", keyword->help);
            cJSON_AddItemToObject(properties, keyword->name, property);
            if (keyword->required && !required)
                required = cJSON_AddArrayToObject(schema, "required");
            if (keyword->required)
                cJSON_AddItemToArray(required, cJSON_CreateString(keyword->name));
        }
    }
    cJSON_AddFalseToObject(schema, "additionalProperties");
}

static void define(cJSON *definitions, const Rule *rule)
{
    if (cJSON_HasObjectItem(definitions, rule->name))
        return;
    cJSON *schema = cJSON_AddObjectToObject(definitions, rule->name);
    add_types(schema, rule);
    if (rule->items)
        cJSON_AddItemToObject(schema, "items", reference(definitions, rule->items));
    if (rule->items && !rule->may_be_empty)
        cJSON_AddNumberToObject(schema, "minItems", 1);
    if (rule->keywords)
        add_keywords(definitions, schema, rule);
    if (rule->values)
        cJSON_AddItemToObject(schema, "additionalProperties", reference(definitions, rule->values));
    if ((rule->keywords || rule->values) && !rule->may_be_empty)
        cJSON_AddNumberToObject(schema, "minProperties", 1);
}

char *grammar_to_schema(const Rule *rule, const char *title)
{
    cJSON *definitions = cJSON_CreateObject();
    cJSON *schema = reference(definitions, rule);
    cJSON_AddStringToObject(schema, "$schema", "https://json-schema.org/draft/2020-12/schema");
    cJSON_AddStringToObject(schema, "title", title);
    cJSON_AddItemToObject(schema, "$defs", definitions);
    char *text = cJSON_Print(schema);
    cJSON_Delete(schema);
    return text;
}
