#include "underheel/document/painting.h"

#include "underheel/base/phrase.h"
#include "underheel/document/header.h"
#include "underheel/document/sections.h"
#include "underheel/document/thing_lines.h"

typedef struct {
    Text text;
    const Layers *layers;
    Layer layer;
    const Shape *shape;
} Clearing;

static bool escapes_clearing(const void *context, const ThingLine *line, bool is_first,
                             Point *tile) {
    const Clearing *clearing = context;
    return !shape_has(clearing->shape, *tile) || (!is_first && line->role != ROLE_GATES) ||
           thing_line_layer(line, clearing->text, clearing->layers) != clearing->layer;
}

// Removes the layer's things, gates and fork from these tiles, and leaves the grids alone.
static void clear_things(Buffer *text, Layer layer, const Shape *shape) {
    Layers layers = layers_read(buffer_text(text));
    const Clearing clearing = {
        .text = buffer_text(text), .layers = &layers, .layer = layer, .shape = shape};
    things_rewrite(text, (TileRule){escapes_clearing, &clearing});
    layers_free(&layers);
    Point fork_tile;
    if (layer == LAYER_ACTION && header_fork(buffer_text(text), &fork_tile) &&
        shape_has(shape, fork_tile)) {
        header_set_fork(text, NULL);
    }
}

// A thing can lie in water, or on a ladder or a platform.
static bool can_lie_under_things(uint32_t character) {
    MapGlyph glyph;
    return glyph_read(character, &glyph) &&
           (glyph.tile == TILE_WATER || glyph.tile == TILE_LADDER || glyph.tile == TILE_PLATFORM);
}

static void put_character(uint32_t *place, Paint paint, uint32_t blank) {
    if (paint.words == NULL && !glyph_is_blank(paint.character)) {
        *place = paint.character;
    } else if (!glyph_is_blank(*place) && (paint.words == NULL || !can_lie_under_things(*place))) {
        *place = blank;
    }
}

static void add_line(Buffer *lines, Paint paint, Point tile, const char *ending) {
    buffer_format(lines, "%s %d,%d%s%s%s", paint.words, tile.x, tile.y,
                  paint.details != NULL ? " " : "", paint.details != NULL ? paint.details : "",
                  ending);
}

void paint_shape(Buffer *text, Layer layer, const Shape *shape, Paint paint) {
    clear_things(text, layer, shape);
    Layers layers = layers_read(buffer_text(text));
    const uint32_t blank = layers_blank(&layers, layer);
    const char *ending = line_ending_of(buffer_text(text));
    const bool moves_start = layer == LAYER_ACTION && paint.character == START_GLYPH;
    Buffer lines = {0};
    for (Point tile = {0}; tile.y < layers.size.y; tile.y++) {
        for (tile.x = 0; tile.x < layers.size.x; tile.x++) {
            uint32_t *place = layers_at(&layers, layer, tile);
            if (layer == LAYER_ACTION && *place == START_GLYPH) {
                *place = moves_start && !shape_has(shape, tile) ? blank : *place;
            } else if (shape_has(shape, tile)) {
                put_character(place, paint, blank);
                if (paint.words != NULL) {
                    add_line(&lines, paint, tile, ending);
                }
            }
        }
    }
    layers_write(&layers, text);
    if (lines.length > 0) {
        section_add_line(text, SECTION_THINGS, buffer_text(&lines));
    }
    buffer_free(&lines);
    layers_free(&layers);
}

void paint_tile(Buffer *text, Layer layer, Point tile, Paint paint) {
    Shape shape = shape_of_block(layers_measure(buffer_text(text)), (TileBlock){tile, tile});
    paint_shape(text, layer, &shape, paint);
    shape_free(&shape);
}

static bool stands_on_its_tile(const char *words) {
    const int kind = ROW_NAMED(thing_types, text_of(words));
    return kind >= 0 && !thing_types[kind].moves;
}

void paint_link(Buffer *text, const char *words, Point tile, const char *verb, Point target_tile) {
    const Phrase details = phrase_of("%s %d,%d", verb, target_tile.x, target_tile.y);
    ThingLine line;
    if (things_find(buffer_text(text), words, tile, &line) && line.role == ROLE_GATES) {
        if (!thing_line_names(&line, target_tile)) {
            text_splice(text, text_skip(line.details, line.details.length),
                        text_skip(text_of(details.text), text_of(verb).length));
        }
    } else if (stands_on_its_tile(words)) {
        paint_tile(text, LAYER_ACTION, tile, (Paint){.words = words, .details = details.text});
    } else {
        section_add_line(
            text, SECTION_THINGS,
            text_of(phrase_of("%s %d,%d %s", words, tile.x, tile.y, details.text).text));
    }
}
