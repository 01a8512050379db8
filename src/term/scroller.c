#include "term/scroller.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <string.h>

#include "term/sideways_scroll.h"

// Last, since it makes a macro of every capability's name.
#include <term.h>
#undef columns

static void shift_window_row(WINDOW *window, int y, int columns, chtype blank) {
    for (int i = 0; i < abs(columns); i++) {
        if (columns < 0) {
            mvwdelch(window, y, 0);
        }
        mvwinsch(window, y, columns < 0 ? COLS - 1 : 0, blank);
    }
}

static void send_refresh(const Scroller *scroller) {
    doupdate();
    shortener_pass(scroller->shortener, curses_output_take(scroller->output), NULL, NULL);
}

void scroller_slide_row(const Scroller *scroller, int y, int columns) {
    shortener_slide_row(scroller->shortener, y, columns);
    // A terminal that erases in its own background leaves cells that match nothing wanted.
    const bool erases_in_base = back_color_erase || scroller->has_own_background;
    const chtype blank = erases_in_base ? ' ' : ' ' | A_BLINK;
    shift_window_row(curscr, y, columns, blank);
}

// Towards the end for a positive distance. What is uncovered matches nothing wanted.
static void shift_glyphs(Glyph *glyphs, int count, int distance) {
    const int kept = count - abs(distance);
    memmove(glyphs + int_max(distance, 0), glyphs + int_max(-distance, 0),
            (size_t)kept * sizeof *glyphs);
    Glyph *uncovered = glyphs + (distance < 0 ? kept : 0);
    for (int i = 0; i < abs(distance); i++) {
        uncovered[i] = (Glyph){.character = '\n'};
    }
}

static void slide_picture(const Scroller *scroller, Area picture, int columns) {
    Canvas *shown = scroller->shown;
    for (int y = picture.top; y < picture.top + picture.rows; y++) {
        Glyph *row = canvas_at(shown, (Point){0, y});
        if (sideways_scroll_can_cut(row, shown->columns)) {
            scroller_slide_row(scroller, y, columns);
            shift_window_row(newscr, y, columns, ' ');
            shift_glyphs(row, shown->columns, columns);
        }
    }
}

// ncurses finds a scroll only among whole rows that are otherwise unchanged, so it is shown one.
static void scroll_picture(const Scroller *scroller, Area picture, int rows) {
    Canvas *shown = scroller->shown;
    scrollok(newscr, true);
    wsetscrreg(newscr, picture.top, picture.top + picture.rows - 1);
    wscrl(newscr, -rows);
    wsetscrreg(newscr, 0, shown->rows - 1);
    scrollok(newscr, false);
    send_refresh(scroller);
    shift_glyphs(canvas_at(shown, (Point){0, picture.top}), picture.rows * shown->columns,
                 rows * shown->columns);
}

void scroller_move_picture(const Scroller *scroller, const Canvas *canvas) {
    const Area picture = canvas->picture;
    const Point shift = point_subtract(scroller->shown->picture_scroll, canvas->picture_scroll);
    if (memcmp(&picture, &scroller->shown->picture, sizeof picture) != 0 ||
        abs(shift.x) > picture.columns / 2 || abs(shift.y) > picture.rows / 2) {
        return;
    }
    const bool slides = shift.x != 0 && parm_dch != NULL && parm_ich != NULL;
    if (slides) {
        slide_picture(scroller, picture, shift.x);
    }
    if (slides && shift.y != 0) {
        send_refresh(scroller); // Only then does ncurses know the rows again.
    }
    if (shift.y != 0) {
        scroll_picture(scroller, picture, shift.y);
    }
}
