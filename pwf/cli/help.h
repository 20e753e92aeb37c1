/* Help, all of it made from the command table. */
#pragma once

#include "cli/call.h"

/* Each prints, and gives the exit status. */
int help_overview(void);
int help_command(const Call *call);
/* For words that name no command. They may name a group of commands, such as `ledger`. */
int help_unknown(int argc, char **argv);

/* The caller frees it. */
char *help_usage(const Call *call);
