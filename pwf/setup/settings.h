/* pwf's handlers in Claude Code's settings.json. Edits keep every other byte of the file. */
#pragma once

#include "store/read.h"

#define SETTINGS_PATH ".claude/settings.json"

typedef struct {
    char *path;         /* with links resolved, so that a linked file stays linked */
    Document *document; /* NULL if there is no file yet */
    GString *json;
    gboolean changed;
    gboolean linked;
    gboolean disposable; /* it held only our handlers, so saving removes it */
} Settings;

/* Fails for a file that cannot be parsed, or whose hooks have another shape. */
Settings *settings_read(const char *path, GError **error);
/* The same for text in memory, which cannot be saved. `path` is for messages. */
Settings *settings_parse(Span text, const char *path, GError **error);
gboolean settings_save(const Settings *settings, GError **error);
void settings_free(Settings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_free)

/* The events that `pwf hook` needs. */
extern const char *const settings_events[];

/* Whether a handler that runs `program` is known again as ours: pwf, or a name such as pwf-1.2. */
gboolean settings_knows_program(const char *program);
/* Whether the file turns every hook off. */
gboolean settings_disable_hooks(const Settings *settings);
/* The pwf that handles `event`, even one that the user registered by hand, or NULL. The caller
 * frees it. */
char *settings_program(const Settings *settings, const char *event);
/* Registers `program` for each event that lacks pwf, and replaces one that install put elsewhere.
 */
void settings_register(Settings *settings, const char *program);
/* Removes the handlers that settings_register adds, and whatever they alone kept from being empty.
 */
void settings_unregister(Settings *settings);
