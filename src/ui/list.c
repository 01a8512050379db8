#include "underheel/ui/list.h"

#include "underheel/ui/menu.h"
#include "underheel/ui/session_state.h"
#include "underheel/view/lettering.h"

enum {
    FEWEST_ROWS = 3,
    MARKER_COLUMNS = 2,
};

void list_add_hints(Buffer *text, const char *const hints[VIEW_COUNT]) {
    if (text_is(text_of(hints[VIEW_TOP]), hints[VIEW_SIDE])) {
        buffer_add_string(text, hints[VIEW_TOP]);
    } else {
        buffer_format(text, "Corridors: %s\nShafts: %s", hints[VIEW_TOP], hints[VIEW_SIDE]);
    }
}

static bool is_page(const List *list) {
    return list->detail_rows == 0;
}

void list_input(Session *session, Keystroke stroke) {
    OpenScreen *screen = screen_in_front(session);
    const List *list = screen_of(screen->id)->list;
    const int count = list->count(session);
    const int page = screen->page_rows > 0 ? screen->page_rows : SCREEN_ROWS / 2;
    const MenuKey key = menu_key(stroke);
    if (key == MENU_BACK ||
        (is_page(list) && (key == MENU_CHOOSE || stroke.action == ACTION_HELP))) {
        screen_close(session);
    } else if (is_page(list)) {
        stroke.press = PRESS_REPEATED; // A page never wraps round.
        menu_move(&screen->scroll, count, page, stroke);
    } else if (key != MENU_CHOOSE) {
        menu_move(&screen->selected, count, page, stroke);
    } else if (list->choose != NULL && count > 0) {
        list->choose(session, screen->selected);
    }
}

static void draw_row(Session *session, const List *list, int index, Canvas *canvas, Area line) {
    ListRow row = {0};
    list->row(session, index, &row);
    const bool selected = !is_page(list) && index == screen_in_front(session)->selected;
    const Pen label_pen = palette_ink(&session->look, selected ? INK_SELECTED : row.ink);
    const Pen value_pen = palette_ink(&session->look, selected ? INK_SELECTED : INK_TEXT);
    const int right = line.left + line.columns;
    Point at = {line.left, line.top};
    if (!is_page(list)) {
        lettering_put(canvas, at, selected ? ">" : "", palette_ink(&session->look, INK_HEADING));
        at.x += MARKER_COLUMNS;
    }
    if (row.sprite.halves[0].character != 0) {
        at.x = sprite_put(canvas, at, row.sprite) + 1;
    }
    canvas_fill(canvas, (Area){at.x, at.y, int_max(right - at.x, 0), 1}, (Glyph){' ', value_pen});
    const int label_end =
        lettering_put_clipped(canvas, at, right - at.x, row.label.text, label_pen);
    at.x = int_max(at.x + list->label_columns, label_end + 1);
    lettering_put_clipped(canvas, at, right - at.x, row.value.text, value_pen);
}

static void draw_rows(Session *session, const List *list, Canvas *canvas, Area area) {
    OpenScreen *screen = screen_in_front(session);
    const int count = list->count(session);
    if (!is_page(list)) {
        screen->scroll =
            int_clamp(screen->scroll, screen->selected - area.rows + 1, screen->selected);
    }
    screen->scroll = int_clamp(screen->scroll, 0, int_max(count - area.rows, 0));
    screen->page_rows = area.rows;
    for (int i = 0; i < area.rows && screen->scroll + i < count; i++) {
        draw_row(session, list, screen->scroll + i, canvas,
                 (Area){area.left, area.top + i, area.columns, 1});
    }

    // The frame's right side says where there is more.
    const Pen pen = palette_ink(&session->look, INK_HEADING);
    const int side = area.left + area.columns + 1;
    if (screen->scroll > 0) {
        lettering_put(canvas, (Point){side, area.top}, session->look.ascii ? "^" : "▲", pen);
    }
    if (screen->scroll + area.rows < count) {
        lettering_put(canvas, (Point){side, area.top + area.rows - 1},
                      session->look.ascii ? "v" : "▼", pen);
    }
}

static void draw_detail(Session *session, const List *list, Canvas *canvas, Area area) {
    const Look *look = &session->look;
    canvas_fill(canvas, (Area){area.left, area.top - 1, area.columns, 1},
                (Glyph){look->ascii ? U'-' : U'─', palette_ink(look, INK_FRAME)});
    if (session->notice[0] != '\0') {
        lettering_put_wrapped(canvas, area, session->notice, palette_ink(look, INK_WARNING));
    } else if (list->count(session) > 0) {
        Buffer text = {0};
        buffer_add_string(&text, "");
        list->detail(session, screen_in_front(session)->selected, &text);
        lettering_put_wrapped(canvas, area, text.bytes, palette_ink(look, INK_TEXT));
        buffer_free(&text);
    }
}

void list_draw_as(Session *session, const List *list, Canvas *canvas) {
    const Look *look = &session->look;
    const int count = list->count(session);
    const int heading_rows = list->heading != NULL ? 1 : 0;
    const int room = canvas->rows - HINT_ROWS - PANEL_FRAME_ROWS - heading_rows;
    const int detail_rows = int_clamp(room - FEWEST_ROWS - 1, 0, list->detail_rows);
    const int lower_rows = detail_rows > 0 ? detail_rows + 1 : 0;
    const int rows = int_max(heading_rows + int_max(count, FEWEST_ROWS) + lower_rows +
                                 PANEL_FRAME_ROWS + HINT_ROWS,
                             list->fills_screen ? SCREEN_ROWS : 0);

    Area frame = area_centred(canvas_area(canvas), SCREEN_COLUMNS, rows);
    frame.rows -= HINT_ROWS;
    Area inside = lettering_put_panel(canvas, frame, list->title, look);
    if (count == 0 && list->empty != NULL) {
        lettering_put_wrapped(canvas, inside, list->empty, palette_ink(look, INK_TEXT));
    } else if (list->heading != NULL) {
        lettering_put_clipped(canvas, (Point){inside.left + MARKER_COLUMNS, inside.top},
                              inside.columns - MARKER_COLUMNS, list->heading,
                              palette_ink(look, INK_FAINT));
    }
    inside.top += heading_rows;
    inside.rows = int_max(inside.rows - heading_rows - lower_rows, 0);
    draw_rows(session, list, canvas, inside);
    if (detail_rows > 0) {
        draw_detail(session, list, canvas,
                    (Area){inside.left, inside.top + inside.rows + 1, inside.columns, detail_rows});
    }
    menu_draw_hints(session, canvas, frame, list->hints);
}

void list_draw(Session *session, Canvas *canvas) {
    list_draw_as(session, screen_of(screen_in_front(session)->id)->list, canvas);
}
