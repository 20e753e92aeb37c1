/* One call of a command: its arguments and its environment. */
#pragma once

#include "plan/environment.h"

enum {
    EXIT_OK = 0,
    EXIT_FAILED = 1,
    EXIT_USAGE = 2,
    EXIT_BUSY = 75,
};

typedef struct Command Command;

typedef struct {
    const Command *command;
    int argc; /* argv[0] is the command's last word */
    char **argv;
    gboolean ascii;
    Environment env;
} Call;

struct Command {
    const char *name;   /* NULL if it has only a script form */
    const char *script; /* upstream's name, without the extension; NULL if it has none */
    int (*run)(Call *call);
    int usage_status; /* upstream's scripts differ in it */
    const char *usage;
    const char *summary;
    const char *details;
    const char *example;
};

/* GLib's file-name type passes a value's bytes through in any locale. */
// clang-format off
#define OPTION_FLAG(name, flag) {name, 0, 0, G_OPTION_ARG_NONE, flag, NULL, NULL}
#define OPTION_TEXT(name, text) {name, 0, 0, G_OPTION_ARG_FILENAME, text, NULL, NULL}
// clang-format on

/* Takes the options out of `call`, leaving `least` to `most` words after argv[0]. On FALSE the call
 * has been answered, with help or an error, and `*status` is its exit status. */
gboolean call_parse(Call *call, const GOptionEntry *options, int least, int most, int *status);
/* Prints the message and the usage on stderr, and gives the exit status. */
int call_misused(const Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Prints the error behind `prefix` on stderr, and gives the exit status. */
int call_failed(const char *prefix, const GError *error);
gboolean call_wants_help(const char *argument);

/* The spelling, of three, for the form in which the user called. */
const char *call_spell(const Call *call, const char *native, const char *sh,
                       const char *powershell);
