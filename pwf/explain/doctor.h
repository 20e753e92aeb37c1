/* Finds out why the hooks would or would not work here. It only reads. */
#pragma once

#include "plan/environment.h"

typedef enum {
    LEVEL_PASS,
    LEVEL_INFO,
    LEVEL_WARN,
    LEVEL_FAIL,
} Level;

typedef struct {
    const char *topic;
    Level level;
    char *message;
    char *remedy; /* every warning and failure has one */
} Finding;

/* An array of Finding. */
GArray *doctor_examine(const Environment *env);
gboolean doctor_found_fault(const GArray *findings);
GString *doctor_json(const GArray *findings);
