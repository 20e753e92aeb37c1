#include "plan/ledger.h"

#include "plan/layout.h"
#include "text/json.h"

#include <string.h>
#include <time.h>

#define LEDGER_PREFIX "ledger-"
#define LEDGER_SUFFIX ".jsonl"
#define SUMMARY_HEAD "=== RUN LEDGER ===\n"
#define SUMMARY_FOOT "==================\n"

enum {
    SUMMARY_CHARS = 200,
    EVENT_CHARS = 64
};

gboolean ledger_event_is_valid(const char *event)
{
    g_auto(GStrv) events = g_strsplit(LEDGER_EVENTS, " ", -1);
    return g_strv_contains((const char *const *)events, event);
}

char *ledger_agent_name(const char *name)
{
    GString *kept = g_string_new(NULL);
    for (; name && *name; name++)
        if (g_ascii_isalnum(*name) || *name == '_' || *name == '-')
            g_string_append_c(kept, *name);
    return g_string_free(kept->len > 0 ? kept : g_string_assign(kept, "main"), FALSE);
}

char *ledger_path(const char *dir, const char *agent)
{
    g_autofree char *name = g_strconcat(LEDGER_PREFIX, agent, LEDGER_SUFFIX, NULL);
    return path_in(dir, name);
}

/* The path of each ledger, in the order of their agents. */
static GPtrArray *list_ledgers(const char *dir)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) entries = store_list(dir, LEDGER_PREFIX);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        gboolean is_file =
            entry->kind == KIND_FILE ||
            (entry->kind == KIND_LINK && store_kind_in(dir, entry->name) == KIND_FILE);
        if (is_file && g_str_has_suffix(entry->name, LEDGER_SUFFIX))
            g_ptr_array_add(paths, path_in(dir, entry->name));
    }
    return paths;
}

/* Moves `text` to the value of the next `key`. A torn line is no JSON, yet its tick is taken, so
 * this looks for the key rather than parse. Inside a string its quotes would be escaped. */
static gboolean seek_value(Span *text, const char *key)
{
    for (const char *at; (at = memmem(text->start, span_length(*text), key, strlen(key)));) {
        *text = span_trim((Span){at + strlen(key), text->end});
        if (span_starts_with(*text, ":")) {
            *text = span_trim((Span){text->start + 1, text->end});
            return TRUE;
        }
    }
    return FALSE;
}

static void raise_to_ticks(Span text, void *data)
{
    guint64 *highest = data;
    while (seek_value(&text, "\"tick\"")) {
        guint64 tick = g_ascii_isdigit(*text.start) ? g_ascii_strtoull(text.start, NULL, 10) : 0;
        if (tick < G_MAXINT64)
            *highest = MAX(*highest, tick);
    }
}

/* Only a ledger whose last 2 MiB hold no tick is read whole, and then a line at a time. */
static gboolean raise_to_last_tick(const char *path, guint64 *highest, GError **error)
{
    for (gsize window = 8 * KIB; window <= 2 * MIB; window *= 16) {
        g_autoptr(GString) tail = store_read_tail(path, window, error);
        if (!tail)
            return FALSE;
        guint64 last = 0;
        raise_to_ticks(span_of_string(tail), &last);
        *highest = MAX(*highest, last);
        if (last > 0 || tail->len < window)
            return TRUE;
    }
    return store_each_line(path, raise_to_ticks, highest, error);
}

static char *one_line(const char *text, glong max_chars)
{
    return span_printable(span_of(text ? text : ""), ' ', max_chars);
}

GString *ledger_format(const LedgerEntry *entry, guint64 tick, gint64 time)
{
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(time);
    g_autofree char *stamp = g_date_time_format_iso8601(moment);
    g_autofree char *phase = one_line(entry->phase, G_MAXINT);
    g_autofree char *summary = one_line(entry->summary, SUMMARY_CHARS);
    GString *line = g_string_new(NULL);
    json_append(line,
                "{\"tick\":%u,\"ts\":%s,\"agent\":%s,\"phase\":%s,\"event\":%s,\"summary\":%s,"
                "\"files\":[",
                tick, stamp, entry->agent, phase, entry->event, summary);
    g_autofree char *list = one_line(entry->files, G_MAXINT);
    g_auto(GStrv) files = g_strsplit(list, ",", -1);
    for (char **file = files; *file; file++)
        if (**file)
            json_append_item(line, "%s", *file);
    return g_string_append(line, "]}\n");
}

guint64 ledger_append(const Selection *selection, const LedgerEntry *entry, GError **error)
{
    g_autoptr(Writer) writer = plan_lock(selection, error);
    if (!writer)
        return 0;
    guint64 highest = 0;
    g_autoptr(GPtrArray) ledgers = list_ledgers(selection->dir);
    for (guint i = 0; i < ledgers->len; i++)
        if (!raise_to_last_tick(ledgers->pdata[i], &highest, error))
            return 0;
    g_autofree char *path = ledger_path(selection->dir, entry->agent);
    g_autoptr(GString) line = ledger_format(entry, highest + 1, time(NULL));
    return writer_append_line(writer, path, span_of_string(line), error) ? highest + 1 : 0;
}

static void count_line(Span line G_GNUC_UNUSED, void *count)
{
    ++*(guint64 *)count;
}

guint64 ledger_count_lines(const char *dir)
{
    guint64 count = 0;
    g_autoptr(GPtrArray) ledgers = list_ledgers(dir);
    for (guint i = 0; i < ledgers->len; i++)
        store_each_line(ledgers->pdata[i], count_line, &count, NULL);
    return count;
}

gboolean ledger_has_link(const char *dir)
{
    g_autoptr(GPtrArray) entries = store_list(dir, LEDGER_PREFIX);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (entry->kind == KIND_LINK && g_str_has_suffix(entry->name, LEDGER_SUFFIX))
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    guint64 entries;
    GString *last_entry;
} Tally;

static void tally_line(Span line, void *data)
{
    Tally *tally = data;
    if (!span_find(line, "\"tick\""))
        return;
    tally->entries++;
    span_append(g_string_truncate(tally->last_entry, 0), line);
}

/* Only an event's own alphabet is shown, since the summary reaches the model. */
static void append_agent(GString *out, const char *path, Span last_entry)
{
    const char *name = strrchr(path, '/') + strlen("/" LEDGER_PREFIX);
    g_autofree char *agent =
        span_printable((Span){name, name + strlen(name) - strlen(LEDGER_SUFFIX)}, '?', G_MAXINT);
    gsize length = 0;
    if (seek_value(&last_entry, "\"event\"") && *last_entry.start++ == '"')
        length = strspn(last_entry.start, G_CSET_a_2_z G_CSET_A_2_Z "_");
    if (length == 0 || length > EVENT_CHARS || last_entry.start[length] != '"')
        g_string_append_printf(out, "agent %s: none\n", agent);
    else
        g_string_append_printf(out, "agent %s: %.*s\n", agent, (int)length, last_entry.start);
}

static void append_phases(GString *out, const Phases *phases)
{
    if (!phases || phases->broken_line)
        g_string_append(out, "phases: unavailable (plan format or read error)\n");
    else
        g_string_append_printf(out, "phases: %u/%u complete\n", phases->count[STATE_COMPLETE],
                               phases_total(phases));
    const Phase *active = phases ? phases_first(phases, STATE_IN_PROGRESS, 0) : NULL;
    g_autofree char *heading = active ? phase_heading(active) : NULL;
    if (active)
        g_string_append_printf(out, "in_progress: %.*s %s\n", (int)active->level, "######",
                               heading);
    else
        g_string_append(out, "in_progress: none\n");
}

GString *ledger_summary(const char *dir, const Phases *phases)
{
    g_autoptr(GString) agents = g_string_new(NULL);
    g_autoptr(GString) last_entry = g_string_new(NULL);
    Tally tally = {.last_entry = last_entry};
    g_autoptr(GPtrArray) ledgers = list_ledgers(dir);
    for (guint i = 0; i < ledgers->len; i++) {
        g_string_truncate(last_entry, 0);
        store_each_line(ledgers->pdata[i], tally_line, &tally, NULL);
        append_agent(agents, ledgers->pdata[i], span_of_string(last_entry));
    }
    GString *out = g_string_new(SUMMARY_HEAD);
    g_string_append_printf(out, "entries: %" G_GUINT64_FORMAT "\n", tally.entries);
    append_phases(out, phases);
    span_append(out, span_of_string(agents));
    return g_string_append(out, SUMMARY_FOOT);
}

GString *ledger_unavailable(const char *cause)
{
    GString *out = g_string_new(NULL);
    g_string_printf(out, SUMMARY_HEAD "ledger: unavailable (%s)\n" SUMMARY_FOOT, cause);
    return out;
}
