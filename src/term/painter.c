#include "term/painter.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "term/curses_output.h"
#include "term/scroller.h"
#include "term/shortener.h"
#include "term/sideways_scroll.h"
#include "term/spacing_marks.h"
#include "underheel/base/memory.h"
#include "underheel/io/file.h"
#include "underheel/view/fallbacks.h"
#include "underheel/view/sequences.h"

// Last, since it makes a macro of every capability's name.
#include <term.h>
#undef columns

#define FALLBACK_TYPE "xterm-256color"
#define CONSOLE_TYPE "linux"
// Where the cursor is after a character of ambiguous width. On row 1 the answer would read as F3.
#define ASK_WIDTH "\033[2H▲\033[6n"

enum { COLUMN_AFTER_WIDE = 3 };

struct Painter {
    SCREEN *screen;
    CursesOutput output;
    Shortener shortener;
    bool has_picture;   // The canvas that is being painted has one, and the terminal can show it.
    bool has_met_marks; // Spacing marks, in any frame. Until then no row is searched for them.
    Canvas shown;
    const ClusterTable *clusters; // Of the canvas that is being painted.
    Canvas halfway;               // Between sliding sideways and scrolling.
    Repertoire repertoire;
    bool is_console;
    TerminalColours colours;
    ColourScheme scheme; // Of what is shown.
};

static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value != NULL ? value : "";
}

static void add_capability(Buffer *bytes, const char *name) {
    const char *value = capability(name);
    buffer_add(bytes, (Text){value, strcspn(value, "$")}); // Less any padding, as in "$<2>".
}

static bool can_insert_and_delete(void) {
    return parm_dch != NULL && parm_ich != NULL;
}

static int start_colours(void) {
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR) {
        return 0;
    }
    // With direct colour, only the first eight numbers are palette entries.
    if (COLORS > COLOURS_ALL || COLORS < COLOURS_BRIGHT) {
        return COLOURS_BASIC;
    }
    return COLORS == COLOURS_ALL ? COLOURS_ALL : COLOURS_BRIGHT;
}

// Any other than the fallback is tried beforehand, because newterm leaks when it fails.
static const char *choose_type(const char *type, int descriptor) {
    int cause = 0;
    if (type == NULL || strcmp(type, FALLBACK_TYPE) == 0 ||
        setupterm(type, descriptor, &cause) != OK) {
        return FALLBACK_TYPE;
    }
    del_curterm(cur_term);
    return type;
}

static bool open_screen(Painter *painter, const char *type, Problem *problem) {
    if (!curses_output_open(&painter->output)) {
        return file_problem(problem, "the screen", "set it up");
    }
    // The canvas gives the size, whatever LINES and COLUMNS say.
    use_env(false);
    use_tioctl(true);
    FILE *file = painter->output.file;
    painter->screen = newterm(choose_type(type, fileno(file)), file, file);
    if (painter->screen == NULL) {
        return problem_set(problem, 0, 0, "no terminal descriptions found; install ncurses-base");
    }
    if (strncmp(capability("cup"), "\033[", strlen("\033[")) != 0) {
        return problem_set(problem, 0, 0,
                           "a \"%s\" terminal cannot show the game; try TERM=xterm, or pipe in a "
                           "script such as: echo screen | underheel",
                           termname());
    }
    return true;
}

Painter *painter_create(PainterOptions options, Problem *problem) {
    Painter *painter = memory_zeroed(1, sizeof *painter);
    // Over SSH the player's own locale is often not installed.
    const bool unicode = options.unicode && setlocale(LC_CTYPE, "C.UTF-8") != NULL;
    if (!open_screen(painter, options.terminal_type, problem)) {
        painter_free(painter);
        return NULL;
    }
    painter->is_console = strncmp(termname(), CONSOLE_TYPE, strlen(CONSOLE_TYPE)) == 0;
    const Repertoire fullest = painter->is_console ? REPERTOIRE_CONSOLE : REPERTOIRE_UNICODE;
    painter->repertoire = unicode ? fullest : REPERTOIRE_ASCII;
    painter->colours =
        (TerminalColours){.count = options.colour ? start_colours() : 0, .background = RGB_UNKNOWN};
    // tmux and screen lack the last of these, and would often draw a shifted row whole.
    painter->shortener.shifts_cells = can_insert_and_delete() && back_color_erase;
    typeahead(-1);
    idlok(stdscr, true);
    idcok(stdscr, true);
    // Cells go straight to newscr, ncurses' next screen, so stdscr would be only one more copy.
    wresize(stdscr, 1, 1);

    // What ncurses sends to set up is painter_add_opening's to send, as often as it is needed.
    // Until it has been left once, ncurses writes at every move of the cursor.
    endwin();
    doupdate();
    curses_output_take(&painter->output);
    return painter;
}

void painter_free(Painter *painter) {
    if (painter->screen != NULL) {
        endwin();
        delscreen(painter->screen);
    }
    curses_output_close(&painter->output);
    canvas_free(&painter->shown);
    canvas_free(&painter->halfway);
    free(painter);
}

bool painter_has_colour(const Painter *painter) {
    return painter->colours.count > 0;
}

bool painter_shows_sprites(const Painter *painter) {
    return painter->colours.count == COLOURS_ALL && painter->repertoire == REPERTOIRE_UNICODE;
}

bool painter_suits_light_theme(const Painter *painter) {
    return colours_suit_light_theme(painter->colours);
}

void painter_take_answer(Painter *painter, Input answer) {
    if (answer.kind == INPUT_BACKGROUND_ANSWER) {
        painter->colours.background = answer.value;
    } else if (answer.kind == INPUT_SHADE_ANSWER) {
        colours_note_shade(&painter->colours, answer.colour_number, answer.value);
    } else if (answer.value == COLUMN_AFTER_WIDE && painter->repertoire == REPERTOIRE_UNICODE) {
        painter->repertoire = REPERTOIRE_UNAMBIGUOUS;
        painter_forget(painter);
    }
}

void painter_add_opening(Buffer *bytes) {
    add_capability(bytes, "smcup");
    add_capability(bytes, "civis");
}

void painter_add_closing(Buffer *bytes) {
    add_capability(bytes, "sgr0");
    // Without an alternate screen, the prompt goes below the picture.
    buffer_add_string(bytes, "\033[r\033[999H\r\n");
    buffer_add_string(bytes, SAVE_CURSOR); // On some terminals, rmcup brings back the last saved.
    add_capability(bytes, "rmcup");
    add_capability(bytes, "cnorm"); // Last, since the cursor was saved while hidden.
}

static void put_cell(Painter *painter, Point at, uint32_t cluster, FittedPen pen) {
    const FittedPen base = painter->scheme.base;
    if (cluster == ' ' && (pen.styles & STYLE_REVERSE) == 0) {
        pen = (FittedPen){base.fg, pen.bg, 0}; // So that blanks which look alike are alike.
    }
    // ncurses is slow to spell out a colour, and the shortener fills in these two.
    const int fg = pen.fg != base.fg ? pen.fg : COLOUR_TERMINALS_OWN;
    const int bg = pen.bg != base.bg ? pen.bg : COLOUR_TERMINALS_OWN;
    const bool is_plain = fg == COLOUR_TERMINALS_OWN && bg == COLOUR_TERMINALS_OWN;
    int pair = is_plain ? 0 : int_max(alloc_pair(fg, bg), 0);
    const attr_t attributes = ((pen.styles & STYLE_BOLD) != 0 ? A_BOLD : 0) |
                              ((pen.styles & STYLE_REVERSE) != 0 ? A_REVERSE : 0) |
                              ((pen.styles & STYLE_DIM) != 0 ? A_DIM : 0);
    uint32_t characters[CLUSTER_MAX_CHARACTERS + 1] = {0};
    cluster_characters(painter->clusters, cluster, characters);
    cchar_t cell;
    setcchar(&cell, (const wchar_t *)characters, attributes, 0, &pair);
    mvwadd_wchnstr(newscr, at.y, at.x, &cell,
                   1); // Unlike add_wch, it looks for no control character.
}

static void put_fallback(Painter *painter, Point at, Glyph glyph, uint32_t fallback) {
    // A low block is made solid in the colour above it, since its own may be a black shadow.
    if ((glyph.character == U'▄' || glyph.character == U'▃') && glyph.pen.bg != 0) {
        glyph.pen.fg = glyph.pen.bg;
    }
    const bool is_wall = (glyph.character == U'▒' || glyph.character == U'░') && glyph.pen.bg != 0;
    FittedPen pen = colours_fit(&painter->scheme, glyph);
    // Where blocks are too wide, a reversed blank is as solid.
    if (painter->repertoire == REPERTOIRE_UNAMBIGUOUS &&
        (is_wall || fallback_for(glyph.character, REPERTOIRE_CONSOLE) == U'█')) {
        fallback = ' ';
        pen.styles ^= STYLE_REVERSE;
    }
    put_cell(painter, at, fallback, pen);
    if (text_character_columns(glyph.character) == 2) {
        put_cell(painter, (Point){at.x + 1, at.y}, ' ', pen);
    }
}

// Their colours need no fitting. A cell of one colour goes as a blank, since many fonts leave
// gaps around a block.
static bool put_pixels(Painter *painter, Point at, Glyph glyph) {
    const Pen pen = glyph.pen;
    const bool is_half = glyph.character == U'▀' || glyph.character == U'▄';
    const bool is_solid = (glyph.character == U'█' || glyph.character == ' ') && pen.fg == pen.bg;
    if (!(is_half || is_solid) || pen.fg == 0 || pen.bg == 0 || pen.styles != 0) {
        return false;
    }
    put_cell(painter, at, is_solid ? ' ' : glyph.character, (FittedPen){pen.fg, pen.bg, 0});
    return true;
}

static void put_glyph(Painter *painter, Point at, Glyph glyph) {
    if (painter->has_picture && put_pixels(painter, at, glyph)) {
        return;
    }
    const uint32_t base = cluster_base(painter->clusters, glyph.character);
    const uint32_t fallback = fallback_for(base, painter->repertoire);
    if (fallback != base) {
        put_fallback(painter, at, (Glyph){base, glyph.pen}, fallback);
    } else {
        // The console's fonts lack marks, and those of Latin letters are of ambiguous width.
        const bool keeps_marks =
            painter->repertoire == REPERTOIRE_UNICODE ||
            (painter->repertoire == REPERTOIRE_UNAMBIGUOUS && base > LAST_ASCII);
        put_cell(painter, at, keeps_marks ? glyph.character : base,
                 colours_fit(&painter->scheme, glyph));
    }
}

// What a canvas has that the terminal does not show.
typedef struct {
    int first_row;
    int end_row;
    bool has_whole_rows; // Some must be sent whole, however little they changed.
} Changes;

static void hand_over_row(Painter *painter, const Canvas *canvas, int y, Changes *changes) {
    const Glyph *wanted = canvas_at(canvas, (Point){0, y});
    const Glyph *shown = canvas_at(&painter->shown, (Point){0, y});
    if (memcmp(wanted, shown, (size_t)canvas->columns * sizeof *wanted) == 0) {
        return;
    }
    for (int x = 0; x < canvas->columns; x++) {
        if (wanted[x].character != 0 && memcmp(&wanted[x], &shown[x], sizeof *wanted) != 0) {
            put_glyph(painter, (Point){x, y}, wanted[x]);
            painter->has_met_marks |= spacing_marks_in_row(painter->clusters, &wanted[x], 1);
        }
    }
    if (painter->has_met_marks &&
        (spacing_marks_in_row(painter->clusters, shown, canvas->columns) ||
         spacing_marks_in_row(painter->clusters, wanted, canvas->columns))) {
        wredrawln(newscr, y, 1);
        changes->has_whole_rows = true;
    }
    changes->first_row = int_min(changes->first_row, y);
    changes->end_row = y + 1;
}

// `is_in_step` if the terminal shows `painter->shown`, and ncurses has nothing else to send.
static void update(Painter *painter, const Canvas *canvas, bool is_in_step) {
    Canvas *shown = &painter->shown;
    Changes changes = {.first_row = canvas->rows};
    for (int y = 0; y < canvas->rows; y++) {
        hand_over_row(painter, canvas, y, &changes);
    }
    if (is_in_step && changes.end_row == 0) {
        return;
    }
    doupdate();
    const bool knows_gaps = is_in_step && !changes.has_whole_rows;
    shortener_pass(&painter->shortener, curses_output_take(&painter->output),
                   knows_gaps ? shown : NULL, knows_gaps ? canvas : NULL);
    const Point first = {0, changes.first_row};
    const int count = int_max(changes.end_row - first.y, 0) * canvas->columns;
    memcpy(canvas_at(shown, first), canvas_at(canvas, first), (size_t)count * sizeof(Glyph));
}

static Scroller scroller_of(Painter *painter) {
    return (Scroller){.shown = &painter->shown,
                      .output = &painter->output,
                      .shortener = &painter->shortener,
                      .has_own_background = painter->scheme.base.bg == COLOUR_TERMINALS_OWN};
}

// After a slanting move, ncurses finds the scroll only if rows already look as they will after it.
static void slide_rows(Painter *painter, const Canvas *canvas, Point slide) {
    const Canvas *shown = &painter->shown;
    const size_t row_bytes = (size_t)canvas->columns * sizeof(Glyph);
    const Scroller scroller = scroller_of(painter);
    canvas_resize(&painter->halfway, canvas->columns, canvas->rows);
    for (int y = 0; y < canvas->rows; y++) {
        const Glyph *row = canvas_at(shown, (Point){0, y});
        if (sideways_scroll_suits_row(shown, canvas, slide, y)) {
            scroller_slide_row(&scroller, y, slide.x);
            row = canvas_at(canvas, (Point){0, y + slide.y});
        }
        memcpy(canvas_at(&painter->halfway, (Point){0, y}), row, row_bytes);
    }
    update(painter, &painter->halfway, false);
}

// The console answers none of them, and older ones would show them as text.
static void add_queries(const Painter *painter, const Canvas *canvas, Buffer *bytes) {
    const int count = painter->is_console ? 0 : painter->colours.count;
    const bool sends_unicode = painter->repertoire == REPERTOIRE_UNICODE && !canvas->is_ascii;
    colours_add_queries(count, bytes);
    buffer_add_string(bytes, sends_unicode ? ASK_WIDTH : "");
}

// Where it has to clear the screen with blanks, ncurses trusts its record of the cursor.
static void reset_cursor_record(Painter *painter) {
    leaveok(newscr, false);
    wmove(newscr, 0, 0);
    doupdate();
    curses_output_take(&painter->output);
    leaveok(newscr, true); // The shortener places it.
}

static void start_afresh(Painter *painter, const Canvas *canvas, ColourScheme scheme,
                         Buffer *bytes) {
    reset_cursor_record(painter);
    painter->scheme = scheme;
    if (scheme.count > 0) {
        // ncurses loses track of the pairs that it has if the default pair changes among them.
        reset_color_pairs();
        // Told of the colours, it draws blanks where the terminal would erase in its own.
        const FittedPen erased = back_color_erase ? PEN_AFTER_RESET : scheme.base;
        assume_default_colors(erased.fg, erased.bg);
    }
    canvas_resize(&painter->shown, canvas->columns, canvas->rows);
    painter->shown.is_ascii = canvas->is_ascii;
    // ncurses finds scrolls by hashes of its rows, which a clear leaves stale and a resize drops.
    resize_term(2, 2);
    resize_term(canvas->rows, canvas->columns);
    wclear(newscr);
    add_queries(painter, canvas, bytes);
    const Point size = {canvas->columns, canvas->rows};
    shortener_reset(&painter->shortener, curses_reader_start(size, auto_right_margin), scheme.base);
}

void painter_paint(Painter *painter, const Canvas *canvas, Buffer *bytes) {
    shortener_begin_frame(&painter->shortener, canvas, bytes);
    painter->clusters = canvas->clusters;
    const ColourScheme scheme = colours_choose(painter->colours, canvas->is_light);
    const Canvas *shown = &painter->shown;
    const bool has_picture = canvas->picture.rows > 0 && painter_shows_sprites(painter);
    const bool is_new = canvas->columns != shown->columns || canvas->rows != shown->rows ||
                        canvas->is_ascii != shown->is_ascii ||
                        !colours_match(&scheme, &painter->scheme);
    if (is_new) {
        start_afresh(painter, canvas, scheme, bytes);
    } else if (has_picture) {
        const Scroller scroller = scroller_of(painter);
        scroller_move_picture(&scroller, canvas);
    } else if (can_insert_and_delete()) {
        const Point slide = sideways_scroll_find(&painter->shown, canvas);
        if (slide.x != 0) {
            slide_rows(painter, canvas, slide);
        }
    }
    painter->has_picture = has_picture;
    painter->shown.picture = canvas->picture;
    painter->shown.picture_scroll = canvas->picture_scroll;
    update(painter, canvas, !is_new);
    shortener_end_frame(&painter->shortener);
    if (is_new) {
        buffer_free(&painter->output.bytes); // Few later frames need as much.
    }
}

void painter_forget(Painter *painter) {
    canvas_free(&painter->shown);
}
