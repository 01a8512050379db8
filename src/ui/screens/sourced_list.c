// A list that the backend fills: stored runs, scores, or games in progress.
#include "ui/list.h"
#include "ui/menu.h"
#include "ui/session_state.h"

enum { REFRESH_MS = 500 };

static void turn_to(Session *session, int page_number) {
    OpenList *open = &session->source;
    open->page_number = page_number;
    open->page = (ListPage){0};
    open->source->open(open->source->context, page_number, &open->page);
    *screen_in_front(session) = (OpenScreen){.id = SCREEN_SOURCED_LIST};
}

void sourced_list_open(Session *session, ListSourceKind kind) {
    session->source.source = session->backend.sources[kind];
    screen_open(session, SCREEN_SOURCED_LIST);
    turn_to(session, 0);
}

static int count(const Session *session) {
    return session->source.page.row_count;
}

static SourcedRow read_row(const Session *session, int index) {
    SourcedRow row = {0};
    session->source.source->row(session->source.source->context, index, &row);
    return row;
}

static void row(const Session *session, int index, ListRow *row) {
    const SourcedRow read = read_row(session, index);
    row->label = phrase_of("%s", read.text);
}

static void detail(const Session *session, int index, Buffer *text) {
    const SourcedRow read = read_row(session, index);
    buffer_add_string(text, read.detail);
}

static void choose(Session *session, int index) {
    const ListSource *source = session->source.source;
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

static void carry_out_action(Session *session) {
    const OpenList *open = &session->source;
    OpenScreen screen = *screen_in_front(session);
    open->action->carry_out(open->source->context, screen.selected);
    turn_to(session, open->page_number);
    screen.selected = int_clamp(screen.selected, 0, int_max(count(session) - 1, 0));
    *screen_in_front(session) = screen;
    title_refresh(session);
}

static const RowAction *action_for(const Session *session, Keystroke stroke) {
    const ListSource *source = session->source.source;
    for (int i = 0; i < source->action_count && count(session) > 0; i++) {
        if (key_folded(stroke.key) == source->actions[i].key) {
            return &source->actions[i];
        }
    }
    return NULL;
}

static void ask_about(Session *session, const RowAction *action) {
    Question question = {0};
    if (action->ask(session->source.source->context, screen_in_front(session)->selected,
                    &question)) {
        session->source.action = action;
        confirm_open(session, &question, carry_out_action);
    }
}

static void input(Session *session, Keystroke stroke) {
    const int pages = session->source.page.page_count;
    const RowAction *action = action_for(session, stroke);
    if (action != NULL) {
        ask_about(session, action);
    } else if (pages > 1 && menu_across(stroke) != 0) {
        turn_to(session, (session->source.page_number + menu_across(stroke) + pages) % pages);
    } else {
        list_input(session, stroke);
    }
}

static void draw(Session *session, Canvas *canvas) {
    const ListPage *page = &session->source.page;
    Buffer hints = {0};
    if (page->row_count > 0 && page->choice != NULL) {
        buffer_format(&hints, "enter %s   ", page->choice);
    }
    for (int i = 0; i < session->source.source->action_count && page->row_count > 0; i++) {
        buffer_format(&hints, "%s   ", session->source.source->actions[i].hint);
    }
    if (page->page_count > 1) {
        buffer_format(&hints, "left/right page %d of %d   ", session->source.page_number + 1,
                      page->page_count);
    }
    buffer_add_string(&hints, "esc back");

    List list = base_list;
    list.title = page->title;
    list.heading = page->heading;
    list.empty = page->empty;
    list.hints = hints.bytes;
    list_draw_as(session, &list, canvas);
    buffer_free(&hints);
}

static int update_ms(const Session *session) {
    return session->source.source->refresh != NULL ? REFRESH_MS : 0;
}

static void update(Session *session) {
    const ListSource *source = session->source.source;
    OpenScreen *screen = screen_in_front(session);
    screen->selected = source->refresh(source->context, &session->source.page, screen->selected);
}

const Screen screen_sourced_list = {
    .input = input, .draw = draw, .update_ms = update_ms, .update = update, .list = &base_list};
