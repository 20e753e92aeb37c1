/* Answers a host's lifecycle events. `pwf hook`, skill-hook and inject-plan all come here, and
 * differ only in how they print the reply. Nothing fails: trouble becomes a notice. */
#pragma once

#include "context/admission.h"
#include "context/inject.h"
#include "host/payload.h"

typedef enum {
    EVENT_NONE,
    EVENT_PROMPT,
    EVENT_SESSION_START,
    EVENT_PRETOOL,
    EVENT_POSTTOOL,
    EVENT_PRECOMPACT,
    EVENT_STOP,
} Event;

typedef struct {
    GString *context; /* for the model; at a stop, advice */
    GString *notices; /* for the user, a line each */
    char *block;      /* at a stop: the reason to go on */
} Reply;

void reply_clear(Reply *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reply, reply_clear)

/* `payload` is NULL for a direct call, which has no session to remember. */
Reply event_answer(Event event, const Environment *env, const Payload *payload, ContextSize size);

/* Why a prompt is refused, and the remedy, for a person; NULL if no plan is there to refuse. The
 * caller frees it. */
char *event_explain_refusal(const Admission *admission, const Selection *selection,
                            const Environment *env);
