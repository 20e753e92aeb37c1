#include "drive/transfer.h"

/* Strings go as bytes, since a path or a command need not be UTF-8. */
#define MISMATCH "(ayayayay)"
#define STEP "(umaymaymaymayiuda" MISMATCH ")"

static GVariant *pack_optional(const char *text)
{
    return text ? g_variant_new_bytestring(text) : NULL;
}

static char *unpack_optional(GVariant *value)
{
    g_autoptr(GVariant) bytes = value;
    return bytes ? g_variant_dup_bytestring(bytes, NULL) : NULL;
}

static GVariant *pack_step(const StepResult *step)
{
    GVariantBuilder mismatches = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" MISMATCH));
    for (unsigned i = 0; i < step->mismatches->len; i++) {
        const MismatchResult *mismatch = step->mismatches->pdata[i];
        g_variant_builder_add(&mismatches, "(^ay^ay^ay^ay)", mismatch->subject, mismatch->test,
                              mismatch->expected, mismatch->actual);
    }
    return g_variant_new("(um@aym@aym@aym@ayiuda" MISMATCH ")", step->number,
                         pack_optional(step->name), pack_optional(step->command),
                         pack_optional(step->out), pack_optional(step->err), step->exit,
                         step->mismatches_omitted, step->seconds, &mismatches);
}

static void unpack_step(GVariant *packed, StepResult *step)
{
    GVariant *texts[4];
    g_autoptr(GVariantIter) mismatches = NULL;
    g_variant_get(packed, "(um@aym@aym@aym@ayiuda" MISMATCH ")", &step->number, &texts[0],
                  &texts[1], &texts[2], &texts[3], &step->exit, &step->mismatches_omitted,
                  &step->seconds, &mismatches);
    step->name = unpack_optional(texts[0]);
    step->command = unpack_optional(texts[1]);
    step->out = unpack_optional(texts[2]);
    step->err = unpack_optional(texts[3]);
    for (MismatchResult one; g_variant_iter_next(mismatches, "(^ay^ay^ay^ay)", &one.subject,
                                                 &one.test, &one.expected, &one.actual);)
        g_ptr_array_add(step->mismatches, g_memdup2(&one, sizeof one));
}

GVariant *transfer_pack(const ScenarioResult *result)
{
    GVariantBuilder steps = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" STEP));
    for (unsigned i = 0; i < result->steps->len; i++)
        g_variant_builder_add_value(&steps, pack_step(result->steps->pdata[i]));
    return g_variant_new("(udm@aya" STEP ")", result->status, result->seconds,
                         pack_optional(result->sandbox), &steps);
}

void transfer_unpack(GVariant *packed, ScenarioResult *result)
{
    GVariant *sandbox = NULL;
    g_autoptr(GVariantIter) steps = NULL;
    g_variant_get(packed, "(udm@aya" STEP ")", &result->status, &result->seconds, &sandbox, &steps);
    result->sandbox = unpack_optional(sandbox);
    for (GVariant *step; (step = g_variant_iter_next_value(steps)); g_variant_unref(step))
        unpack_step(step, scenario_result_add_step(result, 0, NULL, NULL));
}
