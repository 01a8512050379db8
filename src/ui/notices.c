#include "ui/notices.h"

#include <string.h>

#include "ui/menu.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

static void keep_text(char *destination, size_t size, const char *text) {
    text_copy_printable(destination, size, text_of(text != NULL ? text : ""));
}

void notices_tell(Notices *notices, const char *notice) {
    keep_text(notices->notice, sizeof notices->notice, notice);
}

bool notices_add(Notices *notices, const char *more) {
    Buffer text = {0};
    buffer_add_string(&text, notices->notice);
    Text rest = text_of(more);
    for (Text line; text_take_line(&rest, &line);) {
        buffer_format(&text, "%s%.*s", text.length > 0 ? " " : "", TEXT_PRINTF(line));
    }
    const bool fits = text.length < sizeof notices->notice;
    if (fits) {
        notices_tell(notices, text.bytes);
    }
    buffer_free(&text);
    return fits;
}

void notices_set_warning(Notices *notices, const char *warning) {
    keep_text(notices->warning, sizeof notices->warning, warning);
}

void notices_set_rank_text(Notices *notices, const char *rank_text) {
    keep_text(notices->rank_text, sizeof notices->rank_text, rank_text);
}

void notices_tell_problem(Notices *notices, const Problem *problem) {
    // The line has room for the file's own name, but seldom for its folders.
    Problem shown = *problem;
    problem_in_file(&shown, problem->file + text_through_last(text_of(problem->file), '/').length);
    problem_describe(&shown, notices->notice);
}

void notices_draw_warning(const Notices *notices, const Appearance *appearance, Canvas *canvas,
                          int row) {
    if (notices->warning[0] == '\0') {
        return;
    }
    const Area line = {.top = row, .columns = canvas->columns, .rows = 1};
    const Pen pen = pen_styled(palette_ink(appearance, INK_WARNING), STYLE_REVERSE);
    canvas_fill(canvas, line, (Glyph){' ', pen});
    text_draw_centred(canvas, line, notices->warning, pen);
}

void notices_draw_panel(const Notices *notices, const Appearance *appearance, Canvas *canvas) {
    const int columns = int_min(canvas->columns, SCREEN_COLUMNS);
    const int rows =
        text_wrapped_rows(notices->notice, columns - PANEL_FRAME_COLUMNS) + PANEL_FRAME_ROWS;
    const Area frame = area_centred(canvas_area(canvas), columns, rows);
    text_draw_wrapped(canvas, text_draw_panel(canvas, frame, NULL, appearance), notices->notice,
                      palette_ink(appearance, INK_WARNING));
}
