#include "plan/plan.h"

#include "plan/layout.h"
#include "store/lock.h"
#include "store/tree.h"

char *plan_attestation_path(const Selection *selection)
{
    return path_in(selection->dir, selection->id ? NAMED_ATTESTATION_FILE : ROOT_ATTESTATION_FILE);
}

char *plan_attestation_for(Span bytes)
{
    g_autofree char *hash = span_sha256(bytes);
    return g_strconcat(hash, "\n", NULL);
}

/* An attestation that is there but cannot be read matches no plan. A link is not followed, since a
 * refusal would print what it leads to. */
static char *read_attestation(const char *path)
{
    Kind kind = store_entry(path).kind;
    if (kind == KIND_ABSENT)
        return NULL;
    g_autofree char *hash = kind == KIND_FILE ? store_read_word(path, NULL) : NULL;
    if (!hash)
        return g_strdup("(unreadable)");
    return *hash ? text_echo(hash) : NULL;
}

/* An edit writes the plan and then its attestation. If it was killed in between, the new
 * attestation is still there, as the trail, and counts. */
static void adopt_stranded_attestation(Plan *plan)
{
    g_autofree char *trail = store_stranded_trail(plan->selection->dir);
    g_autofree char *hash = trail ? read_attestation(trail) : NULL;
    if (hash && g_str_equal(hash, plan_hash(plan))) {
        g_free(plan->attested);
        plan->attested = g_steal_pointer(&hash);
    }
}

Plan *plan_read_locked(const Selection *selection, GError **error)
{
    Document *document = store_read(selection->file, PLAN_LIMIT, error);
    if (!document)
        return NULL;
    g_autofree char *attestation = plan_attestation_path(selection);
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){.selection = selection, .document = document, .mode = mode_of_plan(selection)};
    if (g_str_has_suffix(selection->file, PLAN_FILE))
        plan->attested = read_attestation(attestation);
    if (plan->attested)
        adopt_stranded_attestation(plan);
    return plan;
}

Plan *plan_read(const Selection *selection, GError **error)
{
    /* Without the lock, reading is still better than failing a hook. */
    G_GNUC_UNUSED g_auto(Lock) lock = store_lock(selection->dir, FALSE, NULL);
    return plan_read_locked(selection, error);
}

void plan_free(Plan *plan)
{
    g_clear_pointer(&plan->phases, phases_free);
    document_free(plan->document);
    g_free(plan->attested);
    g_free(plan->hash);
    g_free(plan);
}

static gboolean finish_stranded_edit(Writer *writer, const Selection *selection, GError **error)
{
    g_autofree char *trail = store_stranded_trail(selection->dir);
    if (!trail)
        return TRUE;
    g_autoptr(Plan) plan = plan_read_locked(selection, NULL);
    g_autofree char *hash = read_attestation(trail);
    if (!plan || !plan->attested || g_strcmp0(hash, plan_hash(plan)) != 0)
        return store_remove(trail, error);
    g_autofree char *path = plan_attestation_path(selection);
    return writer_land_trail(writer, path, error);
}

Writer *plan_lock(const Selection *selection, GError **error)
{
    g_autoptr(Writer) writer = writer_open(selection->dir, error);
    if (!writer || !finish_stranded_edit(writer, selection, error))
        return NULL;
    return g_steal_pointer(&writer);
}

const Phases *plan_phases(Plan *plan)
{
    if (!plan->phases)
        plan->phases = phases_parse(plan->document->text);
    return plan->phases;
}

const char *plan_hash(Plan *plan)
{
    if (!plan->hash)
        plan->hash = span_sha256(plan->document->bytes);
    return plan->hash;
}

Attestation plan_attestation(Plan *plan)
{
    if (!plan->attested)
        return plan->mode.autonomous ? ATTESTATION_MISSING : ATTESTATION_NONE;
    return g_str_equal(plan->attested, plan_hash(plan)) ? ATTESTATION_VALID : ATTESTATION_TAMPERED;
}

gboolean plan_is_withheld(Plan *plan)
{
    Attestation attestation = plan_attestation(plan);
    return attestation == ATTESTATION_MISSING || attestation == ATTESTATION_TAMPERED;
}

Standing plan_standing(Plan *plan, const Phases *phases)
{
    const guint *count = phases->count;
    return (Standing){
        .withheld = plan_is_withheld(plan),
        .gate_gap = plan->mode.gated && count[STATE_IN_PROGRESS] == 0 && count[STATE_PENDING] > 0,
    };
}
