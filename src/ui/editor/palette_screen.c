// Choosing the brush, a group at a time, and then any gear that it holds.
#include "ui/editor/editor.h"
#include "ui/list.h"
#include "ui/menu.h"

enum { FIRST_GEAR = GEAR_NONE + 1 };

// The brushes of the group that is shown.
typedef struct {
    int first;
    int count;
} Page;

static int count_gear(const Screen *screen) {
    (void)screen;
    return GEAR_KIND_COUNT - FIRST_GEAR;
}

static void gear_row(const Screen *screen, int index, ListRow *row) {
    static const char *const slot_names[] = {
        [SLOT_NONE] = "", [SLOT_ITEM] = "item", [SLOT_RELIC] = "relic"};
    const GearKind gear = (GearKind)(FIRST_GEAR + index);
    row->symbol = symbol_of_gear(screen_appearance(screen), gear);
    row->label = phrase_copy(gear_types[gear].name);
    row->value = phrase_copy(slot_names[gear_types[gear].slot]);
}

static void gear_detail(const Screen *screen, int index, Buffer *text) {
    buffer_add_string(
        text, gear_hint((GearKind)(FIRST_GEAR + index), editor_of(screen->ui)->level->grid.view));
}

static void choose_gear(Screen *screen, int index) {
    editor_of(screen->ui)->gear = (GearKind)(FIRST_GEAR + index);
    screen_close(screen->ui);
}

static const List gear_list = {.title = "Which gear?",
                               .hints = "up/down move   enter choose   esc back",
                               .label_columns = 22,
                               .detail_rows = 2,
                               .count = count_gear,
                               .row = gear_row,
                               .detail = gear_detail,
                               .choose = choose_gear};

static const ScreenType screen_gear = {.input = list_input, .draw = list_draw, .list = &gear_list};

static void turn_to(Screen *screen, int brush_index) {
    const Brushes *brushes = &editor_of(screen->ui)->brushes;
    const BrushGroup group = brushes->all[brush_index].group;
    Page *page = screen->state;
    *page = (Page){0};
    for (int i = brushes->count - 1; i >= 0; i--) {
        if (brushes->all[i].group == group) {
            *page = (Page){.first = i, .count = page->count + 1};
        }
    }
    screen->selected = brush_index - page->first;
}

static void open(Screen *screen) {
    turn_to(screen, editor_of(screen->ui)->brush_index);
}

static int count(const Screen *screen) {
    return ((const Page *)screen->state)->count;
}

static const Brush *brush_of(const Screen *screen, int index) {
    return &editor_of(screen->ui)->brushes.all[((const Page *)screen->state)->first + index];
}

static void row(const Screen *screen, int index, ListRow *row) {
    const Brush *brush = brush_of(screen, index);
    row->symbol = brush->symbol;
    row->label = phrase_copy(brush->name);
    if (brush->character != 0 && brush->character != '?' && !glyph_is_monster(brush->character)) {
        row->value = phrase_of("or type %c", (char)brush->character);
    } else if (brush->summary != NULL) {
        row->value = phrase_copy(brush->summary);
    }
}

static void detail(const Screen *screen, int index, Buffer *text) {
    buffer_add_string(text, brush_of(screen, index)->hint);
}

static void choose(Screen *screen, int index) {
    Editor *editor = editor_of(screen->ui);
    editor_choose_brush(editor, ((const Page *)screen->state)->first + index);
    screen_close(editor->ui);
    if (editor->brush.has_gear) {
        screen_open(editor->ui, &screen_gear)->selected = (int)editor->gear - FIRST_GEAR;
    }
}

static const List list = {.title = "Palette",
                          .hints = "left/right group   up/down move   enter choose   esc back",
                          .fills_screen = true,
                          .label_columns = 22,
                          .detail_rows = 2,
                          .count = count,
                          .row = row,
                          .detail = detail,
                          .choose = choose};

static void input(Screen *screen, Keystroke stroke) {
    const Page *page = screen->state;
    const int total = editor_of(screen->ui)->brushes.count;
    const int across = stroke.key == KEY_CODE_TAB ? 1 : menu_across(stroke);
    if (across == 0) {
        list_input(screen, stroke);
        return;
    }
    turn_to(screen, (page->first + (across > 0 ? page->count : total - 1)) % total);
    screen->selected = 0;
}

static void draw(Screen *screen, Canvas *canvas) {
    const Brushes *brushes = &editor_of(screen->ui)->brushes;
    Phrase groups = {0};
    for (int i = 0; i < brushes->count; i++) {
        const BrushGroup group = brushes->all[i].group;
        const bool is_shown = group == brush_of(screen, 0)->group;
        if (i == 0 || group != brushes->all[i - 1].group) {
            groups = phrase_of("%s%c%s%c ", groups.text, is_shown ? '[' : ' ',
                               brush_group_name(group), is_shown ? ']' : ' ');
        }
    }
    List headed = list;
    headed.heading = groups.text;
    list_draw_as(screen, &headed, canvas);
}

const ScreenType screen_editor_palette = {
    .state_size = sizeof(Page), .open = open, .input = input, .draw = draw, .list = &list};
