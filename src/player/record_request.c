#include "underheel/player/record_request.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "underheel/progress/record.h"
#include "underheel/store/stored_progress.h"
#include "underheel/view/canvas_text.h"

static void add_line(const RecordLine *line, int label_columns, Buffer *text) {
    const int columns = SCREEN_COLUMNS - label_columns;
    Canvas canvas = {0};
    canvas_resize(&canvas, SCREEN_COLUMNS,
                  int_max(text_wrapped_rows(line->value.text, columns), 1));
    text_draw(&canvas, (Point){0}, line->label.text, (Pen){0});
    text_draw_wrapped(&canvas, (Area){label_columns, 0, columns, canvas.rows}, line->value.text,
                      (Pen){0});
    canvas_write_text(&canvas, text);
    canvas_free(&canvas);
}

static void add_page(const Progress *progress, RecordPageKind kind, Buffer *text) {
    const RecordPage page = record_page(progress, kind, "#");
    buffer_format(text, "%s== %s ==\n", text->length > 0 ? "\n" : "", page.title);
    for (int i = 0; i < page.line_count; i++) {
        add_line(&page.lines[i], page.label_columns, text);
    }
    free(page.lines);
}

ExitStatus record_request_print(const Store *store, bool as_json) {
    Progress progress;
    Problem problem;
    if (!stored_progress_read(store, &progress, &problem)) {
        return report_problem(&problem);
    }
    Buffer text = {0};
    if (as_json) {
        JsonWriter json = {.output = &text};
        record_write_json(&json, &progress);
        json_end_line(&json);
    }
    for (RecordPageKind kind = 0; !as_json && kind < RECORD_PAGE_COUNT; kind++) {
        add_page(&progress, kind, &text);
    }
    (void)fputs(text.bytes, stdout);
    buffer_free(&text);
    return EXIT_STATUS_FINE;
}
