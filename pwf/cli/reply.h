/* The wire forms of a hook's answer. */
#pragma once

#include <glib.h>

/* As the scripts answer: the decision or the text on stdout, warnings on stderr. */
void reply_plain(const char *block, const GString *text, const GString *warnings);
/* One JSON object with the parts that are not NULL or empty, or nothing if all are. */
void reply_json(const char *block, const char *event, const char *context, const char *message);
