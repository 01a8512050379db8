#include "underheel/document/clipboard.h"

#include "underheel/base/memory.h"
#include "underheel/document/header.h"
#include "underheel/document/painting.h"
#include "underheel/document/sections.h"
#include "underheel/document/thing_lines.h"
#include "underheel/document/traits.h"

typedef struct {
    const Clipboard *clipboard;
    Text text;
    const Layers *layers;
} Taking;

typedef struct {
    TileBlock from;
    Point shift;
    Point map_size;
} Pasting;

void clipboard_free(Clipboard *clipboard) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        free(clipboard->characters[layer]);
    }
    buffer_free(&clipboard->things);
    *clipboard = (Clipboard){0};
}

bool clipboard_is_empty(const Clipboard *clipboard) {
    return clipboard->characters[LAYER_BACK] == NULL && clipboard->characters[LAYER_FRONT] == NULL;
}

static int area_of(const Clipboard *clipboard) {
    return tile_block_size(clipboard->block).x * tile_block_size(clipboard->block).y;
}

// From the block's top left.
static Point offset_of(const Clipboard *clipboard, int index) {
    const int width = tile_block_size(clipboard->block).x;
    return (Point){index % width, index / width};
}

static bool has_gate_in(const ThingLine *line, TileBlock block) {
    Text rest = line->more_tiles;
    for (Point gate; line->role == ROLE_GATES && thing_line_take_tile(&rest, &gate, NULL);) {
        if (tile_block_has(block, gate)) {
            return true;
        }
    }
    return false;
}

static bool is_taken(const void *context, const ThingLine *line, bool is_first, Point *tile) {
    const Taking *taking = context;
    const TileBlock block = taking->clipboard->block;
    if (!is_first) {
        return tile_block_has(block, line->tile) || tile_block_has(block, *tile);
    }
    return (tile_block_has(block, *tile) || has_gate_in(line, block)) &&
           taking->clipboard->characters[thing_line_layer(line, taking->text, taking->layers)] !=
               NULL;
}

static void take(Clipboard *clipboard, Text text, Layer from_layer, TileBlock block) {
    Layers layers = layers_read(text);
    clipboard_free(clipboard);
    clipboard->block = block;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (from_layer != LAYER_ACTION && layer != from_layer) {
            continue;
        }
        clipboard->characters[layer] =
            memory_reserve((size_t)area_of(clipboard) * sizeof(uint32_t));
        for (int i = 0; i < area_of(clipboard); i++) {
            clipboard->characters[layer][i] =
                *layers_at(&layers, layer, point_add(block.first, offset_of(clipboard, i)));
        }
    }
    const Taking taking = {.clipboard = clipboard, .text = text, .layers = &layers};
    thing_lines_rewrite(section_body(text, SECTION_THINGS), (TileRule){is_taken, &taking}, false,
                        &clipboard->things);
    clipboard->has_fork = from_layer == LAYER_ACTION && header_fork(text, &clipboard->fork_tile) &&
                          tile_block_has(block, clipboard->fork_tile);
    layers_free(&layers);
}

void clipboard_drop_unique(Clipboard *clipboard) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; clipboard->characters[layer] != NULL && i < area_of(clipboard); i++) {
            uint32_t *character = &clipboard->characters[layer][i];
            if (glyph_is_carrier(*character)) {
                *character = glyph_with_key(*character, false);
            } else if (layer == LAYER_ACTION &&
                       (*character == START_GLYPH ||
                        *character == (uint32_t)loot_types[LOOT_KEY].glyph)) {
                *character = ' ';
            }
        }
    }
    traits_drop_keys(&clipboard->things);
    clipboard->has_fork = false;
}

void clipboard_copy(Clipboard *clipboard, Text text, Layer layer, TileBlock block) {
    take(clipboard, text, layer, block);
    clipboard_drop_unique(clipboard);
}

static void erase_start(Buffer *text, TileBlock block) {
    Layers layers = layers_read(buffer_text(text));
    Point start;
    if (layers_find_start(&layers, &start) && tile_block_has(block, start)) {
        *layers_at(&layers, LAYER_ACTION, start) = layers_blank(&layers, LAYER_ACTION);
        layers_write(&layers, text);
    }
    layers_free(&layers);
}

// Of the layers that the clipboard holds.
static void erase(const Clipboard *clipboard, Buffer *text, TileBlock block) {
    Shape shape = shape_of_block(layers_measure(buffer_text(text)), block);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (clipboard->characters[layer] != NULL) {
            paint_shape(text, layer, &shape, (Paint){.character = ' '});
        }
    }
    shape_free(&shape);
}

void clipboard_cut(Clipboard *clipboard, Buffer *text, Layer layer, TileBlock block) {
    take(clipboard, buffer_text(text), layer, block);
    erase(clipboard, text, block);
    if (layer == LAYER_ACTION) {
        erase_start(text, block);
    }
}

static bool is_pasted(const void *context, const ThingLine *line, bool is_first, Point *tile) {
    const Pasting *pasting = context;
    if (line->role == ROLE_GATES && !tile_block_has(pasting->from, *tile)) {
        return point_equals(*tile, tile_clamped(*tile, pasting->map_size));
    }
    const Point moved = point_add(*tile, pasting->shift);
    *tile = tile_clamped(moved, pasting->map_size);
    return point_equals(*tile, moved) || (!is_first && line->role != ROLE_GATES);
}

static void paste_layer(const Clipboard *clipboard, Layers *layers, Layer layer, Point corner) {
    const uint32_t blank = layers_blank(layers, layer);
    Point start = {-1, -1};
    const bool has_start = layer == LAYER_ACTION && layers_find_start(layers, &start);
    for (int i = 0; i < area_of(clipboard); i++) {
        const Point tile = point_add(corner, offset_of(clipboard, i));
        const uint32_t character = clipboard->characters[layer][i];
        if (!layers_contain(layers, tile) || glyph_is_blank(character) ||
            point_equals(tile, start)) {
            continue;
        }
        if (has_start && character == START_GLYPH) {
            *layers_at(layers, layer, start) = blank;
        }
        *layers_at(layers, layer, tile) = character;
    }
}

static void paste_things(const Clipboard *clipboard, Buffer *text, const Pasting *pasting) {
    Buffer lines = {0};
    thing_lines_rewrite(buffer_text(&clipboard->things), (TileRule){is_pasted, pasting}, false,
                        &lines);
    if (lines.length > 0) {
        section_add_line(text, SECTION_THINGS, buffer_text(&lines));
    }
    buffer_free(&lines);
    if (clipboard->has_fork) {
        const Point fork_tile = point_add(clipboard->fork_tile, pasting->shift);
        header_set_fork(text, &fork_tile);
    }
}

void clipboard_paste(const Clipboard *clipboard, Buffer *text, Point tile) {
    const Point shift = point_subtract(tile, clipboard->block.first);
    erase(clipboard, text, (TileBlock){tile, point_add(clipboard->block.last, shift)});
    Layers layers = layers_read(buffer_text(text));
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (clipboard->characters[layer] != NULL) {
            paste_layer(clipboard, &layers, layer, tile);
        }
    }
    layers_write(&layers, text);
    paste_things(clipboard, text,
                 &(Pasting){.from = clipboard->block, .shift = shift, .map_size = layers.size});
    layers_free(&layers);
}
