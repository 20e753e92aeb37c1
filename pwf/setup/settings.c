#include "setup/settings.h"

#include "store/error.h"
#include "store/probe.h"
#include "store/tree.h"
#include "store/write.h"
#include "text/splice.h"

#include <string.h>

#define NO_SETTINGS "{}\n"

enum {
    HANDLER_KEYS = 3, /* "type", "command", "args" */
    HANDLER_DEPTH = 5 /* "hooks", an event, a group, "hooks", a handler */
};

const char *const settings_events[] = {
    "SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop", NULL};

static JsonChild root_of(const Settings *settings)
{
    JsonChild root;
    guint line = 0;
    splice_root(settings->json, &root, &line);
    return root;
}

static gboolean check_shape(const Settings *settings, const char *path, GError **error)
{
    g_auto(JsonChild) root = {0};
    guint line = 0;
    if (!splice_root(settings->json, &root, &line))
        return fail(error, "%s:%u: this is not valid JSON. Fix it, then run this again.", path,
                    line);
    const cJSON *hooks = json_member(root.value, "hooks");
    if (!cJSON_IsObject(root.value) || (hooks && !cJSON_IsObject(hooks)))
        return fail(error, "%s must hold a JSON object, and its \"hooks\" another.", path);
    for (const char *const *event = settings_events; *event; event++)
        if (json_member(hooks, *event) && !cJSON_IsArray(json_member(hooks, *event)))
            return fail(error, "%s: \"hooks\".\"%s\" must be a list.", path, *event);
    return TRUE;
}

Settings *settings_parse(Span text, const char *path, GError **error)
{
    g_autoptr(Settings) settings = g_new0(Settings, 1);
    settings->json = g_string_new_len(text.start, (gssize)span_length(text));
    if (span_length(span_trim(span_without_bom(text))) == 0)
        g_string_append(settings->json, NO_SETTINGS);
    return check_shape(settings, path, error) ? g_steal_pointer(&settings) : NULL;
}

Settings *settings_read(const char *path, GError **error)
{
    Kind kind = store_entry(path).kind;
    g_autoptr(Document) document = NULL;
    if (kind != KIND_ABSENT && !(document = store_read(path, 16 * MIB, error)))
        return NULL;
    Settings *settings = settings_parse(document ? document->text : span_of(""), path, error);
    if (!settings)
        return NULL;
    settings->linked = kind == KIND_LINK;
    settings->path = document ? store_physical(path) : g_strdup(path);
    settings->document = g_steal_pointer(&document);
    return settings;
}

gboolean settings_save(const Settings *settings, GError **error)
{
    g_autofree char *dir = g_path_get_dirname(settings->path);
    if (!settings->changed)
        return store_tidy(dir, error);
    if (settings->disposable)
        return store_tidy(dir, error) && store_remove(settings->path, error);
    Span json = span_of_string(settings->json);
    g_autoptr(GString) bytes = settings->document ? document_encode(settings->document, json, error)
                                                  : g_string_new(json.start);
    return bytes && store_make_directory(dir, NULL, error) &&
           store_replace(settings->path, span_of_string(bytes), WRITE_SYNC, error);
}

void settings_free(Settings *settings)
{
    g_clear_pointer(&settings->document, document_free);
    g_string_free(settings->json, TRUE);
    g_free(settings->path);
    g_free(settings);
}

gboolean settings_knows_program(const char *program)
{
    const char *slash = strrchr(program, '/');
    const char *name = slash ? slash + 1 : program;
    return g_str_has_prefix(name, "pwf") && !g_ascii_isalpha(name[strlen("pwf")]);
}

gboolean settings_disable_hooks(const Settings *settings)
{
    g_auto(JsonChild) root = root_of(settings);
    return cJSON_IsTrue(json_member(root.value, "disableAllHooks"));
}

/* The program of a handler that runs `pwf hook`, with arguments or through a shell, or NULL. */
static char *handler_program(const cJSON *handler)
{
    const char *command = cJSON_GetStringValue(json_member(handler, "command"));
    const cJSON *args = json_member(handler, "args");
    if (command && cJSON_GetArraySize(args) == 1 && settings_knows_program(command) &&
        g_strcmp0(cJSON_GetStringValue(args->child), "hook") == 0)
        return g_strdup(command);
    if (command && !args && g_str_has_suffix(command, "pwf hook"))
        return g_strndup(command, strlen(command) - strlen(" hook"));
    return NULL;
}

/* Install always writes an absolute path with `args`. A further key, such as a timeout, makes the
 * handler the user's. */
static gboolean is_installed(const cJSON *handler, const char *except)
{
    g_autofree char *program = handler_program(handler);
    return program && json_member(handler, "args") && program[0] == '/' &&
           cJSON_GetArraySize(handler) <= HANDLER_KEYS && g_strcmp0(program, except) != 0;
}

char *settings_program(const Settings *settings, const char *event)
{
    g_auto(JsonChild) root = root_of(settings);
    const cJSON *groups = json_member(json_member(root.value, "hooks"), event);
    for (const cJSON *group = groups ? groups->child : NULL; group; group = group->next) {
        const cJSON *handlers = json_member(group, "hooks");
        for (const cJSON *handler = handlers ? handlers->child : NULL; handler;
             handler = handler->next) {
            char *program = handler_program(handler);
            if (program)
                return program;
        }
    }
    return NULL;
}

typedef enum {
    KEPT,
    EDITED,
    EMPTIED, /* it held only the handler, so the caller removes it whole */
} Pruned;

/* Removes one installed handler from below `node`. */
static Pruned prune(GString *json, const JsonChild *node, guint depth, const char *except)
{
    if (depth == HANDLER_DEPTH)
        return is_installed(node->value, except) ? EMPTIED : KEPT;
    gboolean by_key = depth == 0 || depth == 3;
    g_autoptr(GArray) children = splice_children(json, node);
    for (guint i = 0; i < children->len; i++) {
        const JsonChild *child = &g_array_index(children, JsonChild, i);
        Pruned below = by_key && g_strcmp0(child->key, "hooks") != 0
                           ? KEPT
                           : prune(json, child, depth + 1, except);
        if (below == EMPTIED && depth > 0 && (children->len == 1 || by_key))
            return EMPTIED;
        if (below == EMPTIED)
            splice_remove(json, node, children, i);
        if (below != KEPT)
            return EDITED;
    }
    return KEPT;
}

static void remove_installed(Settings *settings, const char *except)
{
    for (;; settings->changed = TRUE) {
        g_auto(JsonChild) root = root_of(settings);
        if (prune(settings->json, &root, 0, except) == KEPT)
            return;
    }
}

/* Adds the next thing that `event` lacks: "hooks", its list, or the group. */
static void grow(Settings *settings, const char *event, const char *group)
{
    g_auto(JsonChild) root = root_of(settings);
    g_autoptr(GArray) members = splice_children(settings->json, &root);
    const JsonChild *hooks = splice_find(members, "hooks");
    g_autoptr(GArray) events = hooks ? splice_children(settings->json, hooks) : NULL;
    const JsonChild *groups = hooks ? splice_find(events, event) : NULL;
    g_autofree char *list = g_strdup_printf("\"%s\": []", event);
    if (!hooks)
        splice_append(settings->json, &root, "\"hooks\": {}");
    else if (!groups)
        splice_append(settings->json, hooks, list);
    else
        splice_append(settings->json, groups, group);
    settings->changed = TRUE;
}

static GString *group_for(const char *event, const char *program)
{
    GString *group = g_string_new("{\n");
    if (g_str_equal(event, "PostToolUse")) /* the reminder is about what was just changed */
        g_string_append(group, "\t\"matcher\": \"Write|Edit|MultiEdit|NotebookEdit|Bash\",\n");
    json_append(group,
                "\t\"hooks\": [\n\t\t{\"type\": \"command\", \"command\": %s, \"args\": [\"hook\"]}"
                "\n\t]\n}",
                program);
    return group;
}

void settings_register(Settings *settings, const char *program)
{
    remove_installed(settings, program);
    for (const char *const *event = settings_events; *event; event++) {
        g_autoptr(GString) group = group_for(*event, program);
        for (guint step = 0; step < 3; step++) {
            g_autofree char *registered = settings_program(settings, *event);
            if (!registered)
                grow(settings, *event, group->str);
        }
    }
}

void settings_unregister(Settings *settings)
{
    remove_installed(settings, NULL);
    settings->disposable = !settings->linked && g_str_equal(settings->json->str, NO_SETTINGS);
}
