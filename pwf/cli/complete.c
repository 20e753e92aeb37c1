/* Answers the shells' completion scripts. packaging/README.md gives the protocol. */
#include "cli/commands.h"
#include "cli/print.h"
#include "plan/layout.h"
#include "plan/ledger.h"

typedef struct {
    const Environment *env;
    const char *kept;  /* the start of the word that stays, such as "--context=" */
    const char *typed; /* the rest of it */
} Query;

/* A candidate ends up on a command line, so it may hold nothing that a shell would act on. */
static gboolean is_plain_word(const char *word)
{
    for (const char *at = word; *at; at++)
        if (!g_ascii_isalnum(*at) && !strchr("._-", *at) && (guchar)*at < 0x80)
            return FALSE;
    return *word != '\0';
}

static void offer(const Query *query, const char *word, const char *meaning)
{
    if (g_str_has_prefix(word, query->typed) && is_plain_word(word))
        say("%s%s\t%s\n", query->kept, word, meaning);
}

static void offer_plans_in(const Query *query, const char *folder)
{
    g_autoptr(GPtrArray) ids = layout_plan_ids(folder, G_MAXUINT);
    for (guint i = 0; i < ids->len; i++)
        offer(query, ids->pdata[i], "");
}

static void offer_plans_here(const Query *query)
{
    offer_plans_in(query, PLANNING_DIR);
}

static void offer_archived_plans(const Query *query)
{
    offer_plans_in(query, PLANNING_DIR "/" ARCHIVE_DIR);
}

static void offer_plans_of_project(const Query *query)
{
    g_autoptr(Selection) selection = selection_resolve(query->env);
    if (selection->status == SELECTED_BAD_ROOT)
        return;
    g_autofree char *folder = path_in(selection->root, PLANNING_DIR);
    offer_plans_in(query, folder);
}

static void offer_phases(const Query *query)
{
    g_autoptr(Selection) selection = selection_resolve(query->env);
    g_autoptr(Document) plan =
        selection->has_plan ? store_read(selection->file, PLAN_LIMIT, NULL) : NULL;
    g_autoptr(Phases) phases = phases_parse(plan ? plan->text : span_of(""));
    for (guint i = 0; i < phases_total(phases); i++) {
        const Phase *phase = phases_at(phases, i);
        g_autofree char *label = span_printable(phase->label, '?', G_MAXINT);
        g_autofree char *heading = phase_heading(phase);
        g_autofree char *meaning = g_strdup_printf("[%s] %s", state_name(phase->state), heading);
        offer(query, label, meaning);
    }
}

static void offer_states(const Query *query)
{
    for (State state = STATE_PENDING; state < STATE_COUNT; state++)
        offer(query, state_name(state), "");
}

static void offer_scripts(const Query *query)
{
    for (const Command *command = commands; command->run; command++)
        if (command->script)
            offer(query, command->script, command->summary);
}

/* What may stand at a place, which is an option or an operand's number. Neither: a file's name. */
static const struct {
    const char *command;
    const char *place;
    const char *words;
    void (*offer)(const Query *query);
} values[] = {
    {"init", "--template", "default analytics", NULL},
    {"init", "-t", "default analytics", NULL},
    {"finish", "1", NULL, offer_phases},
    {"phase", "1", NULL, offer_phases},
    {"phase", "2", NULL, offer_states},
    {"check", "1", NULL, NULL},
    {"attest", "--target", "root", offer_plans_of_project},
    {"ledger append", "1", LEDGER_EVENTS, NULL},
    {"ledger append", "--phase", NULL, offer_phases},
    {"ledger append", "--files", NULL, NULL},
    {"ledger summary", "1", NULL, NULL},
    {"use", "1", NULL, offer_plans_here},
    {"resolve", "1", NULL, NULL},
    {"archive", "1", NULL, offer_plans_here},
    {"restore", "1", NULL, offer_archived_plans},
    {"inject", "--context", "userprompt pretool precompact preflight validate", NULL},
    {"script", "1", NULL, offer_scripts},
};

/* Gives whether a file's name may stand there. */
static gboolean offer_values(const Query *query, const Command *command, const char *place)
{
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
        if (!g_str_equal(values[i].command, command->name) || !g_str_equal(values[i].place, place))
            continue;
        g_auto(GStrv) words = g_strsplit(values[i].words ? values[i].words : "", " ", -1);
        for (char **word = words; *word; word++)
            offer(query, *word, "");
        if (values[i].offer)
            values[i].offer(query);
        return !values[i].words && !values[i].offer;
    }
    return FALSE;
}

/* The first sentence that the command's help has for the option. The caller frees it. */
static char *option_meaning(const Command *command, const char *option)
{
    g_auto(GStrv) lines = g_strsplit(command->details, "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *name = g_str_has_prefix(*line, "  -") ? strstr(*line, "--") : "";
        const char *gap = strstr(name, "  ");
        if (!gap || !g_str_has_prefix(name, option) || !strchr(" =", name[strlen(option)]))
            continue;
        const char *stop = strstr(gap, ". ");
        return g_strchug(g_strndup(gap, stop ? (gsize)(stop + 1 - gap) : strlen(gap)));
    }
    return g_strdup("");
}

static void offer_options(const Query *query, const Command *command)
{
    g_auto(GStrv) words = g_strsplit_set(command->usage, " []=", -1);
    for (char **word = words; *word; word++) {
        g_autofree char *meaning = **word == '-' ? option_meaning(command, *word) : NULL;
        if (meaning)
            offer(query, *word, meaning);
    }
    offer(query, "--help", "Show the command's help.");
}

/* The help writes such an option before a capital, as in "--limit N" and "--context=C". */
static gboolean takes_value(const Command *command, const char *word)
{
    const char *option = g_str_equal(word, "-t") ? "--template" : word;
    const char *found = g_str_has_prefix(option, "--") ? strstr(command->usage, option) : NULL;
    const char *after = found ? found + strlen(option) : "";
    return (*after == ' ' || *after == '=') && g_ascii_isupper(after[1]);
}

/* `before` is the words between the command's name and the one to complete. */
static gboolean offer_arguments(Query query, const Command *command, int count, char **before)
{
    if (count > 0 && takes_value(command, before[count - 1]))
        return offer_values(&query, command, before[count - 1]);
    const char *equals = strchr(query.typed, '=');
    if (*query.typed == '-' && equals) {
        g_autofree char *option = g_strndup(query.typed, (gsize)(equals - query.typed));
        g_autofree char *kept = g_strconcat(option, "=", NULL);
        return offer_values(&(Query){query.env, kept, equals + 1}, command, option);
    }
    if (*query.typed == '-') {
        offer_options(&query, command);
        return FALSE;
    }
    int operands = 0;
    for (int i = 0; i < count; i++)
        operands += before[i][0] != '-' && (i == 0 || !takes_value(command, before[i - 1]));
    g_autofree char *place = g_strdup_printf("%d", operands + 1);
    return offer_values(&query, command, place);
}

/* The commands' first words, or with `group` the second words of those that start with it. */
static void offer_commands(const Query *query, const char *group)
{
    g_auto(GStrv) previous = NULL;
    for (const Command *command = commands; command->run; command++) {
        if (!command->name)
            continue;
        char **words = g_strsplit(command->name, " ", 2);
        if (!group && !(previous && g_str_equal(previous[0], words[0])))
            offer(query, words[0], words[1] ? "A group of commands" : command->summary);
        else if (group && words[1] && g_str_equal(group, words[0]))
            offer(query, words[1], command->summary);
        g_strfreev(previous);
        previous = words;
    }
}

int command_complete(Call *call)
{
    if (call->argc < 2)
        return EXIT_OK;
    Query query = {&call->env, "", call->argv[call->argc - 1]};
    int skipped = call->argc > 2 && g_str_equal(call->argv[1], "help") ? 2 : 1;
    int count = call->argc - 1 - skipped;
    char **before = call->argv + skipped;
    int words = 0;
    const Command *command = count > 0 ? command_find(count, before, &words) : NULL;
    if (command)
        return offer_arguments(query, command, count - words, before + words) ? EXIT_FAILED
                                                                              : EXIT_OK;
    if (count == 0 && *query.typed == '-') {
        offer(&query, "--help", "List the commands");
        offer(&query, "--version", "Print the version");
    } else if (count < 2) {
        offer_commands(&query, count ? before[0] : NULL);
    }
    return EXIT_OK;
}
