#include "ui/list.h"

#include "ui/menu.h"
#include "ui/ui.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/layout.h"

enum {
    FEWEST_ROWS = 3,
    MARKER_COLUMNS = 2,
    PORTRAIT_COLUMNS = 12,
    MOST_ROWS_MEASURED = 100, // A list of runs can have thousands.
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

void list_input(Screen *screen, Keystroke stroke) {
    const List *list = screen->type->list;
    const int count = list->count(screen);
    const int page = screen->page_rows > 0 ? screen->page_rows : SCREEN_ROWS / 2;
    const MenuKey key = menu_key(stroke);
    if (key == MENU_BACK ||
        (is_page(list) && (key == MENU_CHOOSE || stroke.action == ACTION_HELP))) {
        screen_close(screen->ui);
    } else if (is_page(list)) {
        stroke.press = PRESS_REPEATED; // A page never wraps round.
        menu_move(&screen->scroll, count, page, stroke);
    } else if (key != MENU_CHOOSE) {
        menu_move(&screen->selected, count, page, stroke);
    } else if (list->choose != NULL && count > 0) {
        list->choose(screen, screen->selected);
    }
}

static ListRow read_row(const Screen *screen, const List *list, int index) {
    ListRow row = {0};
    list->row(screen, index, &row);
    return row;
}

// Returns the column after it.
static int put_shortened(Canvas *canvas, Point at, int right, const char *text, Pen pen) {
    static const char more[] = "...";
    if (text_columns_of(text) <= right - at.x) {
        return text_draw(canvas, at, text, pen);
    }
    const int end = text_draw_words(canvas, at, right - at.x - text_columns_of(more), text, pen);
    return end > at.x ? text_draw(canvas, (Point){end, at.y}, more, pen) : end;
}

static void draw_choice(const Screen *screen, const List *list, int index, Canvas *canvas,
                        Area area) {
    const ListRow row = read_row(screen, list, index);
    const bool selected = index == screen->selected;
    const Pen label_pen = palette_ink(screen_appearance(screen), selected ? INK_SELECTED : row.ink);
    const Pen value_pen =
        palette_ink(screen_appearance(screen), selected ? INK_SELECTED : INK_TEXT);
    const int right = area.left + area.columns;
    Point at = {area.left, area.top};
    text_draw(canvas, at, selected ? ">" : "", palette_ink(screen_appearance(screen), INK_HEADING));
    at.x += MARKER_COLUMNS;
    if (row.symbol.halves[0].character != 0) {
        at.x = symbol_put(canvas, at, row.symbol) + 1;
    }
    canvas_fill(canvas, (Area){at.x, at.y, int_max(right - at.x, 0), 1}, (Glyph){' ', value_pen});
    if (selected) {
        canvas_place_cursor(canvas, at);
    }
    const int label_end = put_shortened(canvas, at, right, row.label.text, label_pen);
    at.x = int_max(at.x + list->label_columns, label_end + 1);
    put_shortened(canvas, at, right, row.value.text, value_pen);
}

// A page's row wraps. Returns the lines that all of it takes.
static int draw_paragraph(const Screen *screen, const List *list, int index, Canvas *canvas,
                          Area area) {
    const ListRow row = read_row(screen, list, index);
    const int indent =
        row.value.text[0] != '\0' ? int_min(list->label_columns, area.columns) : area.columns;
    const Area left = {area.left, area.top, indent, area.rows};
    const Area right = {area.left + indent, area.top, area.columns - indent, area.rows};
    const int label_lines = text_draw_wrapped(canvas, left, row.label.text,
                                              palette_ink(screen_appearance(screen), row.ink));
    const int value_lines = text_draw_wrapped(canvas, right, row.value.text,
                                              palette_ink(screen_appearance(screen), INK_TEXT));
    return int_max(int_max(label_lines, value_lines), 1);
}

static int lines_of_row(const Screen *screen, const List *list, int index, int columns) {
    return is_page(list)
               ? draw_paragraph(screen, list, index, &(Canvas){0}, (Area){.columns = columns})
               : 1;
}

static int lines_of_list(const Screen *screen, const List *list, int columns) {
    if (!is_page(list)) {
        return list->count(screen);
    }
    int lines = 0;
    for (int index = 0; index < list->count(screen); index++) {
        lines += lines_of_row(screen, list, index, columns);
    }
    return lines;
}

static int columns_of_choice(const List *list, const ListRow *row) {
    const int symbol_columns = row->symbol.halves[0].character != 0 ? TILE_COLUMNS + 1 : 0;
    return MARKER_COLUMNS + symbol_columns +
           int_max(list->label_columns, text_columns_of(row->label.text) + 1) +
           text_columns_of(row->value.text);
}

// A page wraps, and choices widen their frame as far as the screen allows.
static int frame_columns(const Screen *screen, const List *list, const Canvas *canvas) {
    const bool may_widen = !is_page(list) && canvas->columns > SCREEN_COLUMNS;
    const int count = may_widen ? int_min(list->count(screen), MOST_ROWS_MEASURED) : 0;
    int columns = SCREEN_COLUMNS;
    for (int index = 0; index < count; index++) {
        const ListRow row = read_row(screen, list, index);
        columns = int_max(columns, columns_of_choice(list, &row) + PANEL_FRAME_COLUMNS);
    }
    return int_min(columns, canvas->columns);
}

// The first row in sight when the list is scrolled to its end.
static int last_scroll(const Screen *screen, const List *list, Area area) {
    const int last = list->count(screen) - 1;
    int lines = 0;
    for (int index = last; index >= 0; index--) {
        lines += lines_of_row(screen, list, index, area.columns);
        if (lines > area.rows) {
            return int_min(index + 1, last);
        }
    }
    return 0;
}

static void draw_rows(Screen *screen, const List *list, Canvas *canvas, Area area) {
    const int count = list->count(screen);
    const int end_scroll = last_scroll(screen, list, area);
    if (!is_page(list)) {
        screen->scroll =
            int_clamp(screen->scroll, screen->selected - area.rows + 1, screen->selected);
    }
    screen->scroll = int_clamp(screen->scroll, 0, end_scroll);
    screen->page_rows = 0;
    Area rest = area;
    for (int index = screen->scroll; index < count && rest.rows > 0; index++) {
        int lines = 1;
        if (is_page(list)) {
            lines = draw_paragraph(screen, list, index, canvas, rest);
        } else {
            draw_choice(screen, list, index, canvas, rest);
        }
        rest.top += lines;
        rest.rows -= lines;
        screen->page_rows += rest.rows >= 0 ? 1 : 0;
    }
    // The frame's right side says where there is more.
    const Pen pen = palette_ink(screen_appearance(screen), INK_HEADING);
    const int side = area.left + area.columns + 1;
    if (screen->scroll > 0) {
        text_draw(canvas, (Point){side, area.top}, screen_appearance(screen)->ascii ? "^" : "▲",
                  pen);
    }
    if (screen->scroll < end_scroll) {
        text_draw(canvas, (Point){side, area.top + area.rows - 1},
                  screen_appearance(screen)->ascii ? "v" : "▼", pen);
    }
}

static void draw_detail(const Screen *screen, const List *list, Canvas *canvas, Area area) {
    const Appearance *appearance = screen_appearance(screen);
    canvas_fill(canvas, (Area){area.left, area.top - 1, area.columns, 1},
                (Glyph){appearance->ascii ? U'-' : U'─', palette_ink(appearance, INK_FRAME)});
    if (screen_notice(screen)[0] != '\0') {
        text_draw_wrapped(canvas, area, screen_notice(screen),
                          palette_ink(appearance, INK_WARNING));
    } else if (list->count(screen) > 0) {
        if (list->portrait != NULL &&
            layout_zoom(canvas_area(canvas), appearance) != ZOOM_LETTERS) {
            // Outside the frame, which leaves the words all their room.
            list->portrait(screen, screen->selected, canvas,
                           (Area){area.left - PANEL_FRAME_COLUMNS / 2 - 1 - PORTRAIT_COLUMNS,
                                  area.top, PORTRAIT_COLUMNS, area.rows});
        }
        Buffer text = {0};
        buffer_add_string(&text, "");
        list->detail(screen, screen->selected, &text);
        text_draw_wrapped(canvas, area, text.bytes, palette_ink(appearance, INK_TEXT));
        buffer_free(&text);
    }
}

// A row of them, in brackets where there is no colour to tell which is open.
static void draw_tabs(const Screen *screen, ListTabs tabs, Canvas *canvas, Area area) {
    const int right = area.left + area.columns;
    Point at = {area.left, area.top};
    for (int i = 0; i < tabs.count && at.x < right; i++) {
        const bool is_open = i == tabs.selected;
        const Phrase title = phrase_of(is_open ? "[%s]" : " %s ", tabs.titles[i]);
        const Pen pen = palette_ink(screen_appearance(screen), is_open ? INK_HEADING : INK_TEXT);
        at.x = text_draw_clipped(canvas, at, right - at.x, title.text, pen) + 2;
    }
}

void list_draw_as(Screen *screen, const List *list, Canvas *canvas) {
    const Appearance *appearance = screen_appearance(screen);
    const int hint_rows = list->more_hints != NULL ? 2 * HINT_ROWS : HINT_ROWS;
    const int count = list->count(screen);
    const int heading_rows = list->heading != NULL ? 1 : 0;
    const int tab_rows = list->tabs.count > 1 ? 1 : 0;
    const int room = canvas->rows - hint_rows - PANEL_FRAME_ROWS - heading_rows - tab_rows;
    const int detail_rows = int_clamp(room - FEWEST_ROWS - 1, 0, list->detail_rows);
    const int lower_rows = detail_rows > 0 ? detail_rows + 1 : 0;
    const int columns = frame_columns(screen, list, canvas);
    const int lines =
        int_max(lines_of_list(screen, list, columns - PANEL_FRAME_COLUMNS), FEWEST_ROWS);
    const int rows =
        int_max(tab_rows + heading_rows + lines + lower_rows + PANEL_FRAME_ROWS + hint_rows,
                list->fills_screen ? SCREEN_ROWS : 0);

    Area frame = area_centred(canvas_area(canvas), columns, rows);
    frame.rows -= hint_rows;
    Area inside = text_draw_panel(canvas, frame, list->title, appearance);
    if (tab_rows > 0 && inside.rows > 0) {
        draw_tabs(screen, list->tabs, canvas, inside);
        inside.top++;
        inside.rows--;
    }
    canvas_place_cursor(canvas, (Point){inside.left, inside.top});
    if (count == 0 && list->empty != NULL) {
        text_draw_wrapped(canvas, inside, list->empty, palette_ink(appearance, INK_TEXT));
    } else if (list->heading != NULL) {
        text_draw_words(canvas, (Point){inside.left + MARKER_COLUMNS, inside.top},
                        inside.columns - MARKER_COLUMNS, list->heading,
                        palette_ink(appearance, INK_FAINT));
    }
    inside.top += heading_rows;
    inside.rows = int_max(inside.rows - heading_rows - lower_rows, 0);
    draw_rows(screen, list, canvas, inside);
    if (detail_rows > 0) {
        draw_detail(screen, list, canvas,
                    (Area){inside.left, inside.top + inside.rows + 1, inside.columns, detail_rows});
    }
    if (list->more_hints != NULL) {
        menu_draw_hints(screen, canvas, frame, list->more_hints);
        frame.rows += HINT_ROWS;
    }
    menu_draw_hints(screen, canvas, frame, list->hints);
}

void list_draw(Screen *screen, Canvas *canvas) {
    list_draw_as(screen, screen->type->list, canvas);
}
