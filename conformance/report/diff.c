#include "report/diff.h"

#include "report/text.h"

#include <stdbool.h>

enum {
    CONTEXT_LINES = 3,
    TABLE_LIMIT = 1 << 16
};

typedef struct {
    char sign;
    const char *text;
} Edit;

static void add_edits(GArray *edits, char sign, char **lines, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        g_array_append_val(edits, ((Edit){sign, lines[i]}));
}

/* Keeps the longest common subsequence. */
static void align(GArray *edits, char **old, unsigned old_count, char **new, unsigned new_count)
{
    unsigned i = 0;
    unsigned j = 0;
    gsize width = new_count + 1;
    if ((old_count + 1) * width <= TABLE_LIMIT) {
        g_autofree unsigned *common = g_new0(unsigned, (old_count + 1) * width);
        for (unsigned a = old_count; a-- > 0;) {
            for (unsigned b = new_count; b-- > 0;) {
                unsigned *cell = &common[a * width + b];
                *cell =
                    g_str_equal(old[a], new[b]) ? cell[width + 1] + 1 : MAX(cell[width], cell[1]);
            }
        }
        while (i < old_count && j < new_count) {
            const unsigned *cell = &common[i * width + j];
            if (g_str_equal(old[i], new[j])) {
                add_edits(edits, ' ', &old[i++], 1);
                j++;
            } else if (cell[width] >= cell[1]) {
                add_edits(edits, '-', &old[i++], 1);
            } else {
                add_edits(edits, '+', &new[j++], 1);
            }
        }
    }
    add_edits(edits, '-', old + i, old_count - i);
    add_edits(edits, '+', new + j, new_count - j);
}

static GArray *find_edits(char **old, char **new)
{
    unsigned old_count = g_strv_length(old);
    unsigned new_count = g_strv_length(new);
    unsigned shorter = MIN(old_count, new_count);
    unsigned head = 0;
    while (head < shorter && g_str_equal(old[head], new[head]))
        head++;
    unsigned tail = 0;
    while (head + tail < shorter &&
           g_str_equal(old[old_count - tail - 1], new[new_count - tail - 1]))
        tail++;

    GArray *edits = g_array_new(FALSE, FALSE, sizeof(Edit));
    add_edits(edits, ' ', old, head);
    align(edits, old + head, old_count - head - tail, new + head, new_count - head - tail);
    add_edits(edits, ' ', old + old_count - tail, tail);
    return edits;
}

/* The last lines count as changed when only the final newline is. */
static bool is_near_change(const GArray *edits, unsigned index, bool ends_differ)
{
    unsigned end = MIN(index + CONTEXT_LINES + 1, edits->len);
    for (unsigned i = index - MIN(index, CONTEXT_LINES); i < end; i++) {
        if (g_array_index(edits, Edit, i).sign != ' ')
            return true;
    }
    return ends_differ && end == edits->len;
}

static void append_edit(GString *out, const Edit *edit)
{
    g_autofree char *line = text_line(edit->text);
    g_string_append_printf(out, "%c %s", edit->sign, line);
    if (edit->sign != ' ' && g_str_has_suffix(line, " "))
        g_string_append(g_string_truncate(out, out->len - 1), "<SP>");
    g_string_append_c(out, '\n');
}

static void append_skipped(GString *out, unsigned count)
{
    if (count > 0)
        g_string_append_printf(out, "\\ %u equal line%s\n", count, count == 1 ? "" : "s");
}

char *diff_lines(const char *expected, const char *actual)
{
    g_auto(GStrv) old = text_split_lines(expected);
    g_auto(GStrv) new = text_split_lines(actual);
    g_autoptr(GArray) edits = find_edits(old, new);
    bool actual_ends_line = g_str_has_suffix(actual, "\n");
    bool ends_differ = g_str_has_suffix(expected, "\n") != actual_ends_line;

    GString *out = g_string_new(NULL);
    unsigned skipped = 0;
    for (unsigned i = 0; i < edits->len; i++) {
        if (is_near_change(edits, i, ends_differ)) {
            append_skipped(out, skipped);
            append_edit(out, &g_array_index(edits, Edit, i));
            skipped = 0;
        } else {
            skipped++;
        }
    }
    append_skipped(out, skipped);

    if (!*expected || !*actual)
        g_string_append_printf(out, "\\ %s is empty\n", *expected ? "actual" : "expected");
    else if (ends_differ)
        g_string_append_printf(out, "\\ %s has no final newline\n",
                               actual_ends_line ? "expected" : "actual");
    return g_string_free(out, FALSE);
}
