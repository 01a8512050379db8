#include "level/reader.h"

#include <inttypes.h>
#include <utf8proc.h>

bool lines_take(Lines *lines, Text *line) {
    if (!text_take_line(&lines->rest, line)) {
        return false;
    }
    lines->line++;
    *line = text_trim_end(*line);
    return true;
}

Position lines_position(const Lines *lines, Text line, Text part) {
    return (Position){.line = lines->line, .column = text_column(line, part.start)};
}

bool view_named(Text name, View *view) {
    *view = text_is(name, view_name(VIEW_SIDE)) ? VIEW_SIDE : VIEW_TOP;
    return text_is(name, view_name(*view));
}

static bool read_coordinate(Text text, int *coordinate) {
    return text_to_int(text_trim(text), INT32_MIN, INT32_MAX, coordinate);
}

bool level_take_tile(Text *rest, Point *tile) {
    Text across;
    return text_take_part(rest, ',', &across) && read_coordinate(across, &tile->x) &&
           read_coordinate(text_take_word(rest), &tile->y);
}

bool reader_copy_text(Reader *reader, Position position, Text text, char *destination,
                      size_t size) {
    // Composed, so that an accent is the same however it was typed.
    utf8proc_uint8_t *bytes = NULL;
    const utf8proc_ssize_t length =
        utf8proc_map((const utf8proc_uint8_t *)text.start, (utf8proc_ssize_t)text.length, &bytes,
                     UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    const Text composed = length >= 0 ? (Text){(const char *)bytes, (size_t)length} : text;
    text_copy_printable(destination, size, composed);
    free(bytes);
    return composed.length < size ||
           READER_FAIL(reader, position,
                       "this text is %zu bytes, over the limit of %zu; shorten it", composed.length,
                       size - 1);
}

static bool check_room_for_carrier(Reader *reader, Position position) {
    const Level *level = reader->level;
    const FloorEventType *event = &floor_event_types[level->info.event];
    const int carriers = level_carrier_count(level);
    if (carriers <= event->extra_keys) {
        return true;
    }
    if (event->extra_keys > 0) {
        return READER_FAIL(reader, position,
                           "more than the %d key carriers that 'event: %s' allows; remove one",
                           carriers, event->name);
    }
    const Position first = reader->spawn_positions[level_key_carrier(level) - level->spawns];
    return READER_FAIL(
        reader, position,
        "a second key carrier, after the one at line %" PRId64
        ", column %d; only 'event: three keys' allows more, and another game's grid needs --legend",
        first.line, first.column);
}

bool reader_add_spawn(Reader *reader, Position position, Spawn spawn) {
    Level *level = reader->level;
    if (spawn.carries_key && !check_room_for_carrier(reader, position)) {
        return false;
    }
    if (!level_add_spawn(level, spawn)) {
        return READER_FAIL(reader, position, "more than the limit of %d monsters; remove some",
                           LEVEL_MAX_MONSTERS);
    }
    reader->spawn_positions[level->spawn_count - 1] = position;
    return true;
}
