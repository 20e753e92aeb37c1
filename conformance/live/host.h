/*
 * All that is particular to an agent host: its command line, its settings, its events and its
 * model's wire format. claude_code.c implements it. The caller frees each returned string.
 */
#pragma once

#include "run/process.h"

/* Settings that no HOME or variable keeps out: a path, and names in any folder above a project. */
extern const char *const host_machine_settings;
extern const char *const host_folder_settings[];

/* Adds the arguments and the variables that make `process` talk to the model on this port. */
void host_prepare(Process *process, unsigned port);

/* `commands` maps a manifest's events to lines for a shell. Writes the project's settings. */
bool host_register(const char *project, GHashTable *commands, GError **error);

/* The line for the host's stdin that starts a turn. */
char *host_format_turn(const char *text);

/* What the host's stdout has said of a turn so far. */
typedef struct {
    GString *told; /* the notices that the user saw */
    char *fault;   /* the first failure of the turn or of a tool call, or NULL */
    bool ended;
} HostTurn;

void host_read_event(HostTurn *turn, const char *line, gsize size);

/* Whether an HTTP request for this path asks the model for a reply. */
bool host_asks_model(const char *path);

/* All the text that such a request gives the model. NULL, with `error`, if it is malformed. */
char *host_read_request(const GString *body, GError **error);

typedef enum {
    REPLY_SAY,     /* `text` ends the model's turn */
    REPLY_SUMMARY, /* `text` answers a request to compact the conversation */
    REPLY_SHELL,   /* run the command `text` */
    REPLY_READ,    /* read the file `path` */
    REPLY_WRITE,   /* write `text` to the file `path` */
    REPLY_SKILL,   /* load the skill named `text` */
} ReplyKind;

typedef struct {
    ReplyKind kind;
    char *text;
    char *path;
    bool fills_context; /* report so many tokens that the host must compact */
} Reply;

/* The HTTP body for a reply, and its type. `serial` differs for each reply of a session. */
char *host_format_reply(const Reply *reply, unsigned serial);
extern const char *const host_reply_type;
