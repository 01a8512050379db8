// A list that the backend fills: stored runs, scores, or games in progress.
#include "ui/list.h"
#include "ui/menu.h"
#include "ui/screens.h"

enum { REFRESH_MS = 500 };

typedef struct {
    const ListSource *source;
    int page_number;
    ListPage page;
    const RowAction *action; // The one that is being confirmed.
} SourcedList;

static SourcedList *state_of(const Screen *screen) {
    return screen->state;
}

static void read_page(SourcedList *list) {
    list->page = (ListPage){0};
    list->source->open(list->source->context, list->page_number, &list->page);
}

static void turn_to(Screen *screen, int page_number) {
    state_of(screen)->page_number = page_number;
    read_page(state_of(screen));
    screen->selected = 0;
    screen->scroll = 0;
}

static int count(const Screen *screen) {
    return state_of(screen)->page.row_count;
}

static SourcedRow read_row(const Screen *screen, int index) {
    SourcedRow row = {0};
    state_of(screen)->source->row(state_of(screen)->source->context, index, &row);
    return row;
}

static void row(const Screen *screen, int index, ListRow *row) {
    const SourcedRow read = read_row(screen, index);
    row->label = phrase_copy(read.text);
}

static void detail(const Screen *screen, int index, Buffer *text) {
    const SourcedRow read = read_row(screen, index);
    buffer_add_string(text, read.detail);
}

static void choose(Screen *screen, int index) {
    const ListSource *source = state_of(screen)->source;
    if (source->choose != NULL) {
        source->choose(source->context, index);
    }
}

static const List base_list = {
    .fills_screen = true,
    .detail_rows = 2,
    .count = count,
    .row = row,
    .detail = detail,
    .choose = choose,
};

static void carry_out_action(Ui *ui) {
    Screen *screen = screen_in_front(ui);
    SourcedList *list = state_of(screen);
    list->action->carry_out(list->source->context, screen->selected);
    read_page(list);
    screen->selected = int_clamp(screen->selected, 0, int_max(count(screen) - 1, 0));
}

static int selected_row(const Screen *screen) {
    return count(screen) > 0 ? screen->selected : NO_ROW;
}

static void ask_about(Screen *screen, const RowAction *action) {
    Question question = {0};
    if (action->ask == NULL) {
        action->carry_out(state_of(screen)->source->context, screen->selected);
    } else if (action->ask(state_of(screen)->source->context, screen->selected, &question)) {
        state_of(screen)->action = action;
        confirm_open(screen->ui, &question, carry_out_action);
    }
}

static void input(Screen *screen, Keystroke stroke) {
    const int pages = state_of(screen)->page.page_count;
    const ListSource *source = state_of(screen)->source;
    const RowAction *action =
        row_actions_find(source->actions, source->context, selected_row(screen), stroke.key);
    if (action != NULL) {
        ask_about(screen, action);
    } else if (pages > 1 && menu_across(stroke) != 0) {
        turn_to(screen, int_wrap(state_of(screen)->page_number + menu_across(stroke), pages));
    } else {
        list_input(screen, stroke);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const ListPage *page = &state_of(screen)->page;
    Buffer hints = {0};
    if (page->row_count > 0 && page->choice != NULL) {
        buffer_format(&hints, "enter %s   ", page->choice);
    }
    const ListSource *source = state_of(screen)->source;
    const Phrase keys = row_actions_hints(source->actions, source->context, selected_row(screen));
    if (keys.text[0] != '\0') {
        buffer_format(&hints, "%s   ", keys.text);
    }
    if (page->page_count > 1) {
        buffer_format(&hints, "left/right page %d of %d   ", state_of(screen)->page_number + 1,
                      page->page_count);
    }
    buffer_add_string(&hints, "esc back");

    List list = base_list;
    list.title = page->title;
    list.heading = page->heading;
    list.empty = page->empty;
    list.hints = hints.bytes;
    list_draw_as(screen, &list, canvas);
    buffer_free(&hints);
}

static int update_ms(const Screen *screen) {
    return state_of(screen)->source->refresh != NULL ? REFRESH_MS : 0;
}

static void update(Screen *screen) {
    const ListSource *source = state_of(screen)->source;
    screen->selected = source->refresh(source->context, &state_of(screen)->page, screen->selected);
}

static const ScreenType screen_sourced_list = {.state_size = sizeof(SourcedList),
                                               .input = input,
                                               .draw = draw,
                                               .update_ms = update_ms,
                                               .update = update,
                                               .list = &base_list};

void sourced_list_open(Ui *ui, const ListSource *source) {
    SourcedList *list = screen_open(ui, &screen_sourced_list)->state;
    list->source = source;
    read_page(list);
}
