// A list that the host fills: stored runs, scores, or games in progress.
#include "underheel/ui/list.h"
#include "underheel/ui/menu.h"
#include "underheel/ui/session_state.h"

enum { REFRESH_MS = 500 };

static void turn_to(Session *session, int page_number) {
    OpenShelf *open = &session->shelf;
    open->page_number = page_number;
    open->page = (ShelfPage){0};
    open->shelf->open(open->shelf->context, page_number, &open->page);
    *screen_in_front(session) = (OpenScreen){.id = SCREEN_SHELF};
}

void shelf_open(Session *session, ShelfKind kind) {
    session->shelf.shelf = session->host.shelves[kind];
    screen_open(session, SCREEN_SHELF);
    turn_to(session, 0);
}

static int count(const Session *session) {
    return session->shelf.page.row_count;
}

static ShelfRow read_row(const Session *session, int index) {
    ShelfRow row = {0};
    session->shelf.shelf->row(session->shelf.shelf->context, index, &row);
    return row;
}

static void row(const Session *session, int index, ListRow *row) {
    const ShelfRow read = read_row(session, index);
    row->label = phrase_of("%s", read.text);
}

static void detail(const Session *session, int index, Buffer *text) {
    const ShelfRow read = read_row(session, index);
    buffer_add_string(text, read.detail);
}

static void choose(Session *session, int index) {
    const Shelf *shelf = session->shelf.shelf;
    if (shelf->choose != NULL) {
        shelf->choose(shelf->context, index);
    }
}

static const List shelf_list = {
    .fills_screen = true,
    .detail_rows = 2,
    .count = count,
    .row = row,
    .detail = detail,
    .choose = choose,
};

static void carry_out_action(Session *session) {
    const OpenShelf *open = &session->shelf;
    OpenScreen screen = *screen_in_front(session);
    open->action->carry_out(open->shelf->context, screen.selected);
    turn_to(session, open->page_number);
    screen.selected = int_clamp(screen.selected, 0, int_max(count(session) - 1, 0));
    *screen_in_front(session) = screen;
    title_refresh(session);
}

static const ShelfAction *action_for(const Session *session, Keystroke stroke) {
    const Shelf *shelf = session->shelf.shelf;
    for (int i = 0; i < shelf->action_count && count(session) > 0; i++) {
        if (key_folded(stroke.key) == shelf->actions[i].key) {
            return &shelf->actions[i];
        }
    }
    return NULL;
}

static void ask_about(Session *session, const ShelfAction *action) {
    Question question = {0};
    if (action->ask(session->shelf.shelf->context, screen_in_front(session)->selected, &question)) {
        session->shelf.action = action;
        confirm_open(session, &question, carry_out_action);
    }
}

static void input(Session *session, Keystroke stroke) {
    const int pages = session->shelf.page.page_count;
    const ShelfAction *action = action_for(session, stroke);
    if (action != NULL) {
        ask_about(session, action);
    } else if (pages > 1 && menu_across(stroke) != 0) {
        turn_to(session, (session->shelf.page_number + menu_across(stroke) + pages) % pages);
    } else {
        list_input(session, stroke);
    }
}

static void draw(Session *session, Canvas *canvas) {
    const ShelfPage *page = &session->shelf.page;
    Buffer hints = {0};
    if (page->row_count > 0 && page->choice != NULL) {
        buffer_format(&hints, "enter %s   ", page->choice);
    }
    for (int i = 0; i < session->shelf.shelf->action_count && page->row_count > 0; i++) {
        buffer_format(&hints, "%s   ", session->shelf.shelf->actions[i].hint);
    }
    if (page->page_count > 1) {
        buffer_format(&hints, "left/right page %d of %d   ", session->shelf.page_number + 1,
                      page->page_count);
    }
    buffer_add_string(&hints, "esc back");

    List list = shelf_list;
    list.title = page->title;
    list.heading = page->heading;
    list.empty = page->empty;
    list.hints = hints.bytes;
    list_draw_as(session, &list, canvas);
    buffer_free(&hints);
}

static int beat_ms(const Session *session) {
    return session->shelf.shelf->refresh != NULL ? REFRESH_MS : 0;
}

static void beat(Session *session) {
    const Shelf *shelf = session->shelf.shelf;
    OpenScreen *screen = screen_in_front(session);
    screen->selected = shelf->refresh(shelf->context, &session->shelf.page, screen->selected);
}

const Screen screen_shelf = {
    .input = input, .draw = draw, .beat_ms = beat_ms, .beat = beat, .list = &shelf_list};
