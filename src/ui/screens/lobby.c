// Waiting for a party to fill.

#include "ui/lobby_words.h"
#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

enum {
    ABOVE_SEATS_ROWS = 2,
    BELOW_SEATS_ROWS = 4,
    NAME_COLUMN = 3,
    NAME_COLUMNS = 17,
};

typedef struct {
    const Lobby *lobby;
} Waiting;

static void close(Screen *screen) {
    screen->ui->backend.leave_lobby(screen->ui->backend.context);
}

static void input(Screen *screen, Keystroke stroke) {
    Ui *ui = screen->ui;
    if (menu_key(stroke) == MENU_BACK && stroke.press != PRESS_REPEATED) {
        screen_close(ui);
        screen_open(ui, &screen_party);
    }
}

// Takes a row off the top.
static void put_line(const Screen *screen, Canvas *canvas, Area *area, const char *text, Ink ink) {
    if (area->rows > 0) {
        text_draw_clipped(canvas, (Point){area->left, area->top++}, area->columns, text,
                          palette_ink(screen_appearance(screen), ink));
        area->rows--;
    }
}

static void put_seat(const Screen *screen, const Lobby *lobby, int seat, Canvas *canvas,
                     Area *area) {
    const Member *member = &lobby->members[seat];
    Area name = {area->left + NAME_COLUMN, area->top, NAME_COLUMNS - 1, area->rows};
    Area hero = {name.left + NAME_COLUMNS, area->top, area->columns - NAME_COLUMN - NAME_COLUMNS,
                 area->rows};
    put_line(screen, canvas, area, phrase_of("%d", seat + 1).text, INK_FAINT);
    if (!lobby->is_taken[seat]) {
        put_line(screen, canvas, &name, "(free)", INK_FAINT);
        return;
    }
    const char *remark = seat == lobby->own_seat ? " (you)" : "";
    put_line(screen, canvas, &name, member->name, INK_HEADING);
    put_line(screen, canvas, &hero, phrase_of("%s%s", hero_types[member->hero].name, remark).text,
             INK_TEXT);
}

// The host's message and the player's news, for one who has come straight here.
static void draw_notice(const Screen *screen, Canvas *canvas, Area dialog) {
    const char *notice = screen_notice(screen);
    const int columns = int_min(text_columns_of(notice), int_min(canvas->columns, SCREEN_COLUMNS));
    if (columns > 0) {
        const int room_rows = dialog.top - PANEL_FRAME_ROWS / 2;
        const int rows = int_min(text_wrapped_rows(notice, columns), room_rows);
        text_draw_wrapped(canvas,
                          (Area){(canvas->columns - columns) / 2, room_rows - rows, columns, rows},
                          notice, palette_ink(screen_appearance(screen), INK_WARNING));
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const Lobby *lobby = ((const Waiting *)screen->state)->lobby;
    const int size = party_terms_size(&lobby->terms);
    const int missing = size - lobby->taken_count;
    const bool has_gaps = canvas->rows > ABOVE_SEATS_ROWS + size + BELOW_SEATS_ROWS + HINT_ROWS + 1;
    const Phrase title =
        phrase_of("%s party of %d", lobby->terms.is_private ? "Private" : "Open", size);
    Area area = menu_draw_dialog(screen, canvas, title.text,
                                 ABOVE_SEATS_ROWS + size + BELOW_SEATS_ROWS - (has_gaps ? 0 : 2),
                                 "esc leave");
    draw_notice(screen, canvas, area);
    put_line(screen, canvas, &area, lobby_words_run(lobby).text, INK_TEXT);
    if (has_gaps) {
        put_line(screen, canvas, &area, "", INK_TEXT);
    }
    for (int seat = 0; seat < size; seat++) {
        put_seat(screen, lobby, seat, canvas, &area);
    }
    if (has_gaps) {
        put_line(screen, canvas, &area, "", INK_TEXT);
    }
    put_line(screen, canvas, &area, phrase_of("Waiting for %d more.", missing).text, INK_GOOD);
    put_line(screen, canvas, &area, phrase_of("The word: %s", lobby->terms.word.text).text,
             INK_KEY);
    put_line(screen, canvas, &area, "Give it under Party, or to --join.", INK_FAINT);
}

static const ScreenType screen_lobby = {
    .state_size = sizeof(Waiting), .close = close, .input = input, .draw = draw};

void lobby_screen_open(Ui *ui, const Lobby *lobby) {
    screen_switch(ui, &screen_title);
    Waiting *waiting = screen_open(ui, &screen_lobby)->state;
    waiting->lobby = lobby;
}
