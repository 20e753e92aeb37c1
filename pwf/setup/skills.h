/* Puts the embedded skills under `base`/.claude/skills, and takes them away again. A receipt of
 * hashes tells our files from the user's, which are never replaced unasked and never removed. */
#pragma once

#include <glib.h>

#define SKILLS_PATH ".claude/skills"

typedef struct {
    guint changed;      /* written, or removed */
    GPtrArray *foreign; /* paths that hold something that install did not write */
} SkillsReport;

void skills_report_clear(SkillsReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkillsReport, skills_report_clear)

/* What an install would do. `program` is the pwf that the launchers are to run. */
SkillsReport skills_survey(const char *base, const char *program);
/* Writes every file that differs, foreign or not: survey first. */
gboolean skills_install(const char *base, const char *program, GError **error);
gboolean skills_uninstall(const char *base, const char *program, SkillsReport *report,
                          GError **error);
