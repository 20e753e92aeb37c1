#include "grammar/phases.h"

#include "grammar/markdown.h"

enum {
    USUAL_LEVEL = 3,
    PROBLEMS_SHOWN = 10,
    HEADING_CHARS = 500,
    NUMBER_BYTES = 8,
    OWN_DEPTH = 2 /* a line indented further may be a sub-step's */
};

typedef enum {
    HEADING_OTHER,
    HEADING_BROKEN,   /* "Phase2" */
    HEADING_NUMBERED, /* "Phase 2.5", "🚀 phase B" */
    HEADING_NAMED,    /* exactly "Phase", then any word */
    HEADING_LOOSE,    /* "fase final": a phase only with a status */
} HeadingKind;

typedef struct {
    Phases *phases;
    guint level;       /* at which headings are phases */
    guint levels_seen; /* a bit for each level with a phase heading */
    Phase phase;       /* the one being read */
    guint open_level;  /* of its heading; 0 outside a phase */
    gboolean needs_status;
    gboolean under_subheading;
    PlacedMarker ending; /* counts only if the phase has no status of its own; line 0 if none */
} Parser;

static gboolean is_number(Span label)
{
    Span past_roman = span_skip_any(label, "IVX");
    return label.start < label.end && (g_ascii_isdigit(*label.start) || span_length(label) == 1 ||
                                       past_roman.start == label.end);
}

/* Moves past `open`, a word and `close`, or nowhere. */
static gboolean take_enclosed(Span *text, const char *open, const char *close)
{
    Span rest = *text;
    if (!span_take(&rest, open) || !words_take_word(&rest) || !span_take(&rest, close))
        return FALSE;
    *text = rest;
    return TRUE;
}

/* Past what may stand before the phase word: "2.", "[x]", ":rocket:", a link's or a code span's
 * opening mark. A bare number is a title's, as in "2 phase commit". */
static Span skip_lead_in(Span title)
{
    for (const char *before = NULL; title.start != before;) {
        before = title.start;
        title = words_skip_decoration(title, "*_`~]");
        Span rest = span_skip_any(title, G_CSET_DIGITS);
        if (rest.start > title.start &&
            (span_take(&rest, ".") || span_take(&rest, ")") || span_take(&rest, "\ufe0f")))
            title = span_skip_any(rest, G_CSET_DIGITS ".");
        else if (!take_enclosed(&title, ":", ":") && !take_enclosed(&title, "[", "]"))
            span_take(&title, "[");
    }
    return title;
}

static Span take_label(Span text)
{
    Span rest = text;
    if (rest.start < rest.end && g_ascii_isdigit(*rest.start)) {
        while (rest.start < rest.end &&
               (g_ascii_isalnum(*rest.start) || (*rest.start == '.' && rest.start + 1 < rest.end &&
                                                 g_ascii_isdigit(rest.start[1]))))
            rest.start++;
    } else {
        words_take_word(&rest);
    }
    return (Span){text.start, rest.start};
}

static HeadingKind read_heading(Span title, Span *label)
{
    Span rest = skip_lead_in(title);
    const char *word = rest.start;
    if (!words_take_phase(&rest))
        return HEADING_OTHER;
    gboolean exact = word == title.start && span_starts_with(title, "Phase");
    Span after = words_skip_decoration(rest, "*_");
    *label = take_label(after);
    /* Chinese needs no space before the number. */
    gboolean apart = (guchar)*word >= 0x80 || rest.start == rest.end ||
                     (after.start > rest.start && after.start[-1] != '_');
    if (apart && is_number(*label))
        return HEADING_NUMBERED;
    if (apart)
        return exact ? HEADING_NAMED : HEADING_LOOSE;
    Span number = words_skip_decoration(rest, "-_#.");
    gboolean broken =
        *rest.start == ':' || (number.start < number.end && g_ascii_isdigit(*number.start));
    /* "`phase: 2`" may be a heading about something else. */
    broken &= word == words_skip_decoration(title, "*_").start;
    return broken ? HEADING_BROKEN : HEADING_OTHER;
}

static PlacedMarker place(const MarkdownLine *line, Marker marker, guint depth)
{
    marker.word = markdown_locate(line, marker.word);
    return (PlacedMarker){marker, line->number, depth};
}

static void add_marker(Parser *parser, PlacedMarker placed)
{
    g_array_append_val(parser->phases->markers, placed);
    parser->phase.marker_count++;
    if (placed.depth <= OWN_DEPTH)
        parser->ending.line = 0;
}

static void settle_state(Phase *phase, const PlacedMarker *markers)
{
    gboolean in_progress = FALSE;
    for (guint i = 0; i < phase->marker_count; i++) {
        const Marker *marker = &markers[i].marker;
        in_progress |= marker->state == STATE_IN_PROGRESS;
        if (!phase->doubt && (marker->doubt || marker->state != markers[0].marker.state)) {
            phase->doubt = marker->doubt ? marker->doubt : DOUBT_DISAGREEMENT;
            phase->doubt_line = markers[i].line;
        }
    }
    if (in_progress)
        phase->state = STATE_IN_PROGRESS;
    else if (!phase->doubt)
        phase->state = markers[0].marker.state;
}

static void close_phase(Parser *parser, const char *end)
{
    Phase *phase = &parser->phase;
    guint level = parser->open_level;
    parser->open_level = 0;
    if (level && parser->ending.line) { /* first, as in the text */
        g_array_insert_val(parser->phases->markers, phase->first_marker, parser->ending);
        phase->marker_count++;
    }
    if (!level || (parser->needs_status && phase->marker_count == 0))
        return;
    phase->section.end = end;
    if (phase->marker_count > 0) {
        settle_state(phase,
                     &g_array_index(parser->phases->markers, PlacedMarker, phase->first_marker));
    } else {
        phase->doubt = DOUBT_NO_STATUS;
        phase->doubt_line = phase->line;
    }
    parser->levels_seen |= 1U << level;
    parser->phases->count[phase->state]++;
    parser->phases->doubts += phase->doubt != DOUBT_NONE;
    g_array_append_val(parser->phases->list, *phase);
}

static void open_phase(Parser *parser, const MarkdownLine *line, HeadingKind kind, Span label)
{
    parser->phase = (Phase){
        .section.start = line->raw.start,
        .heading = markdown_locate(line, line->title),
        .label = markdown_locate(line, label),
        .line = line->number,
        .level = line->level,
        .first_marker = parser->phases->markers->len,
    };
    parser->open_level = line->level;
    parser->needs_status = kind == HEADING_LOOSE || line->level != parser->level;
    parser->under_subheading = FALSE;
    parser->ending.line = 0;

    Marker marker;
    Span title = {label.end, line->title.end};
    for (Span rest = line->title; marker_next_in_heading(&rest, &marker);)
        add_marker(parser, place(line, marker, 0));
    if (parser->phase.marker_count == 0 && marker_ending_heading(title, &marker))
        parser->ending = place(line, marker, 0);
}

static void note_broken(Phases *phases, guint line, const char *cause)
{
    if (phases->broken_line)
        return;
    phases->broken_line = line;
    phases->broken_cause = cause;
}

static void read_body(Parser *parser, const MarkdownLine *line, Span text)
{
    gboolean open_box = span_starts_with(text, "[ ]");
    gboolean checked_box = span_starts_with(text, "[x]") || span_starts_with(text, "[X]");
    parser->phases->checked_boxes += checked_box != FALSE;
    if (!parser->open_level)
        return;
    parser->phase.open_boxes += open_box != FALSE;
    Marker marker;
    guint depth = parser->under_subheading ? DEPTH_UNDER_SUBHEADING : 1 + line->indent;
    if (marker_in_body(text, &marker))
        add_marker(parser, place(line, marker, depth));
}

static void read_heading_line(Parser *parser, const MarkdownLine *line)
{
    Span label = {0};
    HeadingKind kind = read_heading(line->title, &label);
    gboolean usual = line->level == USUAL_LEVEL;
    if (kind == HEADING_BROKEN && usual)
        note_broken(parser->phases, line->number,
                    "this heading is almost a phase; write it as '### Phase 2: Title'");
    if (kind == HEADING_NUMBERED)
        parser->levels_seen |= 1U << line->level;

    gboolean is_phase = kind == HEADING_NUMBERED || (usual && kind > HEADING_NUMBERED);
    is_phase &= line->level == parser->level || (parser->level == USUAL_LEVEL && line->level == 2);
    if (is_phase || line->level <= parser->open_level)
        close_phase(parser, line->raw.start);
    if (is_phase) {
        open_phase(parser, line, kind, label);
    } else if (parser->open_level) {
        read_body(parser, line, line->title); /* "#### Status: complete" */
        parser->under_subheading = TRUE;
    }
}

static Phases *parse_at_level(Span text, guint level, guint *levels_seen)
{
    Phases *phases = g_new0(Phases, 1);
    phases->list = g_array_new(FALSE, FALSE, sizeof(Phase));
    phases->markers = g_array_new(FALSE, FALSE, sizeof(PlacedMarker));
    Parser parser = {.phases = phases, .level = level};
    g_auto(Markdown) markdown = markdown_open(text);
    for (MarkdownLine line; markdown_next(&markdown, &line);) {
        if (line.level)
            read_heading_line(&parser, &line);
        else
            read_body(&parser, &line, markdown_item_text(line.visible));
    }
    close_phase(&parser, text.end);
    if (markdown.fence_line)
        note_broken(phases, markdown.fence_line, "this code fence is never closed; close it");
    *levels_seen = parser.levels_seen;
    return phases;
}

Phases *phases_parse(Span text)
{
    guint seen = 0;
    Phases *phases = parse_at_level(text, USUAL_LEVEL, &seen);
    if (seen & 1U << USUAL_LEVEL || !(seen & (1U << 2 | 1U << 4)))
        return phases;
    phases_free(phases);
    return parse_at_level(text, seen & 1U << 2 ? 2 : 4, &seen);
}

void phases_free(Phases *phases)
{
    g_array_unref(phases->list);
    g_array_unref(phases->markers);
    g_free(phases);
}

const Phase *phases_first(const Phases *phases, State state, guint from)
{
    for (guint i = from; i < phases_total(phases); i++)
        if (phases_at(phases, i)->state == state)
            return phases_at(phases, i);
    return NULL;
}

const Phase *phases_current(const Phases *phases)
{
    const Phase *active = phases_first(phases, STATE_IN_PROGRESS, 0);
    return active ? active : phases_first(phases, STATE_PENDING, 0);
}

gboolean phases_well_formed(const Phases *phases)
{
    return phases_total(phases) > 0 && !phases->broken_line && phases->doubts == 0;
}

gboolean phases_all_complete(const Phases *phases)
{
    return phases_well_formed(phases) && phases->count[STATE_COMPLETE] == phases_total(phases);
}

char *phases_number(const Phases *phases, const Phase *phase)
{
    if (is_number(phase->label) && span_length(phase->label) <= NUMBER_BYTES)
        return g_strdup_printf("Phase %.*s", (int)span_length(phase->label), phase->label.start);
    return g_strdup_printf("Phase %td", phase - phases_at(phases, 0) + 1);
}

char *phase_heading(const Phase *phase)
{
    return span_printable(phase->heading, ' ', HEADING_CHARS);
}

GPtrArray *phases_problems(const Phases *phases, const char *path)
{
    static const char *const causes[] = {
        [DOUBT_NO_STATUS] = "has no status; add a line such as '- **Status:** pending'",
        [DOUBT_UNKNOWN_WORD] = "has an unknown status; use pending, in_progress or complete",
        [DOUBT_QUALIFIED] = "has more words after its status; put a note in (parentheses)",
        [DOUBT_DISAGREEMENT] = "has statuses that disagree; keep one",
    };
    GPtrArray *problems = g_ptr_array_new_with_free_func(g_free);
    if (phases->broken_line)
        g_ptr_array_add(problems, g_strdup_printf("%s:%u: %s.", path, phases->broken_line,
                                                  phases->broken_cause));
    guint shown = 0;
    for (guint i = 0; shown < MIN(phases->doubts, PROBLEMS_SHOWN); i++) {
        const Phase *phase = phases_at(phases, i);
        if (!phase->doubt)
            continue;
        g_autofree char *number = phases_number(phases, phase);
        g_ptr_array_add(problems, g_strdup_printf("%s:%u: %s %s.", path, phase->doubt_line, number,
                                                  causes[phase->doubt]));
        shown++;
    }
    if (shown < phases->doubts)
        g_ptr_array_add(problems, g_strdup_printf("%s: %u more phases are in doubt.", path,
                                                  phases->doubts - shown));
    return problems;
}
