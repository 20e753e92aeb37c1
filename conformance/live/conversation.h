/* The turns of one live scenario: it registers the target's hooks, runs the host, and judges. */
#pragma once

#include "check/judge.h"
#include "live/session.h"
#include "run/execution.h"

/* It starts as {0}. */
typedef struct Conversation {
    Session *session;
    bool registered;
} Conversation;

/* Carries out a step with `user`. Returns whether the turn ended, so that files can be judged. */
bool conversation_take_turn(const Execution *execution, const Node *step, const Judge *judge);

/* Ends the session, if there is one. A later turn starts another. */
void conversation_pause(Conversation *conversation);
