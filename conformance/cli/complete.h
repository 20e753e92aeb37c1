/* Answers the shells' completion scripts. packaging/README.md gives the protocol. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define COMPLETE_COMMAND "__complete"

/* Prints `word` as a candidate if it starts with `typed`. */
void complete_offer(const char *typed, const char *word, const char *meaning);

/*
 * Prints the candidates for the last of `words`, which follow the name of a command that has these
 * `options`. Gives whether a file's name may stand there too.
 */
bool complete_arguments(const GOptionEntry *options, char **words);
