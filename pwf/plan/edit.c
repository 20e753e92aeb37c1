#include "plan/edit.h"

#include "grammar/restate.h"
#include "plan/layout.h"
#include "plan/plan.h"
#include "store/error.h"

#include <string.h>

typedef struct {
    Writer *writer;
    Plan *plan;
    GString *text; /* with the changes so far */
    Phases *phases;
    gboolean completed; /* some phase became complete */
} Edit;

static void edit_clear(Edit *edit)
{
    g_clear_pointer(&edit->phases, phases_free);
    g_clear_pointer(&edit->plan, plan_free);
    g_clear_pointer(&edit->writer, writer_close);
    if (edit->text)
        g_string_free(edit->text, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edit, edit_clear)

static gboolean find_phase(const Edit *edit, const char *label, guint *index, GError **error)
{
    const char *file = edit->plan->selection->file;
    g_autofree char *shown = text_echo(label);
    const Phase *found = NULL;
    for (guint i = 0; i < phases_total(edit->phases); i++) {
        const Phase *phase = phases_at(edit->phases, i);
        if (span_length(phase->label) != strlen(label) ||
            g_ascii_strncasecmp(phase->label.start, label, strlen(label)) != 0)
            continue;
        if (found)
            return fail(error, "Phase %s is in %s twice, at lines %u and %u. Renumber one.", shown,
                        file, found->line, phase->line);
        found = phase;
        *index = i;
    }
    return found || fail(error, "Phase %s not found in %s.", shown, file);
}

static gboolean begin(Edit *edit, const Selection *selection, const char *label, guint *index,
                      GError **error)
{
    edit->writer = plan_lock(selection, error);
    edit->plan = edit->writer ? plan_read_locked(selection, error) : NULL;
    if (!edit->plan)
        return FALSE;
    edit->phases = phases_parse(edit->plan->document->text);
    return find_phase(edit, label, index, error);
}

static gboolean restate(Edit *edit, guint index, State state, GError **error)
{
    const char *file = edit->plan->selection->file;
    const Phase *phase = phases_at(edit->phases, index);
    if (phase->state == state && !phase->doubt)
        return TRUE;
    g_autofree char *number = phases_number(edit->phases, phase);
    if (phase->marker_count == 0)
        return fail(error,
                    "No **Status:** line found for %s. Add '- **Status:** %s' below line %u of %s.",
                    number, state_name(state), phase->line, file);

    edit->completed |= state == STATE_COMPLETE;
    Span before = edit->text ? span_of_string(edit->text) : edit->plan->document->text;
    GString *after = restate_phase(before, edit->phases, phase, state);
    guint total = phases_total(edit->phases);
    phases_free(edit->phases);
    if (edit->text)
        g_string_free(edit->text, TRUE);
    edit->text = after;
    edit->phases = phases_parse(span_of_string(after));

    /* Success means that the one grammar now reads what was asked for. */
    if (phases_total(edit->phases) != total)
        return fail(error, "%s of %s has a status that only you can change.", number, file);
    phase = phases_at(edit->phases, index);
    return phase->state == state ||
           fail(error,
                "%s:%u: this line would still leave %s in doubt, so nothing was changed. Write "
                "'- **Status:** %s' there, or remove it.",
                file, phase->doubt_line, number, state_name(state));
}

/* A linked plan is edited where it really is, but never outside the project. */
static char *real_plan_path(const Selection *selection, GError **error)
{
    if (store_entry(selection->file).kind != KIND_LINK)
        return g_strdup(selection->file);
    if (store_is_inside(selection->root, selection->file))
        return store_physical(selection->file);
    fail(error, "%s is a link that leads outside the project. Edit its target instead.",
         selection->file);
    return NULL;
}

static gboolean stage_counter_reset(const Edit *edit, GError **error)
{
    g_autofree char *path = path_in(edit->plan->selection->dir, BLOCKS_FILE);
    g_autofree char *blocks = edit->completed ? store_read_word(path, NULL) : NULL;
    return !blocks || g_str_equal(blocks, "0") ||
           writer_stage(edit->writer, path, span_of("0\n"), WRITE_SCRATCH, error);
}

static gboolean stage_attestation(const Edit *edit, Span bytes, GError **error)
{
    if (plan_attestation(edit->plan) != ATTESTATION_VALID)
        return TRUE;
    g_autofree char *path = plan_attestation_path(edit->plan->selection);
    g_autofree char *line = plan_attestation_for(bytes);
    return writer_stage(edit->writer, path, span_of(line), WRITE_SYNC | WRITE_TRAIL, error);
}

static gboolean save(const Edit *edit, GError **error)
{
    if (!edit->text)
        return TRUE;
    g_autofree char *path = real_plan_path(edit->plan->selection, error);
    g_autoptr(GString) bytes =
        path ? document_encode(edit->plan->document, span_of_string(edit->text), error) : NULL;
    if (bytes && bytes->len > PLAN_LIMIT)
        return fail(error, "the edit would take %s over the limit of %zu MiB.", path,
                    PLAN_LIMIT / MIB);
    return bytes && stage_counter_reset(edit, error) &&
           writer_stage(edit->writer, path, span_of_string(bytes), WRITE_SYNC, error) &&
           stage_attestation(edit, span_of_string(bytes), error) &&
           writer_commit(edit->writer, error);
}

gboolean edit_set_status(const Selection *selection, const char *label, State state,
                         Standing *standing, GError **error)
{
    g_auto(Edit) edit = {0};
    guint index = 0;
    if (!begin(&edit, selection, label, &index, error) || !restate(&edit, index, state, error))
        return FALSE;
    *standing = plan_standing(edit.plan, edit.phases);
    return save(&edit, error);
}

gboolean edit_finish(const Selection *selection, const char *label, Finished *finished,
                     GError **error)
{
    g_auto(Edit) edit = {0};
    guint index = 0;
    *finished = (Finished){0};
    if (!begin(&edit, selection, label, &index, error))
        return FALSE;
    const Phase *phase = phases_at(edit.phases, index);
    finished->standing = plan_standing(edit.plan, edit.phases);
    if (phase->state == STATE_COMPLETE)
        return TRUE;
    if (phase->state != STATE_IN_PROGRESS) {
        g_autofree char *number = phases_number(edit.phases, phase);
        return fail(error,
                    "%s is %s, not in_progress, so nothing was changed. Start it first: pwf phase "
                    "%s in_progress",
                    number, phase->doubt ? "in doubt" : "pending", label);
    }
    if (!restate(&edit, index, STATE_COMPLETE, error))
        return FALSE;

    /* A pending phase that was passed over comes last, so that the gate has no gap. */
    const Phase *next = phases_first(edit.phases, STATE_PENDING, index);
    next = next ? next : phases_first(edit.phases, STATE_PENDING, 0);
    g_autofree char *started = NULL;
    if (next && edit.phases->count[STATE_IN_PROGRESS] == 0) {
        started = span_printable(next->label, '?', G_MAXINT);
        if (!restate(&edit, (guint)(next - phases_at(edit.phases, 0)), STATE_IN_PROGRESS, error))
            return FALSE;
    }
    if (!save(&edit, error))
        return FALSE;
    *finished = (Finished){TRUE, g_steal_pointer(&started), plan_standing(edit.plan, edit.phases)};
    return TRUE;
}
