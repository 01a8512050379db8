#include "underheel/term/painter.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "underheel/base/memory.h"
#include "underheel/io/file.h"
#include "underheel/term/pen_filter.h"
#include "underheel/term/sequences.h"
#include "underheel/term/slide.h"
#include "underheel/term/spacing_marks.h"
#include "underheel/view/cluster.h"

// Last, since it makes a macro of every capability's name.
#include <term.h>
#undef columns

#define FALLBACK_TYPE "xterm-256color"

struct Painter {
    SCREEN *screen;
    // ncurses writes here, so that a frame can go out in one piece, and never blocks.
    FILE *sink;
    Buffer unfiltered;
    PenFilter filter;
    Canvas shown;
    Canvas halfway; // Between sliding sideways and scrolling.
    bool unicode;
    int colour_count;
};

static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value != NULL ? value : "";
}

static void add_capability(Buffer *bytes, const char *name) {
    const char *value = capability(name);
    buffer_add(bytes, (Text){value, strcspn(value, "$")}); // Less any padding, as in "$<2>".
}

static void take_output(Painter *painter) {
    const int sink = fileno(painter->sink);
    const off_t length = lseek(sink, 0, SEEK_CUR);
    if (length > 0) {
        char *room = buffer_reserve(&painter->unfiltered, (size_t)length);
        const ssize_t got = pread(sink, room, (size_t)length, 0);
        buffer_commit(&painter->unfiltered, got > 0 ? (size_t)got : 0);
        lseek(sink, 0, SEEK_SET);
    }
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

// Asked beforehand, because newterm leaks when it fails.
static bool is_known_type(const char *type, int descriptor) {
    int cause = 0;
    if (type == NULL || setupterm(type, descriptor, &cause) != OK) {
        return false;
    }
    del_curterm(cur_term);
    return true;
}

static bool open_screen(Painter *painter, const char *type, Problem *problem) {
    painter->sink = fdopen(memfd_create("frame", MFD_CLOEXEC), "w+");
    if (painter->sink == NULL) {
        return file_problem(problem, "the screen", "set it up");
    }
    // The canvas gives the size, whatever LINES and COLUMNS say.
    use_env(false);
    use_tioctl(true);
    const bool known = is_known_type(type, fileno(painter->sink));
    painter->screen = newterm(known ? type : FALLBACK_TYPE, painter->sink, painter->sink);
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
    painter->unicode = options.unicode && setlocale(LC_CTYPE, "C.UTF-8") != NULL;
    if (!open_screen(painter, options.terminal_type, problem)) {
        painter_free(painter);
        return NULL;
    }
    painter->colour_count = options.colour ? start_colours() : 0;
    repeat_char = NULL; // Many terminals that call themselves xterm lack it.
    typeahead(-1);
    idlok(stdscr, true);
    idcok(stdscr, true);

    // What ncurses sends to set up is painter_add_opening's to send, as often as it is needed.
    // Until it has been left once, ncurses writes at every move of the cursor.
    endwin();
    doupdate();
    lseek(fileno(painter->sink), 0, SEEK_SET);
    return painter;
}

void painter_free(Painter *painter) {
    if (painter->screen != NULL) {
        set_term(painter->screen);
        endwin();
        delscreen(painter->screen);
    }
    if (painter->sink != NULL) {
        (void)fclose(painter->sink);
    }
    buffer_free(&painter->unfiltered);
    canvas_free(&painter->shown);
    canvas_free(&painter->halfway);
    free(painter);
}

bool painter_has_colour(const Painter *painter) {
    return painter->colour_count > 0;
}

void painter_add_opening(const Painter *painter, Buffer *bytes) {
    set_term(painter->screen);
    add_capability(bytes, "smcup");
    add_capability(bytes, "civis");
}

void painter_add_closing(const Painter *painter, Buffer *bytes) {
    set_term(painter->screen);
    add_capability(bytes, "sgr0");
    // Without an alternate screen, the prompt goes below the picture.
    buffer_add_string(bytes, "\033[r\033[999H\r\n");
    add_capability(bytes, "rmcup");
    add_capability(bytes, "cnorm"); // Last, since rmcup may bring back a cursor saved while hidden.
}

static void put_glyph(const Painter *painter, Point at, Glyph glyph) {
    const FittedPen pen = colours_fit(glyph.pen, painter->colour_count);
    const bool is_plain = pen.ink == COLOUR_TERMINALS_OWN && pen.paper == COLOUR_TERMINALS_OWN;
    int pair = is_plain ? 0 : int_max(alloc_pair(pen.ink, pen.paper), 0);
    const attr_t attributes = ((pen.styles & STYLE_BOLD) != 0 ? A_BOLD : 0) |
                              ((pen.styles & STYLE_REVERSE) != 0 ? A_REVERSE : 0) |
                              ((pen.styles & STYLE_DIM) != 0 ? A_DIM : 0);
    const bool can_show = painter->unicode || glyph.character < LAST_ASCII;
    uint32_t characters[CLUSTER_MAX_CHARACTERS + 1] = {0};
    cluster_characters(can_show ? glyph.character : '?', characters);
    cchar_t cell;
    setcchar(&cell, (const wchar_t *)characters, attributes, 0, &pair);
    mvadd_wch(at.y, at.x, &cell);
}

static bool hand_over_row(Painter *painter, const Canvas *canvas, int y) {
    const Glyph *wanted = canvas_at(canvas, (Point){0, y});
    Glyph *shown = canvas_at(&painter->shown, (Point){0, y});
    const size_t row_bytes = (size_t)canvas->columns * sizeof *wanted;
    if (memcmp(wanted, shown, row_bytes) == 0) {
        return false;
    }
    for (int x = 0; x < canvas->columns; x++) {
        if (wanted[x].character != 0 && memcmp(&wanted[x], &shown[x], sizeof *wanted) != 0) {
            put_glyph(painter, (Point){x, y}, wanted[x]);
        }
    }
    if (spacing_marks_in_row(shown, canvas->columns) ||
        spacing_marks_in_row(wanted, canvas->columns)) {
        wredrawln(stdscr, y, 1);
    }
    memcpy(shown, wanted, row_bytes);
    return true;
}

static void update(Painter *painter, const Canvas *canvas, bool changed) {
    for (int y = 0; y < canvas->rows; y++) {
        changed = hand_over_row(painter, canvas, y) || changed;
    }
    if (changed || !point_equals(canvas->cursor, painter->shown.cursor)) {
        painter->shown.cursor = canvas->cursor;
        move(canvas->cursor.y, canvas->cursor.x);
        refresh();
        take_output(painter);
    }
}

// Moves the row on the terminal, and in curscr, which is ncurses' record of the terminal.
static void slide_row(Painter *painter, int y, int columns) {
    buffer_format(&painter->unfiltered, "\033[%dH\033[%d%c", y + 1, abs(columns),
                  columns < 0 ? 'P' : '@');
    for (int i = 0; i < abs(columns); i++) {
        (void)(columns < 0 ? mvwdelch(curscr, y, 0) : mvwinsch(curscr, y, 0, ' '));
    }
}

// After a slanting move, ncurses finds the scroll only if rows already look as they will after it.
static void slide_rows(Painter *painter, const Canvas *canvas, Point slide) {
    const Canvas *shown = &painter->shown;
    const size_t row_bytes = (size_t)canvas->columns * sizeof(Glyph);
    canvas_resize(&painter->halfway, canvas->columns, canvas->rows);
    painter->halfway.cursor = canvas->cursor;
    buffer_add_string(&painter->unfiltered, SAVE_CURSOR);
    for (int y = 0; y < canvas->rows; y++) {
        const Glyph *row = canvas_at(shown, (Point){0, y});
        if (slide_suits_row(shown, canvas, slide, y)) {
            slide_row(painter, y, slide.x);
            row = canvas_at(canvas, (Point){0, y + slide.y});
        }
        memcpy(canvas_at(&painter->halfway, (Point){0, y}), row, row_bytes);
    }
    buffer_add_string(&painter->unfiltered, RESTORE_CURSOR);
    update(painter, &painter->halfway, true);
}

void painter_paint(Painter *painter, const Canvas *canvas, Buffer *bytes) {
    set_term(painter->screen);
    buffer_clear(&painter->unfiltered);
    const bool is_new =
        canvas->columns != painter->shown.columns || canvas->rows != painter->shown.rows;
    if (is_new) {
        canvas_resize(&painter->shown, canvas->columns, canvas->rows);
        resize_term(canvas->rows, canvas->columns);
        clear();
        painter->filter = pen_filter_start(bytes);
    } else if (parm_dch != NULL && parm_ich != NULL) {
        const Point slide = slide_find(&painter->shown, canvas);
        if (slide.x != 0) {
            slide_rows(painter, canvas, slide);
        }
    }
    update(painter, canvas, is_new);
    pen_filter_pass(&painter->filter, buffer_text(&painter->unfiltered), bytes);
}

void painter_forget(Painter *painter) {
    canvas_free(&painter->shown);
}
