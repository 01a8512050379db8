#include "underheel/document/header.h"

#include "underheel/base/phrase.h"
#include "underheel/document/sections.h"

static bool find(Text text, HeaderKey key, Text *line, Text *value) {
    Text rest = section_body(text, SECTION_HEADER);
    while (text_take_line(&rest, line)) {
        HeaderKey found = 0;
        if (header_split_line(*line, &found, value) && found == key) {
            return true;
        }
    }
    return false;
}

Text header_value(Text text, HeaderKey key) {
    Text line;
    Text value;
    return find(text, key, &line, &value) ? value : text_of("");
}

void header_set(Buffer *text, HeaderKey key, Text value) {
    Text line;
    Text old_value;
    const bool exists = find(buffer_text(text), key, &line, &old_value);
    if (exists && value.length > 0) {
        text_splice(text, old_value, value);
    } else if (exists) {
        line_remove(text, line);
    } else if (value.length > 0) {
        Buffer added = {0};
        buffer_format(&added, "%s: %.*s", header_key_types[key].name, TEXT_PRINTF(value));
        section_add_line(text, SECTION_HEADER, buffer_text(&added));
        buffer_free(&added);
    }
}

bool header_fork(Text text, Point *tile) {
    Text value = header_value(text, HEADER_KEY_FORK);
    return level_take_tile(&value, tile);
}

void header_set_fork(Buffer *text, const Point *tile) {
    Point old_tile;
    if (tile == NULL) {
        header_set(text, HEADER_KEY_FORK, text_of(""));
    } else if (!header_fork(buffer_text(text), &old_tile) || !point_equals(old_tile, *tile)) {
        header_set(text, HEADER_KEY_FORK, text_of(phrase_of("%d,%d", tile->x, tile->y).text));
    }
}
