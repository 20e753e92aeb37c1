#include "explain/doctor.h"
#include "cli/commands.h"
#include "cli/print.h"

enum {
    LEVEL_COLUMNS = 6
};

static void show(const Finding *finding)
{
    static const struct {
        const char *word;
        Style style;
    } looks[] = {
        [LEVEL_PASS] = {"PASS", STYLE_GREEN},
        [LEVEL_INFO] = {"info", STYLE_DIM},
        [LEVEL_WARN] = {"WARN", STYLE_YELLOW},
        [LEVEL_FAIL] = {"FAIL", STYLE_RED},
    };
    say_styled(looks[finding->level].style, "%-*s", LEVEL_COLUMNS, looks[finding->level].word);
    /* A pipe gets one line for each finding; a person, a command that is whole on its line. */
    const char *beside = print_to_terminal() ? NULL : finding->remedy;
    say_wrapped(LEVEL_COLUMNS, "%s: %s%s%s", finding->topic, finding->message, beside ? " " : "",
                beside ? beside : "");
    if (finding->remedy && !beside) {
        say("%*s", LEVEL_COLUMNS, "");
        say_wrapped(LEVEL_COLUMNS, "%s", finding->remedy);
    }
}

int command_doctor(Call *call)
{
    gboolean json = FALSE;
    const GOptionEntry options[] = {OPTION_FLAG("json", &json), G_OPTION_ENTRY_NULL};
    int status = EXIT_OK;
    if (!call_parse(call, options, 0, 0, &status))
        return status;
    g_autoptr(GArray) findings = doctor_examine(&call->env);
    if (json) {
        g_autoptr(GString) line = doctor_json(findings);
        say_bytes(line);
    }
    for (guint i = 0; !json && i < findings->len; i++)
        show(&g_array_index(findings, Finding, i));
    /* The script has always exited 0. */
    return call->env.form == FORM_NATIVE && doctor_found_fault(findings) ? EXIT_FAILED : EXIT_OK;
}
