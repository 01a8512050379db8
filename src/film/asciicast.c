#include "underheel/film/asciicast.h"

#include <inttypes.h>
#include <string.h>

#include "underheel/base/json_writer.h"
#include "underheel/base/phrase.h"
#include "underheel/view/sequences.h"

static void add_event(Buffer *cast, int64_t tick, char code, Text data) {
    const Phrase seconds = phrase_of("%" PRId64 ".%03d", tick / TICKS_PER_SECOND,
                                     (int)(tick % TICKS_PER_SECOND) * TICK_MS);
    JsonWriter json = {.output = cast};
    json_begin_array(&json, NULL);
    json_write_number(&json, NULL, seconds.text);
    json_write_text(&json, NULL, (Text){&code, 1});
    json_write_text(&json, NULL, data);
    json_end_array(&json);
    json_end_line(&json);
}

void asciicast_add_header(Buffer *cast, int columns, int rows) {
    JsonWriter json = {.output = cast};
    json_begin_object(&json, NULL);
    json_write_integer(&json, "version", 2);
    json_write_integer(&json, "width", columns);
    json_write_integer(&json, "height", rows);
    json_write_string(&json, "title", "Underheel");
    json_begin_object(&json, "env");
    json_write_string(&json, "TERM", "xterm-256color");
    json_end_object(&json);
    json_end_object(&json);
    json_end_line(&json);
}

void asciicast_add_ending(Buffer *cast, int64_t tick) {
    add_event(cast, tick, 'o', text_of("\033[0m\033[?25h\033[999;1H"));
}

void asciicast_add_marker(Buffer *cast, int64_t tick, const char *label) {
    add_event(cast, tick, 'm', text_of(label));
}

static void change_pen(AsciicastWriter *writer, Pen pen) {
    if (memcmp(&pen, &writer->pen, sizeof pen) != 0) {
        writer->pen = pen;
        pen_write_escape(pen, &writer->escapes);
    }
}

static void add_row_changes(AsciicastWriter *writer, const Canvas *frame, int row) {
    const Glyph *wanted = &frame->glyphs[(ptrdiff_t)row * frame->columns];
    Glyph *shown = &writer->shown.glyphs[(ptrdiff_t)row * frame->columns];
    if (memcmp(wanted, shown, (size_t)frame->columns * sizeof *shown) == 0) {
        return;
    }
    int cursor = -1;
    for (int column = 0; column < frame->columns; column++) {
        if (memcmp(&wanted[column], &shown[column], sizeof *shown) == 0 ||
            wanted[column].character == 0) {
            continue;
        }
        if (cursor != column) {
            buffer_add_string(&writer->escapes, CSI);
            sequence_add_number(&writer->escapes, row + 1, ';');
            sequence_add_number(&writer->escapes, column + 1, 'H');
        }
        change_pen(writer, wanted[column].pen);
        char *start = buffer_reserve(&writer->escapes, CLUSTER_MAX_BYTES);
        const char *end = cluster_encode(frame->clusters, wanted[column].character, start);
        buffer_commit(&writer->escapes, (size_t)(end - start));
        cursor = column + 1;
    }
    memcpy(shown, wanted, (size_t)frame->columns * sizeof *shown);
}

void asciicast_add_frame(AsciicastWriter *writer, Buffer *cast, int64_t tick, const Canvas *frame) {
    buffer_clear(&writer->escapes);
    if (writer->shown.glyphs == NULL) {
        canvas_resize(&writer->shown, frame->columns, frame->rows);
        buffer_add_string(&writer->escapes, "\033[0m\033[2J\033[?25l");
    }
    for (int row = 0; row < frame->rows; row++) {
        add_row_changes(writer, frame, row);
    }
    if (writer->escapes.length > 0) {
        add_event(cast, tick, 'o', buffer_text(&writer->escapes));
    }
}

void asciicast_writer_free(AsciicastWriter *writer) {
    canvas_free(&writer->shown);
    buffer_free(&writer->escapes);
}

void asciicast_writer_resume(AsciicastWriter *writer, const Canvas *last_frame) {
    canvas_resize(&writer->shown, last_frame->columns, last_frame->rows);
    memcpy(writer->shown.glyphs, last_frame->glyphs,
           (size_t)(last_frame->columns * last_frame->rows) * sizeof(Glyph));
}
