/* The few top-level fields that the hooks need from a host's JSON payload. */
#pragma once

#include "store/read.h"

#define PAYLOAD_LIMIT (64 * MIB)

/* A string is NULL where its field is missing or no string. */
typedef struct {
    gboolean valid; /* a JSON object */
    gboolean empty; /* nothing but white space */
    gboolean stop_hook_active;
    char *event;
    char *source;
    char *session_id;
    char *agent_id;
    char *prompt_id;
} Payload;

Payload payload_parse(Span json);
/* From standard input. It fails only where that is over the limit or is broken UTF-16. */
gboolean payload_read(Payload *payload, GError **error);
void payload_clear(Payload *payload);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Payload, payload_clear)
