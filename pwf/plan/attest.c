#include "plan/attest.h"

#include "plan/layout.h"
#include "plan/plan.h"
#include "store/tree.h"

char *attest_plan(const Selection *selection, GError **error)
{
    g_autoptr(Writer) writer = plan_lock(selection, error);
    g_autoptr(Document) plan = writer ? store_read(selection->file, PLAN_LIMIT, error) : NULL;
    if (!plan)
        return NULL;
    g_autofree char *path = plan_attestation_path(selection);
    g_autofree char *line = plan_attestation_for(plan->bytes);
    if (!writer_stage(writer, path, span_of(line), WRITE_SYNC, error) ||
        !writer_commit(writer, error))
        return NULL;
    return g_strchomp(g_steal_pointer(&line));
}

gboolean attest_clear(const Selection *selection, gboolean *existed, GError **error)
{
    g_autoptr(Writer) writer = plan_lock(selection, error);
    g_autofree char *path = plan_attestation_path(selection);
    *existed = store_entry(path).kind != KIND_ABSENT;
    return writer && store_remove(path, error) && store_sync_directory(selection->dir, error);
}

char *attest_nonce(const Selection *selection)
{
    g_autofree char *path = path_in(selection->dir, NONCE_FILE);
    g_autofree char *nonce = store_read_word(path, NULL);
    return nonce ? text_echo(nonce) : NULL;
}
