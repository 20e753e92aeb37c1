/* Invents inputs from a seed, in the forms that the spec lists, with the answers known in advance.
 */
#pragma once

#include "grammar/words.h"

enum {
    INVENTED_PHASES = 12
};

#define PICK(random, ...) \
    invent_pick(random, (const char *[]){__VA_ARGS__}, \
                sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))
const char *invent_pick(GRand *random, const char **choices, gsize count);

typedef struct {
    GString *text; /* LF line ends, and only characters that Windows-1252 has unless `wide` */
    guint total;   /* its phases are numbered from 1, and titled "Task" and the number */
    State states[INVENTED_PHASES];
    gsize word_start[INVENTED_PHASES]; /* of each status word */
    gsize word_end[INVENTED_PHASES];
} Invented;

void invented_clear(Invented *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invented, invented_clear)

/* Each run of prose has up to `bulk` words. */
Invented invent_plan(GRand *random, gboolean wide, gint bulk);
void invent_prose(GString *out, GRand *random, gboolean wide, gint bulk);
/* A settings file, in some editor's layout, that may have hooks of its own. */
GString *invent_settings(GRand *random);
