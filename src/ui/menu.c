#include "ui/menu.h"

#include "ui/ui.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/key_hints.h"

bool menu_direction(Keystroke stroke, Direction *way) {
    const bool is_reserved = stroke.key == KEY_CODE_ENTER || stroke.key == KEY_CODE_ESCAPE;
    return key_arrow_direction(stroke.key, way) ||
           (!is_reserved && action_direction(stroke.action, way));
}

static Point offset_of(Keystroke stroke) {
    Direction way;
    return menu_direction(stroke, &way) ? direction_offset(way, 1) : (Point){0};
}

MenuKey menu_key(Keystroke stroke) {
    Direction way;
    if (menu_direction(stroke, &way)) {
        return MENU_MOVE;
    }
    if (stroke.key == KEY_CODE_ENTER || stroke.key == KEY_CODE_ESCAPE) {
        return stroke.key == KEY_CODE_ENTER ? MENU_CHOOSE : MENU_BACK;
    }
    switch (stroke.action) {
    case ACTION_JUMP:
    case ACTION_ACT:
        return MENU_CHOOSE;
    case ACTION_PAUSE:
    case ACTION_QUIT:
        return MENU_BACK;
    default:
        return MENU_NONE;
    }
}

int menu_across(Keystroke stroke) {
    return offset_of(stroke).x;
}

static int rows_moved(Keystroke stroke, int count, int page) {
    switch (stroke.key) {
    case KEY_CODE_HOME:
        return -count;
    case KEY_CODE_END:
        return count;
    case KEY_CODE_PAGE_UP:
        return -page;
    case KEY_CODE_PAGE_DOWN:
        return page;
    default:
        return offset_of(stroke).y;
    }
}

bool menu_move(int *row, int count, int page, Keystroke stroke) {
    const int rows = rows_moved(stroke, count, page);
    if (rows == 0 || count == 0) {
        return false;
    }
    // A held key stops at the end.
    const bool wraps = menu_key(stroke) != MENU_NONE && stroke.press != PRESS_REPEATED;
    *row = wraps ? int_wrap(*row + rows, count) : int_clamp(*row + rows, 0, count - 1);
    return true;
}

void menu_draw_hints(const Screen *screen, Canvas *canvas, Area above, const char *hints) {
    enum { KEPT_HINTS = 2 }; // The way on, and the way back.
    Area row = {above.left, above.top + above.rows, above.columns, HINT_ROWS};
    const Phrase fitted = key_hints_fit(hints, KEPT_HINTS, row.columns);
    canvas_fill(canvas, row, (Glyph){.character = ' '});
    row = area_centred(row, text_columns_of(fitted.text), HINT_ROWS);
    key_hints_draw(canvas, screen_appearance(screen), row, fitted.text, KEPT_HINTS);
}

Area menu_draw_dialog(const Screen *screen, Canvas *canvas, const char *title, int rows,
                      const char *hints) {
    enum { DIALOG_COLUMNS = 52 };
    const Area frame = area_centred(canvas_area(canvas), DIALOG_COLUMNS, rows + PANEL_FRAME_ROWS);
    menu_draw_hints(screen, canvas, frame, hints);
    const Area inside = text_draw_panel(canvas, frame, title, screen_appearance(screen));
    canvas_place_cursor(canvas, (Point){inside.left, inside.top});
    return inside;
}

Menu menu_of(const Screen *screen, const MenuItem items[], int count) {
    Menu menu = {0};
    for (int i = 0; i < int_min(count, MENU_MAX_ITEMS); i++) {
        if (items[i].is_offered == NULL || items[i].is_offered(screen)) {
            menu.items[menu.count++] = &items[i];
        }
    }
    return menu;
}

void menu_input(Screen *screen, const Menu *menu, Keystroke stroke) {
    int *selected = &screen->selected;
    const int beside = *selected + menu_across(stroke) * screen->page_rows;
    *selected = beside >= 0 && beside < menu->count ? beside : *selected;
    if (menu_move(selected, menu->count, menu->count, stroke) || menu_key(stroke) != MENU_CHOOSE) {
        return;
    }
    const MenuItem *item = menu->items[*selected];
    if (item->choose != NULL) {
        item->choose(screen->ui);
    } else {
        screen_open(screen->ui, item->opens);
    }
}

static void draw_item(const Appearance *appearance, const char *label, bool selected,
                      Canvas *canvas, Point at) {
    const Pen pen = palette_ink(appearance, selected ? INK_SELECTED : INK_TEXT);
    canvas_fill(canvas, (Area){at.x, at.y, MENU_COLUMNS, 1}, (Glyph){' ', pen});
    at.x = text_draw(canvas, at, selected ? " > " : "   ", pen);
    text_draw(canvas, at, label, pen);
    if (selected) {
        canvas_place_cursor(canvas, at);
    }
}

void menu_draw(Screen *screen, const Menu *menu, Canvas *canvas, Area area) {
    if (area.rows <= 0) {
        return;
    }
    const int selected = screen->selected;
    const int stacks = int_clamp((menu->count + area.rows - 1) / area.rows, 1,
                                 int_max(area.columns / MENU_COLUMNS, 1));
    const int height = int_min((menu->count + stacks - 1) / stacks, area.rows);
    screen->page_rows = stacks > 1 ? height : 0;
    const int first = int_max(selected - stacks * height + 1, 0);
    const int left = area_centred(area, stacks * MENU_COLUMNS, height).left;
    for (int place = 0; place < int_min(stacks * height, menu->count); place++) {
        const Point at = {left + place / height * MENU_COLUMNS, area.top + place % height};
        draw_item(screen_appearance(screen), menu->items[first + place]->label,
                  first + place == selected, canvas, at);
    }
}
