#include "check/glob.h"

/* A glob's own stars are marked first, so that a star in a variable's value stays literal. */
#define STAR "\x01"

GRegex *glob_compile(const Judge *judge, const Node *glob)
{
    g_autofree char *marked = g_strdelimit(g_strdup(glob->text), "*", STAR[0]);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = sandbox_locate(judge->sandbox, marked, judge->variables, &error);
    GRegex *regex = NULL;
    if (path) {
        g_autoptr(GString) pattern = g_string_new(path);
        g_string_replace(pattern, "\\E", "\\E\\\\E\\Q", 0);
        g_string_replace(pattern, "/" STAR STAR "/", "\\E/(?:.*/)?\\Q", 0);
        g_string_replace(pattern, STAR STAR, "\\E.*\\Q", 0);
        g_string_replace(pattern, STAR, "\\E[^/]*\\Q", 0);
        g_string_append(g_string_prepend(pattern, "\\A\\Q"), "\\E\\z");
        regex = g_regex_new(pattern->str, G_REGEX_RAW | G_REGEX_DOTALL, 0, &error);
    }
    if (!regex)
        judge_error(judge, glob->text, error);
    return regex;
}
