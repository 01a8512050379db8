#include "underheel/document/document.h"

#include <string.h>

#include "underheel/base/memory.h"
#include "underheel/document/layers.h"
#include "underheel/level/encoding.h"
#include "underheel/level/level_text.h"

enum {
    MOST_CHANGE_BYTES = 32 << 20,
    NEW_WIDTH = 30,
    NEW_HEIGHT = 14,
    NEW_MARGIN_TILES = 2,
};

// Doing and undoing it are the same: `other` trades places with that part of the text.
struct Change {
    size_t offset;
    size_t length;
    Buffer other;
    Point tile;
    bool continues;
};

static size_t bytes_of(const Change *change) {
    return sizeof *change + change->length + change->other.length;
}

static void forget(Document *document, Change *change) {
    document->change_bytes -= bytes_of(change);
    buffer_free(&change->other);
}

static void forget_from(Document *document, int first) {
    while (document->change_count > first) {
        forget(document, &document->changes[--document->change_count]);
    }
}

static void forget_oldest(Document *document) {
    forget(document, &document->changes[0]);
    document->done_count = --document->change_count;
    memmove(document->changes, document->changes + 1,
            (size_t)document->change_count * sizeof(Change));
}

void document_free(Document *document) {
    forget_from(document, 0);
    free(document->changes);
    buffer_free(&document->text);
}

bool document_can_hold(Text text, Problem *problem) {
    if (text.length > LEVEL_MAX_FILE_BYTES) {
        return problem_set(problem, 0, 0, "the level would be larger than the limit of %d bytes",
                           LEVEL_MAX_FILE_BYTES);
    }
    if (text.length > 0 && memchr(text.start, '\0', text.length) != NULL) {
        return encoding_check(text, problem);
    }
    return layers_check_size(layers_measure(text), problem);
}

static void trade(Buffer *text, Change *change) {
    const Text before = buffer_text(text);
    Buffer after = {0};
    buffer_add(&after, (Text){before.start, change->offset});
    buffer_add(&after, buffer_text(&change->other));
    buffer_add(&after, text_skip(before, change->offset + change->length));

    const Text taken = {before.start + change->offset, change->length};
    change->length = change->other.length;
    buffer_free(&change->other);
    change->other = (Buffer){0};
    buffer_add(&change->other, taken);
    buffer_free(text);
    *text = after;
}

// Leaves out what the two texts share at their start and at their end.
static Change difference(Text before, Text after) {
    const size_t shorter = before.length < after.length ? before.length : after.length;
    size_t head = 0;
    while (head < shorter && before.start[head] == after.start[head]) {
        head++;
    }
    size_t tail = 0;
    while (head + tail < shorter &&
           before.start[before.length - 1 - tail] == after.start[after.length - 1 - tail]) {
        tail++;
    }
    Change change = {.offset = head, .length = before.length - head - tail};
    buffer_add(&change.other, (Text){after.start + head, after.length - head - tail});
    return change;
}

bool document_change(Document *document, Text text, Point tile, bool continues) {
    if (text_equals(buffer_text(&document->text), text)) {
        return false;
    }
    Change change = difference(buffer_text(&document->text), text);
    change.tile = tile;
    change.continues = continues;
    trade(&document->text, &change);
    forget_from(document, document->done_count);
    ARRAY_APPEND(document->changes, document->change_count, change);
    document->done_count = document->change_count;
    document->change_bytes += bytes_of(&change);
    while (document->change_bytes > MOST_CHANGE_BYTES) {
        forget_oldest(document);
    }
    return true;
}

bool document_undo(Document *document, Point *tile) {
    const int done_before = document->done_count;
    for (bool goes_on = true; goes_on && document->done_count > 0;) {
        Change *change = &document->changes[--document->done_count];
        trade(&document->text, change);
        *tile = change->tile;
        goes_on = change->continues;
    }
    return document->done_count < done_before;
}

bool document_redo(Document *document, Point *tile) {
    const int done_before = document->done_count;
    while (document->done_count < document->change_count &&
           (document->done_count == done_before ||
            document->changes[document->done_count].continues)) {
        Change *change = &document->changes[document->done_count++];
        trade(&document->text, change);
        *tile = change->tile;
    }
    return document->done_count > done_before;
}

static char new_level_glyph(View view, Point tile) {
    const int walk_row = view == VIEW_SIDE ? NEW_HEIGHT - 2 : NEW_HEIGHT / 2;
    if (tile.x == 0 || tile.y == 0 || tile.x == NEW_WIDTH - 1 || tile.y == NEW_HEIGHT - 1) {
        return tile_types[TILE_WALL].glyph;
    }
    if (point_equals(tile, (Point){NEW_MARGIN_TILES, walk_row})) {
        return START_GLYPH;
    }
    if (point_equals(tile, (Point){NEW_WIDTH - 1 - NEW_MARGIN_TILES, walk_row})) {
        return tile_types[TILE_EXIT].glyph;
    }
    return view == VIEW_SIDE ? ' ' : '.';
}

void document_write_new(const char *name, View view, Buffer *text) {
    buffer_format(text, "name: %s\nview: %s\n\n[map]\n", name, view_name(view));
    for (Point tile = {0}; tile.y < NEW_HEIGHT; tile.y++) {
        for (tile.x = 0; tile.x < NEW_WIDTH; tile.x++) {
            buffer_add_character(text, (uint32_t)new_level_glyph(view, tile));
        }
        buffer_add_string(text, "\n");
    }
}
