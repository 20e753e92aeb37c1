#include "grammar/words.h"

#include <string.h>

typedef struct {
    const char *spelling; /* lower case; a space matches any gap between words */
    State state;
} StateWord;

static const char *const state_names[STATE_COUNT] = {"in_doubt", "pending", "in_progress",
                                                     "complete"};

static const char *const phase_words[] = {"phase", "fase", "阶段", "階段", "المرحلة", NULL};

static const char *const status_labels[] = {"status", "estado", "状态", "狀態", "الحالة", NULL};

static const StateWord state_words[] = {
    {"complete", STATE_COMPLETE},
    {"completed", STATE_COMPLETE},
    {"done", STATE_COMPLETE},
    {"已完成", STATE_COMPLETE},
    {"in progress", STATE_IN_PROGRESS},
    {"进行中", STATE_IN_PROGRESS},
    {"進行中", STATE_IN_PROGRESS},
    {"pending", STATE_PENDING},
    {"not started", STATE_PENDING},
    {"to do", STATE_PENDING},
    {NULL, STATE_IN_DOUBT},
};

/* Words that a reader takes for a status, though for none of the three. */
static const char *const other_states[] = {
    "blocked",       "skipped", "failed",    "cancelled", "canceled",
    "deferred",      "on hold", "in review", "not done",  "not complete",
    "not completed", "not yet", "almost",    "partially", NULL};

/* A symbol with its emoji selector comes first, so that the selector goes with it. */
static const StateWord state_symbols[] = {
    {"✅\ufe0f", STATE_COMPLETE}, {"✅", STATE_COMPLETE},    {"✔\ufe0f", STATE_COMPLETE},
    {"✔", STATE_COMPLETE},       {"🔄", STATE_IN_PROGRESS}, {NULL, STATE_IN_DOUBT},
};

const char *state_name(State state)
{
    return state_names[state];
}

State state_from_name(const char *name)
{
    for (State state = STATE_PENDING; state < STATE_COUNT; state++)
        if (g_str_equal(name, state_names[state]))
            return state;
    return STATE_IN_DOUBT;
}

/* The length of the character that starts a non-empty text. An invalid byte is a symbol. */
static gsize first_character(Span text, gboolean *in_word)
{
    if ((guchar)*text.start < 0x80) {
        *in_word = g_ascii_isalnum(*text.start);
        return 1;
    }
    gunichar character = g_utf8_get_char_validated(text.start, (gssize)span_length(text));
    gboolean valid = g_unichar_validate(character);
    *in_word = valid && g_unichar_isalnum(character);
    return valid ? (gsize)(g_utf8_next_char(text.start) - text.start) : 1;
}

gboolean words_starts_word(Span text)
{
    gboolean in_word = FALSE;
    if (text.start < text.end)
        first_character(text, &in_word);
    return in_word;
}

/* `complete-ish` is one word, and `_complete_` is emphasis. */
static gboolean continues_word(Span text)
{
    if (text.start < text.end && (*text.start == '-' || *text.start == '_'))
        text.start++;
    return words_starts_word(text);
}

static gboolean take(Span *text, const char *spelling)
{
    Span rest = *text;
    for (; *spelling; spelling++) {
        if (*spelling == ' ') {
            /* Editors escape the underscore, and set no-break spaces and hyphens. */
            rest = words_skip_decoration(rest, "_-\\");
            continue;
        }
        if (rest.start == rest.end)
            return FALSE;
        char byte = *rest.start++;
        if (byte != *spelling && !(g_ascii_isupper(byte) && (byte | 0x20) == *spelling))
            return FALSE;
    }
    *text = rest;
    return TRUE;
}

static gboolean take_any(Span *text, const char *const *spellings)
{
    for (; *spellings; spellings++)
        if (take(text, *spellings))
            return TRUE;
    return FALSE;
}

gboolean words_take_phase(Span *text)
{
    return take_any(text, phase_words);
}

gboolean words_take_status_label(Span *text)
{
    return take_any(text, status_labels);
}

State words_take_state(Span *text)
{
    for (const StateWord *word = state_words; word->spelling; word++) {
        Span rest = *text;
        if (take(&rest, word->spelling) && !continues_word(rest)) {
            *text = rest;
            return word->state;
        }
    }
    return STATE_IN_DOUBT;
}

gboolean words_starts_other_state(Span text)
{
    for (const char *const *spelling = other_states; *spelling; spelling++) {
        Span rest = text;
        if (take(&rest, *spelling) && !continues_word(rest))
            return TRUE;
    }
    return FALSE;
}

State words_take_state_symbol(Span *text)
{
    const StateWord *symbol = state_symbols;
    while (symbol->spelling && !take(text, symbol->spelling))
        symbol++;
    return symbol->state;
}

gboolean words_take_word(Span *text)
{
    if (!words_starts_word(*text))
        return FALSE;
    for (gboolean in_word; continues_word(*text);)
        text->start += first_character(*text, &in_word);
    return TRUE;
}

Span words_skip_decoration(Span text, const char *marks)
{
    while (text.start < text.end) {
        char byte = *text.start;
        gboolean in_word = FALSE;
        gsize length = first_character(text, &in_word);
        gboolean other_ascii = (guchar)byte < 0x80 && byte != ' ' && byte != '\t' &&
                               (in_word || !byte || !strchr(marks, byte));
        if (in_word || other_ascii)
            break;
        text.start += length;
    }
    return text;
}
