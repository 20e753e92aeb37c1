/*
 * A private copy of pwf-lab in a temporary directory, with a small spec of its own, so that no test
 * depends on the real suite. The test runs inside that directory.
 *
 * Its target `pwf` is a shell: the step `run: pwf SCRIPT ARG...` runs SCRIPT with ARG as $1 and on.
 */
#pragma once

#include "data/node.h"

#include <criterion/criterion.h>

/* For a suite's .init and .fini. */
void rig_open(void);
void rig_close(void);

void rig_write(const char *path, const char *text);

/* Writes scenarios/ID.yaml, with a title before `body`. */
void rig_scenario(const char *id, const char *body);

/* The strings that these return last until rig_close. */
const char *rig_read(const char *path);
const char *rig_format(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Runs pwf-lab, requires this exit status, and returns stdout followed by stderr. */
const char *rig_lab(int status, const char *arguments);

/* Starts pwf-lab and returns at once. */
GPid rig_start(const char *arguments);

/* The scenarios of the first target in reports/gate.json, as "ID:STATUS" joined by spaces. */
const char *rig_statuses(void);

/* Whether the run's temporary directory is empty. */
bool rig_is_clean(void);

#define assert_holds(text, part) \
    do { \
        const char *whole = (text); \
        cr_assert(strstr(whole, part), "no \"%s\" in:\n%s", part, whole); \
    } while (0)

/* A scenario in flow style, and what the lab must say of it. */
typedef struct {
    const char *yaml;
    const char *message;
} Case;
