#include "grammar/marker.h"

#include <string.h>

#define EMPHASIS "*_"
#define VALUE_MARKS "*_`"

enum {
    ENDING_BYTES = 128 /* how far back from a heading's end its marker may start */
};

static gboolean is_empty(Span text)
{
    return text.start == text.end;
}

static gboolean starts_with_any(Span text, const char *bytes)
{
    return !is_empty(text) && *text.start && strchr(bytes, *text.start);
}

static gboolean take_date(Span *text)
{
    Span year_end = span_skip_any(*text, "0123456789");
    if (year_end.start - text->start != 4 || !starts_with_any(year_end, "-/"))
        return FALSE;
    *text = span_skip_any(year_end, "0123456789-/");
    return TRUE;
}

static gboolean take_marker(Span *text, State (*take)(Span *), Marker *marker)
{
    const char *start = text->start;
    State state = take(text);
    *marker = (Marker){.word = {start, text->start}, .state = state};
    return state != STATE_IN_DOUBT;
}

/* Whether what follows a state takes it back. A date, or a note that is set apart, does not. */
static gboolean is_qualified(State state, Span rest)
{
    rest = span_skip_any(rest, " \t]" VALUE_MARKS);
    if (take_date(&rest))
        return FALSE;
    if (words_starts_word(rest) || starts_with_any(rest, ",?"))
        return TRUE;
    gboolean note = starts_with_any(rest, "(");
    if (is_empty(rest) || (note && state != STATE_COMPLETE))
        return FALSE;
    rest = words_skip_decoration(rest, VALUE_MARKS "|/\\([->=:;&+");
    if (state == STATE_COMPLETE && !note && words_starts_other_state(rest))
        return TRUE;
    State next = words_take_state(&rest);
    return next != STATE_IN_DOUBT && next != state;
}

static Marker read_value(Span value, Span *rest)
{
    Marker marker;
    *rest = words_skip_decoration(value, VALUE_MARKS "[");
    if (take_marker(rest, words_take_state, &marker)) {
        if (is_qualified(marker.state, *rest))
            marker.doubt = DOUBT_QUALIFIED;
        return marker;
    }
    if (words_take_word(rest))
        return (Marker){.word = {marker.word.start, rest->start}, .doubt = DOUBT_UNKNOWN_WORD};
    Span symbol = span_skip_any(value, " \t" VALUE_MARKS);
    if (!take_marker(&symbol, words_take_state_symbol, &marker))
        marker.doubt = DOUBT_UNKNOWN_WORD;
    return marker;
}

static gboolean read_labelled(Span text, Marker *marker)
{
    if (!words_take_status_label(&text))
        return FALSE;
    gboolean emphasised = starts_with_any(text, EMPHASIS);
    text = span_skip_any(text, " \t" EMPHASIS);
    if (!span_take(&text, ":") && !span_take(&text, "："))
        return FALSE;
    emphasised |= starts_with_any(text, EMPHASIS);
    Span rest;
    *marker = read_value(text, &rest);
    /* "Status: 200 OK" is a sentence; "Status: on hold" is a status that we do not know. */
    return emphasised || marker->doubt != DOUBT_UNKNOWN_WORD ||
           !words_starts_word(span_trim(rest)) ||
           words_starts_other_state((Span){marker->word.start, text.end});
}

static gboolean take_bracketed(Span *text, Marker *marker)
{
    return span_take(text, "[") && take_marker(text, words_take_state, marker) &&
           span_take(text, "]");
}

gboolean marker_in_body(Span text, Marker *marker)
{
    text = words_skip_decoration(text, EMPHASIS);
    if (read_labelled(text, marker))
        return TRUE;
    text = span_skip_any(text, "`");
    return take_bracketed(&text, marker) && is_empty(words_skip_decoration(text, VALUE_MARKS));
}

gboolean marker_next_in_heading(Span *title, Marker *marker)
{
    for (const char *open; (open = span_find(*title, "["));) {
        title->start = open;
        if (!take_bracketed(title, marker) || starts_with_any(*title, "`"))
            continue;
        /* "Parse [todo] tags" is a title, so only the protocol's own words count in mid-heading. */
        if (span_length(marker->word) == strlen(state_name(marker->state)) ||
            is_empty(words_skip_decoration(*title, VALUE_MARKS)))
            return TRUE;
    }
    return FALSE;
}

/* Whether only a date, a bracketed note and closing marks are left. */
static gboolean ends_heading(Span rest)
{
    rest = words_skip_decoration(rest, VALUE_MARKS);
    take_date(&rest);
    rest = words_skip_decoration(rest, VALUE_MARKS ")]#");
    return is_empty(rest) || (*rest.start == '(' && rest.end[-1] == ')');
}

/* Whether `text` starts with something that sets a state apart from the title before it. */
static gboolean take_separator(Span *text, gboolean after_title)
{
    static const char *const dashes[] = {" - ", " -- ", " | ", "—", "–"};
    if (span_take(text, "(") || span_take(text, "[") || span_take(text, "（"))
        return TRUE;
    for (gsize i = 0; after_title && i < G_N_ELEMENTS(dashes); i++)
        if (span_take(text, dashes[i]))
            return TRUE;
    return FALSE;
}

gboolean marker_ending_heading(Span title, Marker *marker)
{
    /* In "Phase 3 - Done", the word is the title. */
    const char *first_word = words_skip_decoration(title, EMPHASIS ":.-").start;
    const char *at = span_length(title) > ENDING_BYTES ? title.end - ENDING_BYTES : title.start;
    for (; at < title.end; at++) {
        if (g_ascii_isalnum(*at) || (*at == ' ' && at + 1 < title.end && g_ascii_isalnum(at[1])))
            continue; /* most of any title, and no marker starts so */
        Span rest = {at, title.end};
        Marker symbol;
        gboolean has_symbol = take_marker(&rest, words_take_state_symbol, &symbol);
        if (!has_symbol && !take_separator(&rest, at > first_word))
            continue;
        Span word = words_skip_decoration(rest, VALUE_MARKS);
        if (take_marker(&word, words_take_state, marker) && ends_heading(word)) {
            marker->doubt = is_qualified(marker->state, word) ? DOUBT_QUALIFIED : DOUBT_NONE;
            return TRUE;
        }
        if (has_symbol && ends_heading(rest)) {
            *marker = symbol;
            marker->bare = TRUE;
            marker->doubt = is_qualified(marker->state, rest) ? DOUBT_QUALIFIED : DOUBT_NONE;
            return TRUE;
        }
    }
    return FALSE;
}
