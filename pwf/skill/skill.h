/* The skills, templates and launchers of this folder, embedded at build time as static data.
 *
 * Whoever writes one out fills in its placeholders: @DATE@ in a template; in a launcher, @NAME@
 * (the installed file's name) and @PWF@ (the program's path, quoted for sh or PowerShell). */
#pragma once

typedef struct {
    const char *path; /* relative to this folder, such as "planning-with-files/SKILL.md" */
    const char *text;
} SkillFile;

/* Ends with a NULL path. */
extern const SkillFile skill_files[];
