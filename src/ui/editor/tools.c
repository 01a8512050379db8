#include "ui/editor/tools.h"

#include "ui/screens.h"
#include "underheel/document/painting.h"
#include "underheel/document/resize.h"
#include "underheel/document/sections.h"
#include "underheel/document/thing_lines.h"

static TileBlock selection(const Editor *editor) {
    return tile_block_between(editor->tool == TOOL_BRUSH ? editor->cursor_tile
                                                         : editor->anchor_tile,
                              editor->cursor_tile);
}

// As near to the cursor as lets all of it fit.
static Point paste_corner(const Editor *editor) {
    const Point spare =
        point_subtract(editor->layers.size, tile_block_size(editor->clipboard.block));
    return (Point){int_clamp(editor->cursor_tile.x, 0, int_max(spare.x, 0)),
                   int_clamp(editor->cursor_tile.y, 0, int_max(spare.y, 0))};
}

bool tools_block(const Editor *editor, TileBlock *block) {
    *block = selection(editor);
    if (editor->tool == TOOL_PASTE) {
        const Point shift = point_subtract(paste_corner(editor), editor->clipboard.block.first);
        *block = (TileBlock){paste_corner(editor), point_add(editor->clipboard.block.last, shift)};
    }
    return editor->tool == TOOL_SELECT || editor->tool == TOOL_PASTE;
}

// It frees the shape.
static void paint_with_brush(const Editor *editor, Shape shape, const char *details, Buffer *text) {
    const Brush *brush = &editor->brush;
    const Phrase words = brush_words(brush, editor->gear);
    const Paint paint = {.character = brush->character,
                         .words = brush->keyword != NULL ? words.text : NULL,
                         .details = editor->layer != LAYER_ACTION ? section_names[editor->layer]
                                                                  : details};
    paint_shape(text, editor->layer, &shape, paint);
    shape_free(&shape);
}

static Shape shape_of_tool(const Editor *editor) {
    const Point size = editor->layers.size;
    if (editor->tool == TOOL_LINE || editor->tool == TOOL_PEN) {
        return shape_of_line(size, editor->anchor_tile, editor->cursor_tile);
    }
    return editor->tool == TOOL_BOX ? shape_of_outline(size, selection(editor))
                                    : shape_of_block(size, selection(editor));
}

bool tools_preview(const Editor *editor, Buffer *text) {
    const Brush *brush = &editor->brush;
    if (editor->tool == TOOL_PASTE) {
        clipboard_paste(&editor->clipboard, text, paste_corner(editor));
    } else if (editor->tool == TOOL_LINK && brush->verb != NULL) {
        paint_link(text, brush->keyword, editor->anchor_tile, brush->verb, editor->cursor_tile);
    } else if (editor->tool >= TOOL_LINE && editor->tool <= TOOL_BLOCK && brush_fills(brush)) {
        paint_with_brush(editor, shape_of_tool(editor), NULL, text);
    } else {
        return false;
    }
    return true;
}

static bool check_brush_fills(Editor *editor) {
    if (!brush_fills(&editor->brush)) {
        editor_tell(
            editor,
            phrase_of("The %s is placed with space, one at a time.", editor->brush.name).text);
    }
    return brush_fills(&editor->brush);
}

static void commit_shape(Editor *editor, Shape shape) {
    Buffer text = editor_begin(editor);
    paint_with_brush(editor, shape, NULL, &text);
    editor_commit(editor, &text);
}

static bool check_off_start(Editor *editor) {
    const bool is_on_start =
        editor->layer == LAYER_ACTION &&
        *layers_at(&editor->layers, LAYER_ACTION, editor->cursor_tile) == START_GLYPH;
    if (is_on_start) {
        editor_tell(editor, "The start is here. To move it, go to another tile and type @.");
    }
    return !is_on_start;
}

void tools_begin(Editor *editor, Tool tool) {
    if (tool == TOOL_PASTE && clipboard_is_empty(&editor->clipboard)) {
        editor_tell(editor, "There is nothing to paste. Select with m, and copy with c.");
        return;
    }
    if (tool >= TOOL_PEN && tool <= TOOL_BLOCK && !check_brush_fills(editor)) {
        return;
    }
    editor->tool = tool;
    editor->anchor_tile = editor->cursor_tile;
    editor->has_pen_painted = false;
    if (tool == TOOL_PEN) {
        commit_shape(editor, shape_of_tool(editor));
    }
}

static void resize(Editor *editor, Point counts) {
    Buffer text = editor_begin(editor);
    Problem problem;
    if (!resize_at(&text, editor->cursor_tile, counts, &problem)) {
        editor_tell(editor, phrase_of("Not done: %s.", problem.message).text);
    }
    editor_commit(editor, &text);
}

void tools_move(Editor *editor, Point offset) {
    if (editor->tool == TOOL_RESIZE) {
        resize(editor, offset);
        return;
    }
    editor_move_cursor(editor, point_add(editor->cursor_tile, offset));
    if (editor->tool == TOOL_PEN && check_brush_fills(editor)) {
        commit_shape(editor, shape_of_tool(editor));
    }
    editor->anchor_tile = editor->tool == TOOL_PEN ? editor->cursor_tile : editor->anchor_tile;
}

static bool accept_words(void *context, Text words, Problem *problem) {
    Editor *editor = context;
    Buffer text = editor_begin(editor);
    paint_with_brush(editor, shape_of_tool(editor), phrase_of("%.*s", TEXT_PRINTF(words)).text,
                     &text);
    return editor_commit_sound(editor, &text, problem);
}

static void place(Editor *editor) {
    if (editor->brush.character != START_GLYPH && !check_off_start(editor)) {
        return;
    }
    if (editor->brush.verb != NULL) {
        tools_begin(editor, TOOL_LINK);
    } else if (editor->brush.has_words) {
        text_entry_open(editor->ui, &(TextEntry){.title = "Sign",
                                                 .prompt = "What does it say?",
                                                 .accept = accept_words,
                                                 .context = editor,
                                                 .is_long = true});
    } else {
        commit_shape(editor, shape_of_tool(editor));
    }
}

static void finish_link(Editor *editor) {
    Buffer text = editor_begin(editor);
    Problem problem;
    tools_preview(editor, &text);
    if (editor_commit_sound(editor, &text, &problem)) {
        editor->tool = TOOL_BRUSH;
    } else {
        editor_tell(editor, phrase_of("Not there: %s.", problem.message).text);
    }
}

static void finish_paste(Editor *editor) {
    Buffer text = editor_begin(editor);
    tools_preview(editor, &text);
    if (editor_commit(editor, &text)) {
        clipboard_drop_unique(&editor->clipboard);
    }
}

void tools_use(Editor *editor) {
    if (editor->tool == TOOL_BRUSH) {
        place(editor);
        return;
    }
    if (editor->tool == TOOL_LINK) {
        finish_link(editor);
        return;
    }
    if (editor->tool == TOOL_PASTE) {
        finish_paste(editor);
    } else if (editor->tool != TOOL_PEN && editor->tool != TOOL_RESIZE &&
               check_brush_fills(editor)) {
        commit_shape(editor, shape_of_tool(editor));
    }
    editor->tool = TOOL_BRUSH;
}

void tools_fill(Editor *editor) {
    if (editor->tool == TOOL_SELECT) {
        tools_use(editor);
    } else if (check_brush_fills(editor) && check_off_start(editor)) {
        editor->tool = TOOL_BRUSH;
        commit_shape(editor,
                     shape_of_fill(editor_text(editor), editor->layer, editor->cursor_tile));
    }
}

void tools_erase(Editor *editor) {
    editor->tool = editor->tool == TOOL_SELECT ? TOOL_SELECT : TOOL_BRUSH;
    if (editor->tool == TOOL_SELECT || check_off_start(editor)) {
        Buffer text = editor_begin(editor);
        Shape shape = shape_of_tool(editor);
        paint_shape(&text, editor->layer, &shape, (Paint){.character = ' '});
        shape_free(&shape);
        editor_commit(editor, &text);
    }
    editor->tool = TOOL_BRUSH;
}

static bool check_selected(Editor *editor) {
    if (editor->tool != TOOL_SELECT) {
        editor_tell(editor, "First select a block: press m at one corner, and go to the other.");
    }
    return editor->tool == TOOL_SELECT;
}

// The cursor goes to the block's corner, so that pasting at once puts it back.
static void end_selection(Editor *editor, const char *verb) {
    const Point size = tile_block_size(editor->clipboard.block);
    editor->tool = TOOL_BRUSH;
    editor_move_cursor(editor, editor->clipboard.block.first);
    editor_tell(editor, phrase_of("%s %d by %d tiles. v pastes.", verb, size.x, size.y).text);
}

void tools_copy(Editor *editor) {
    if (check_selected(editor)) {
        clipboard_copy(&editor->clipboard, editor_text(editor), editor->layer, selection(editor));
        end_selection(editor, "Copied");
    }
}

void tools_cut(Editor *editor) {
    if (check_selected(editor)) {
        Buffer text = editor_begin(editor);
        clipboard_cut(&editor->clipboard, &text, editor->layer, selection(editor));
        end_selection(editor, "Cut");
        editor_commit(editor, &text);
    }
}

// With any gear that the line names.
static bool pick_up_line(Editor *editor, const ThingLine *line) {
    for (int i = editor->brushes.count - 1; i >= 0; i--) {
        const Brush *brush = &editor->brushes.all[i];
        Text name = line->name;
        if (brush->keyword != NULL && thing_name_take_words(&name, brush->keyword) &&
            (!brush->is_named || text_is_name(name, brush->name))) {
            const int gear = ROW_NAMED(gear_types, name);
            editor->gear = brush->has_gear && gear > GEAR_NONE ? (GearKind)gear : editor->gear;
            editor_choose_brush(editor, i);
            return true;
        }
    }
    return false;
}

static bool choose_character(Editor *editor, uint32_t character) {
    const int index = brushes_find_character(&editor->brushes, character);
    if (index >= 0) {
        editor_choose_brush(editor, index);
        return true;
    }
    if (editor->layer == LAYER_ACTION || glyph_is_monster(character) ||
        !key_is_character(character)) {
        return false;
    }
    editor->brush = (Brush){.name = "symbol", .group = GROUP_SCENERY, .character = character};
    return true;
}

void tools_pick_up(Editor *editor) {
    Text rest = section_body(editor_text(editor), SECTION_THINGS);
    for (ThingLine line; thing_line_take(&rest, &line);) {
        if (point_equals(line.tile, editor->cursor_tile) && pick_up_line(editor, &line)) {
            return;
        }
    }
    const uint32_t character = *layers_at(&editor->layers, editor->layer, editor->cursor_tile);
    if (glyph_is_monster(character)) {
        choose_character(editor, glyph_with_key(character, false));
    } else {
        choose_character(editor, glyph_is_blank(character) ? '.' : character);
    }
}

bool tools_type(Editor *editor, uint32_t character) {
    if (glyph_is_monster(character) || !choose_character(editor, character)) {
        return false;
    }
    editor->tool = editor->tool == TOOL_LINK ? TOOL_BRUSH : editor->tool;
    if (editor->tool == TOOL_BRUSH) {
        place(editor);
    }
    return true;
}
