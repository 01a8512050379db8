// The player's record, a page at a time.
#include <stdlib.h>

#include "ui/list.h"
#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/progress/record.h"

typedef struct {
    Progress progress;
    bool was_read;
    Problem problem;
    RecordPageKind kind;
    RecordPage page;
} RecordScreen;

static void turn_to(Screen *screen, RecordPageKind kind) {
    RecordScreen *record = screen->state;
    free(record->page.lines);
    record->kind = kind;
    record->page =
        record_page(&record->progress, kind, screen_appearance(screen)->ascii ? "#" : "■");
    screen->scroll = 0;
}

static void open(Screen *screen) {
    RecordScreen *record = screen->state;
    const Backend *backend = &screen->ui->backend;
    record->was_read =
        backend->read_progress(backend->context, &record->progress, &record->problem);
    turn_to(screen, RECORD_RUNS);
}

static void close(Screen *screen) {
    const RecordScreen *record = screen->state;
    free(record->page.lines);
}

static int count(const Screen *screen) {
    const RecordScreen *record = screen->state;
    return record->was_read ? record->page.line_count : 0;
}

static void row(const Screen *screen, int index, ListRow *row) {
    static const Ink inks[] = {[RECORD_LINE_PLAIN] = INK_TEXT,
                               [RECORD_LINE_HEADING] = INK_HEADING,
                               [RECORD_LINE_DONE] = INK_GOOD,
                               [RECORD_LINE_LOCKED] = INK_FAINT};
    const RecordScreen *record = screen->state;
    const RecordLine *line = &record->page.lines[index];
    *row = (ListRow){.ink = inks[line->kind], .label = line->label, .value = line->value};
}

static const List list = {.hints = "left/right page   up/down scroll   esc back",
                          .fills_screen = true,
                          .count = count,
                          .row = row};

static void input(Screen *screen, Keystroke stroke) {
    const RecordScreen *record = screen->state;
    const int across = stroke.key == KEY_CODE_TAB ? 1 : menu_across(stroke);
    if (across != 0) {
        turn_to(screen, (RecordPageKind)int_wrap((int)record->kind + across, RECORD_PAGE_COUNT));
    } else {
        list_input(screen, stroke);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const RecordScreen *record = screen->state;
    const Phrase title =
        phrase_of("Record: %s (%d of %d)", record->page.title, record->kind + 1, RECORD_PAGE_COUNT);
    List page = list;
    page.title = title.text;
    page.label_columns = record->page.label_columns;
    page.empty = record->problem.message;
    list_draw_as(screen, &page, canvas);
}

const ScreenType screen_record = {.state_size = sizeof(RecordScreen),
                                  .open = open,
                                  .close = close,
                                  .input = input,
                                  .draw = draw,
                                  .list = &list};
