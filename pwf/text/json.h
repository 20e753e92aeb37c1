/* JSON strings as the protocol spells them, and the one repair that cJSON's input needs. */
#pragma once

#include "text/span.h"

#include <cjson/cJSON.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* Appends a format in which `%s` is a JSON string (NULL gives null), `%u` a guint64, `%b` a
 * gboolean and `%r` raw JSON. Invalid UTF-8 becomes U+FFFD. cJSON cannot write these: the protocol
 * fixes the escapes (a tab is \u0009), and the inventory counts its bytes as it goes. */
void json_append(GString *out, const char *format, ...);
/* The same for an item of the array that `out` ends in: a comma goes first where one is due. */
void json_append_item(GString *out, const char *format, ...);

/* Rewrites JSON text so that each non-ASCII character is a \uXXXX escape. */
void json_make_ascii(GString *json);

/* cJSON rejects a lone surrogate, which hosts emit when they cut a message, and ends a string at
 * \u0000. This turns both into \ufffd, in place, and moves no byte. */
void json_repair_escapes(GString *json);

/* The last member with this name, as JavaScript reads it, or NULL. `object` may be NULL. */
const cJSON *json_member(const cJSON *object, const char *name);
