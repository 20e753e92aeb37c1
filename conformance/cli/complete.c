#include "cli/complete.h"

#include "catalog/manifest.h"
#include "catalog/target.h"
#include "scenario/keywords.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *typed;
    const char *kept; /* the start of `typed` that is not the value, such as "--level=" */
    const Layout *layout;
    const Spec *spec;
} Query;

void complete_offer(const char *typed, const char *word, const char *meaning)
{
    if (g_str_has_prefix(word, typed))
        printf("%s\t%s\n", word, meaning);
}

static void offer_value(const Query *query, const char *value, const char *meaning)
{
    g_autofree char *word = g_strconcat(query->kept, value, NULL);
    complete_offer(query->typed, word, meaning);
}

static void offer_targets(const Query *query)
{
    g_autoptr(GDir) folder = g_dir_open(query->layout->targets, 0, NULL);
    for (const char *file; folder && (file = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(query->layout->targets, file, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(Node) manifest = grammar_load(&rule_manifest, path, &error);
        if (!manifest)
            continue;
        g_clear_error(&error);
        g_autofree char *name = g_strndup(file, strcspn(file, "."));
        /* One that cannot start by its name alone wants a DIR. */
        g_autoptr(Target) target = target_open(name, query->layout, query->spec, &error);
        g_autofree char *value = g_strconcat(name, target ? "" : "=", NULL);
        if (!g_str_equal(query->typed + strlen(query->kept), value) || target)
            offer_value(query, value, "");
    }
}

static void offer_requirements(const Query *query)
{
    for (unsigned i = 0; i < query->spec->requirements->len; i++) {
        const RequirementInfo *requirement = query->spec->requirements->pdata[i];
        offer_value(query, requirement->id, requirement->title);
    }
}

/* Gives whether the value may be a file's name. The help's word for a value tells its kind. */
static bool offer_values(const GOptionEntry *option, const char *typed, const char *kept)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Layout) layout = layout_locate(&error);
    g_autoptr(Spec) spec = layout ? spec_load(layout, &error) : NULL;
    const Query query = {typed, kept, layout, spec};
    const char *kind = option->arg_description;
    if (g_str_equal(kind, "L"))
        for (const char *const *level = rule_level.choices; *level; level++)
            offer_value(&query, *level, "");
    else if (spec && g_str_equal(kind, "T"))
        offer_targets(&query);
    else if (spec && g_str_equal(kind, "ID"))
        offer_requirements(&query);
    return g_strv_contains(KEYS("T", "DIR", "FILE", "PATH"), kind);
}

static bool names_option(const char *word, const GOptionEntry *option)
{
    if (g_str_has_prefix(word, "--"))
        return g_str_equal(word + 2, option->long_name);
    return word[0] == '-' && option->short_name && word[1] == option->short_name && !word[2];
}

bool complete_arguments(const GOptionEntry *options, char **words)
{
    unsigned count = g_strv_length(words);
    const char *typed = words[count - 1];
    bool has_operands = false;
    for (const GOptionEntry *option = options; option->long_name; option++) {
        has_operands |= !*option->long_name;
        if (!option->arg_description)
            continue;
        if (count > 1 && names_option(words[count - 2], option))
            return offer_values(option, typed, "");
        g_autofree char *joined = g_strdup_printf("--%s=", option->long_name);
        if (g_str_has_prefix(typed, joined))
            return offer_values(option, typed, joined);
    }
    if (*typed != '-')
        return has_operands;
    for (const GOptionEntry *option = options; option->long_name; option++) {
        g_autofree char *name = g_strconcat("--", option->long_name, NULL);
        if (*option->long_name)
            complete_offer(typed, name, option->description);
    }
    complete_offer(typed, "--help", "Show the command's help");
    return false;
}
