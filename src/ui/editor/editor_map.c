#include "ui/editor/editor_map.h"

#include "ui/editor/tools.h"
#include "underheel/document/sections.h"
#include "underheel/document/thing_lines.h"
#include "underheel/prover/prover.h"
#include "underheel/view/canvas_text.h"

enum { SCROLL_MARGIN_TILES = 3 };

typedef struct {
    const Editor *editor;
    const Appearance *appearance;
    Canvas *canvas;
    Area map;
    TileBlock shown;
} MapView;

// It shows what the tool would make of the level.
static void update_picture(Editor *editor) {
    Buffer text = editor->tool != TOOL_BRUSH ? editor_begin(editor) : (Buffer){0};
    if (editor->tool != TOOL_BRUSH && tools_preview(editor, &text)) {
        Level *level = level_create();
        Problem ignored;
        level_parse_dialect(level, buffer_text(&text), &(Dialect){.skips_faults = true}, &ignored);
        const bool fits = level->grid.width == editor->level->grid.width &&
                          level->grid.height == editor->level->grid.height;
        level_picture_set(editor->picture, fits ? level : editor->level);
        editor->is_picture_current = false;
        free(level);
    } else if (!editor->is_picture_current) {
        level_picture_set(editor->picture, editor->level);
        editor->is_picture_current = true;
    }
    buffer_free(&text);
}

static int scrolled(int first, int cursor, int shown, int whole) {
    const int margin = int_min(SCROLL_MARGIN_TILES, (shown - 1) / 2);
    return int_clamp(int_clamp(first, cursor + margin + 1 - shown, cursor - margin), 0,
                     whole - shown);
}

static Point place_of(const MapView *view, Point tile) {
    const Point offset = point_subtract(tile, view->shown.first);
    return (Point){view->map.left + offset.x * TILE_COLUMNS, view->map.top + offset.y};
}

// NULL if the tile is out of sight.
static Glyph *glyphs_of(const MapView *view, Point tile) {
    return tile_block_has(view->shown, tile) ? canvas_at(view->canvas, place_of(view, tile)) : NULL;
}

static bool is_bare(const Glyph glyphs[TILE_COLUMNS]) {
    const uint32_t left = glyphs[0].character;
    return (left == ' ' || left == '.' || left == U'·') && glyphs[1].character == ' ';
}

static void put(Glyph glyphs[TILE_COLUMNS], const char characters[TILE_COLUMNS], Pen pen) {
    for (int half = 0; half < TILE_COLUMNS; half++) {
        glyphs[half] = (Glyph){(uint32_t)characters[half], pen};
    }
}

// A mark covers scenery, which would otherwise look like a hole in the reach.
static void mark_reach(const MapView *view, Point tile, CellReach reach) {
    static const Shade green = {.dark = 29, .light = 72};
    const Appearance *appearance = view->appearance;
    Glyph *glyphs = glyphs_of(view, tile);
    if (!level_picture_is_empty_at(view->editor->picture, tile, view->canvas,
                                   place_of(view, tile))) {
        return;
    }
    if (reach == CELL_SOFTLOCK) {
        put(glyphs, "x ", palette_ink(appearance, INK_DANGER));
    } else if (reach == CELL_REACHED) {
        put(glyphs, ": ",
            (Pen){.fg = palette_shade(appearance, green),
                  .styles = appearance->monochrome ? STYLE_DIM : 0});
    }
}

static void draw_reach(const MapView *view, const EditorVerdict *verdict) {
    const Editor *editor = view->editor;
    if (editor->hides_reach || editor->is_malformed || editor->layer != LAYER_ACTION ||
        verdict->cell_reach == NULL || !point_equals(verdict->size, editor->layers.size)) {
        return;
    }
    for (Point tile = view->shown.first; tile.y <= view->shown.last.y; tile.y++) {
        for (tile.x = view->shown.first.x; tile.x <= view->shown.last.x; tile.x++) {
            mark_reach(view, tile, verdict->cell_reach[tile.y * verdict->size.x + tile.x]);
        }
    }
}

// A wall is solid blocks, which would hide the colour behind them.
static void highlight(const MapView *view, Point tile, Hue hue) {
    Glyph *glyphs = glyphs_of(view, tile);
    if (glyphs == NULL) {
        return;
    }
    const Pen pen = pen_styled(palette_hue(view->appearance, hue), STYLE_REVERSE);
    if (glyphs[0].character > LAST_ASCII &&
        grid_tile(level_picture_grid(view->editor->picture), tile) == TILE_WALL) {
        put(glyphs, "##", pen);
    }
    glyphs[0].pen = pen;
    glyphs[1].pen = pen;
}

static void highlight_block(const MapView *view, TileBlock block) {
    for (Point tile = view->shown.first; tile.y <= view->shown.last.y; tile.y++) {
        for (tile.x = view->shown.first.x; tile.x <= view->shown.last.x; tile.x++) {
            if (tile_block_has(block, tile)) {
                highlight(view, tile, HUE_BLUE);
            }
        }
    }
}

// All the tiles of each line that names the cursor's.
static void highlight_links(const MapView *view) {
    Text rest = section_body(editor_text(view->editor), SECTION_THINGS);
    for (ThingLine line; thing_line_take(&rest, &line);) {
        if (thing_line_names(&line, view->editor->cursor_tile)) {
            Point tile = line.tile;
            do {
                highlight(view, tile, HUE_CYAN);
            } while (thing_line_take_tile(&line.more_tiles, &tile, NULL));
        }
    }
}

static void mark_fault(const MapView *view) {
    const Editor *editor = view->editor;
    const Text text = editor_text(editor);
    Text written;
    ThingLine line;
    Point tile;
    if (section_find_line(text, SECTION_THINGS, editor->fault.line, &written) &&
        thing_line_read(written, &line)) {
        tile = line.tile;
    } else if (editor->level->info.start_tile.x < 0 ||
               !layers_locate(text, editor->fault.line, editor->fault.column, &tile)) {
        return;
    }
    Glyph *glyphs = glyphs_of(view, tile);
    if (glyphs != NULL && is_bare(glyphs)) {
        put(glyphs, "!!", (Pen){0});
    }
    highlight(view, tile, HUE_RED);
}

// Braces mark the cursor too, but only on a wall or an empty tile, where they hide nothing.
static void draw_cursor(const MapView *view) {
    const Point tile = view->editor->cursor_tile;
    Glyph *glyphs = glyphs_of(view, tile);
    if (glyphs == NULL) {
        return;
    }
    if (is_bare(glyphs) ||
        grid_tile(level_picture_grid(view->editor->picture), tile) == TILE_WALL ||
        (glyphs[0].character == ':' && glyphs[1].character == ' ')) {
        put(glyphs, "{}", (Pen){0});
    }
    highlight(view, tile, HUE_YELLOW);
    canvas_place_cursor(view->canvas, place_of(view, tile));
}

// Open sky would otherwise look like what is beyond the map.
static void draw_edge(const MapView *view, Area bounds) {
    const Area map = view->map;
    const Grid *grid = level_picture_grid(view->editor->picture);
    const Point size = {grid->width, grid->height};
    const Pen pen = palette_ink(view->appearance, INK_FRAME);
    for (Point at = {.y = map.top - 1}; at.y <= map.top + map.rows; at.y++) {
        for (at.x = map.left - 1; at.x <= map.left + map.columns; at.x++) {
            const bool is_beside = at.x < map.left || at.x == map.left + map.columns;
            const bool is_over = at.y < map.top || at.y == map.top + map.rows;
            const uint32_t *lines = view->appearance->ascii ? U"-|" : U"─│";
            const Point offset = {(at.x - map.left) / TILE_COLUMNS, at.y - map.top};
            const Point tile = tile_clamped(point_add(view->shown.first, offset), size);
            const bool is_map_edge =
                tile.x == 0 || tile.y == 0 || tile.x == size.x - 1 || tile.y == size.y - 1;
            if (is_beside != is_over && is_map_edge && area_contains(bounds, at) &&
                grid_tile(grid, tile) != TILE_WALL) {
                canvas_put(view->canvas, at, (Glyph){lines[is_beside ? 1 : 0], pen});
            }
        }
    }
}

void editor_draw_map(Editor *editor, const EditorVerdict *verdict, Area bounds, Canvas *canvas) {
    const Grid *grid = &editor->level->grid;
    const Point shown = {int_min(grid->width, bounds.columns / TILE_COLUMNS),
                         int_min(grid->height, bounds.rows)};
    if (shown.x <= 0 || shown.y <= 0) {
        canvas_clear(canvas);
        return;
    }
    Point *first = &editor->first_tile;
    *first = (Point){scrolled(first->x, editor->cursor_tile.x, shown.x, grid->width),
                     scrolled(first->y, editor->cursor_tile.y, shown.y, grid->height)};
    editor->page_rows = shown.y;
    const MapView view = {.editor = editor,
                          .appearance = &editor->ui->preferences.appearance,
                          .canvas = canvas,
                          .map = area_centred(bounds, shown.x * TILE_COLUMNS, shown.y),
                          .shown = {*first, {first->x + shown.x - 1, first->y + shown.y - 1}}};
    update_picture(editor);
    level_picture_draw(editor->picture, view.appearance, view.map, *first, canvas);
    draw_edge(&view, bounds);
    draw_reach(&view, verdict);
    TileBlock block;
    if (tools_block(editor, &block)) {
        highlight_block(&view, block);
    } else if (editor->tool == TOOL_LINK) {
        highlight(&view, editor->anchor_tile, HUE_CYAN);
    } else {
        highlight_links(&view);
    }
    if (editor->is_malformed) {
        mark_fault(&view);
    }
    draw_cursor(&view);
}
