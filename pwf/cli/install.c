#include "cli/commands.h"
#include "cli/print.h"
#include "plan/layout.h"
#include "setup/settings.h"
#include "setup/skills.h"
#include "store/error.h"

typedef struct {
    const char *base;
    char *program;
    char *skills;
    char *settings;
} Site;

static void site_clear(Site *site)
{
    g_free(site->program);
    g_free(site->skills);
    g_free(site->settings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

static gboolean locate(const Call *call, gboolean global, Site *site, GError **error)
{
    site->base = global ? call->env.home : call->env.cwd;
    if (!site->base)
        return fail(error, "--global needs HOME to be set.");
    site->program = store_own_path();
    site->skills = path_in(site->base, SKILLS_PATH);
    site->settings = path_in(site->base, SETTINGS_PATH);
    return site->program || fail_errno(error, "find", "this program's own path");
}

static int refuse_foreign(const SkillsReport *report)
{
    complain("Error: install did not write these files, or they were edited since:\n");
    for (guint i = 0; i < report->foreign->len; i++)
        complain("  %s\n", (const char *)report->foreign->pdata[i]);
    complain("Nothing was written. To replace them, add --force.\n");
    return EXIT_FAILED;
}

static void show_hooks(const Site *site, const Settings *settings, const char *verb)
{
    g_autofree char *events = g_strjoinv(", ", (char **)settings_events);
    if (settings->changed)
        say("%s '%s hook' in %s\n  for %s.\n", verb, site->program, site->settings, events);
    else
        say("The hooks are already registered in %s.\n", site->settings);
}

int command_install(Call *call)
{
    gboolean global = FALSE;
    gboolean force = FALSE;
    gboolean hooks = FALSE;
    gboolean yes = FALSE;
    const GOptionEntry options[] = {OPTION_FLAG("global", &global), OPTION_FLAG("force", &force),
                                    OPTION_FLAG("hooks", &hooks), OPTION_FLAG("yes", &yes),
                                    G_OPTION_ENTRY_NULL};
    int status = EXIT_OK;
    if (!call_parse(call, options, 0, 0, &status))
        return status;
    g_auto(Site) site = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = NULL;
    if (!locate(call, global, &site, &error) ||
        (hooks && !(settings = settings_read(site.settings, &error))))
        return call_failed("Error: ", error);
    if (hooks && !settings_knows_program(site.program)) {
        complain("Error: uninstall could not tell a hook that runs %s from your own. Rename the "
                 "program to pwf.\n",
                 site.program);
        return EXIT_FAILED;
    }
    g_auto(SkillsReport) report = skills_survey(site.base, site.program);
    if (report.foreign->len > 0 && !force)
        return refuse_foreign(&report);
    guint writes = report.changed + report.foreign->len;
    if (hooks)
        settings_register(settings, site.program);
    if (hooks && !yes) {
        say("Would write %u skill file(s) in %s.\n", writes, site.skills);
        show_hooks(&site, settings, "Would register");
        say("All other settings are kept. Run again with --yes to apply.\n");
        return EXIT_OK;
    }

    if (!skills_install(site.base, site.program, &error) ||
        (hooks && !settings_save(settings, &error)))
        return call_failed("Error: ", error);
    say("%s the skills planning-with-files and plan-survives-clear in %s.\n",
        writes > 0 ? "Installed" : "Up to date:", site.skills);
    if (hooks)
        show_hooks(&site, settings, "Registered");
    say("%s\n", hooks ? "Next: pwf init --gated NAME"
                      : "No hook was turned on. To preview that: pwf install --hooks");
    return EXIT_OK;
}

int command_uninstall(Call *call)
{
    gboolean global = FALSE;
    const GOptionEntry options[] = {OPTION_FLAG("global", &global), G_OPTION_ENTRY_NULL};
    int status = EXIT_OK;
    if (!call_parse(call, options, 0, 0, &status))
        return status;
    g_auto(Site) site = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = NULL;
    if (!locate(call, global, &site, &error) || !(settings = settings_read(site.settings, &error)))
        return call_failed("Error: ", error);
    settings_unregister(settings);
    g_auto(SkillsReport) report = {0};
    if (!settings_save(settings, &error) ||
        !skills_uninstall(site.base, site.program, &report, &error))
        return call_failed("Error: ", error);
    if (settings->changed)
        say("Removed the hooks from %s.\n", site.settings);
    if (report.changed > 0)
        say("Removed %u skill file(s) from %s.\n", report.changed, site.skills);
    for (guint i = 0; i < report.foreign->len; i++)
        say("Kept %s, which is not as install wrote it.\n", (const char *)report.foreign->pdata[i]);
    g_autofree char *own = settings_program(settings, "Stop");
    if (own)
        say("Kept a Stop hook in %s that runs pwf, and is not as install wrote it.\n",
            site.settings);
    else if (!settings->changed && report.changed == 0)
        say("Nothing of pwf's is installed in %s.\n", site.base);
    return EXIT_OK;
}
