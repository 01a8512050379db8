#include "ui/editor/commands.h"

#include "ui/editor/publishing.h"
#include "ui/editor/saving.h"
#include "ui/editor/test_play.h"
#include "ui/editor/tools.h"
#include "underheel/base/ascii.h"

enum {
    LEAP_TILES = 5,
    KEY_CODE_CTRL_S = 19,
};

// A tool's key, pressed again, goes back to the brush.
static void toggle(Editor *editor, Tool tool) {
    tools_begin(editor, editor->tool == tool ? TOOL_BRUSH : tool);
}

static void draw_with_pen(Editor *editor) {
    toggle(editor, TOOL_PEN);
}

static void draw_line(Editor *editor) {
    toggle(editor, TOOL_LINE);
}

static void draw_box(Editor *editor) {
    if (editor->tool == TOOL_BOX || editor->tool == TOOL_BLOCK) {
        editor->tool = editor->tool == TOOL_BOX ? TOOL_BLOCK : TOOL_BOX;
    } else {
        tools_begin(editor, TOOL_BOX);
    }
}

static void select_block(Editor *editor) {
    toggle(editor, TOOL_SELECT);
}

static void paste(Editor *editor) {
    if (editor->tool == TOOL_PASTE) {
        tools_use(editor);
    } else {
        tools_begin(editor, TOOL_PASTE);
    }
}

static void resize(Editor *editor) {
    toggle(editor, TOOL_RESIZE);
}

static void cut_or_erase(Editor *editor) {
    if (editor->tool == TOOL_SELECT) {
        tools_cut(editor);
    } else {
        tools_erase(editor);
    }
}

static void go_through_changes(Editor *editor, bool (*step)(Document *document, Point *tile),
                               const char *if_none) {
    editor->tool = editor->tool == TOOL_RESIZE ? TOOL_RESIZE : TOOL_BRUSH;
    if (step(&editor->document, &editor->cursor_tile)) {
        editor_text_changed(editor);
    } else {
        editor_tell(editor, if_none);
    }
}

static void undo(Editor *editor) {
    go_through_changes(editor, document_undo, "There is nothing to undo.");
}

static void redo(Editor *editor) {
    go_through_changes(editor, document_redo, "There is nothing to redo.");
}

static void turn_brush(Editor *editor, int places) {
    editor->tool = editor->tool == TOOL_LINK ? TOOL_BRUSH : editor->tool;
    editor_choose_brush(editor, int_wrap(editor->brush_index + places, editor->brushes.count));
}

static void next_brush(Editor *editor) {
    turn_brush(editor, 1);
}

static void previous_brush(Editor *editor) {
    turn_brush(editor, -1);
}

static void go_to_layer(Editor *editor, Layer layer) {
    editor->layer = layer;
    editor->tool = editor->tool == TOOL_SELECT ? TOOL_SELECT : TOOL_BRUSH;
    editor_update_brushes(editor);
}

static void go_to_map(Editor *editor) {
    go_to_layer(editor, LAYER_ACTION);
}

static void go_to_back(Editor *editor) {
    go_to_layer(editor, LAYER_BACK);
}

static void go_to_front(Editor *editor) {
    go_to_layer(editor, LAYER_FRONT);
}

static void toggle_reach(Editor *editor) {
    editor->hides_reach = !editor->hides_reach;
}

static void open_palette(Editor *editor) {
    editor->tool = editor->tool == TOOL_LINK ? TOOL_BRUSH : editor->tool;
    screen_open(editor->ui, &screen_editor_palette);
}

static void open_page(Editor *editor, const ScreenType *type) {
    editor->tool = TOOL_BRUSH;
    screen_open(editor->ui, type);
}

static void open_details(Editor *editor) {
    open_page(editor, &screen_editor_details);
}

static void open_header(Editor *editor) {
    open_page(editor, &screen_editor_header);
}

static void open_text(Editor *editor) {
    open_page(editor, &screen_editor_text);
}

static void open_help(Editor *editor) {
    screen_open(editor->ui, &screen_editor_help);
}

const EditorCommand editor_commands[] = {
    {'s', "Save", "Until you do, your work is kept as a draft, which outlasts a lost connection.",
     editor_save},
    {'S', "Save as", "Saves to a new file, and goes on with that one.", editor_save_as},
    {'q', "Leave", "It asks first if anything is unsaved.", editor_leave},
    {'?', "Help", "How to make a level, on one page.", open_help},
    {'p', "Play from here", "Starts the hero at the cursor. Escape comes back.",
     test_play_from_cursor},
    {'P', "Play from the start", "A win can be stored as the solution, which proves the level.",
     test_play_from_start},
    {'U', "Publish", "Gives it to a server's other players, once it is proved or you have won it.",
     editor_publish},
    {'h', "Header", "The name, the view, the look, the size, the medals and the rest.",
     open_header},
    {KEY_CODE_TAB, "Palette", "Every tile, monster and thing that the brush can be.", open_palette},
    {'e', "Details", "Of the cursor's tile: a monster's key, facing and twists, a thing's words.",
     open_details},
    {' ', "Paint", "Puts the brush on the cursor's tile. So does typing a tile's symbol: # $ ^ > @",
     tools_use},
    {'d', "Draw", "Paints as the cursor moves, until you press it again.", draw_with_pen},
    {'l', "Line", "From the cursor to wherever you move it.", draw_line},
    {'b', "Box", "From the cursor to wherever you move it. Press it again for a solid one.",
     draw_box},
    {'f', "Fill", "Paints all the tiles that are like this one and joined to it.", tools_fill},
    {'x', "Erase, or cut", "Erases the cursor's tile and its things, or cuts the selection.",
     cut_or_erase},
    {'m', "Select", "From the cursor to wherever you move it, to copy, cut or paint.",
     select_block},
    {'c', "Copy", "The selection, with its scenery, its things and their links.", tools_copy},
    {'v', "Paste", "Shows the copy at the cursor, for you to move and put down.", paste},
    {'u', "Undo", "Takes back the last change.", undo},
    {'r', "Redo", "Makes again the change that was undone.", redo},
    {'z', "Grow or shrink", "The arrows add and remove columns and rows at the cursor.", resize},
    {']', "Next brush", "Along the palette under the map.", next_brush},
    {'[', "Previous brush", "Along the palette under the map.", previous_brush},
    {'i', "Pick up", "Takes what is under the cursor as the brush.", tools_pick_up},
    {'1', "Map layer", "Tiles, loot, monsters and things.", go_to_map},
    {'2', "Back layer", "Scenery and monsters that are drawn behind the action.", go_to_back},
    {'3', "Front layer", "Scenery and monsters that are drawn over the action.", go_to_front},
    {'o', "Show or hide reach", "The marks on where the hero can get to.", toggle_reach},
    {'t', "Text", "The file line by line, for comments, or to mend a fault.", open_text},
};

const int editor_command_count = COUNT_OF(editor_commands);

static bool move(Editor *editor, Keystroke stroke) {
    Direction way;
    if (key_arrow_direction(stroke.key, &way)) {
        tools_move(editor, direction_offset(way, stroke.shift ? LEAP_TILES : 1));
        return true;
    }
    if (editor->tool == TOOL_RESIZE) {
        return false;
    }
    if (stroke.key == KEY_CODE_HOME || stroke.key == KEY_CODE_END) {
        tools_move(editor, (Point){stroke.key == KEY_CODE_END ? GRID_MAX_SIDE : -GRID_MAX_SIDE, 0});
    } else if (stroke.key == KEY_CODE_PAGE_UP || stroke.key == KEY_CODE_PAGE_DOWN) {
        const int rows = int_max(editor->page_rows, 1);
        tools_move(editor, (Point){0, stroke.key == KEY_CODE_PAGE_DOWN ? rows : -rows});
    } else {
        return false;
    }
    return true;
}

static bool run_command(Editor *editor, Key key) {
    for (int i = 0; i < editor_command_count; i++) {
        if (editor_commands[i].key == key) {
            editor_commands[i].run(editor);
            return true;
        }
    }
    return false;
}

static Key usual_key(Key key) {
    switch (key) {
    case KEY_CODE_ENTER:
        return ' ';
    case KEY_CODE_CTRL_S:
        return 's';
    default:
        return key;
    }
}

void editor_commands_input(Editor *editor, Keystroke stroke) {
    const Key key = usual_key(stroke.key);
    if (key == KEY_CODE_ESCAPE && editor->tool != TOOL_BRUSH) {
        editor->tool = TOOL_BRUSH;
    } else if (key == KEY_CODE_ESCAPE) {
        screen_open(editor->ui, &screen_editor_menu);
    } else if (key == KEY_CODE_BACKSPACE || key == KEY_CODE_DELETE) {
        tools_erase(editor);
    } else if (!move(editor, stroke) &&
               !(stroke.shift && run_command(editor, ascii_capital(key))) &&
               !run_command(editor, key) && !tools_type(editor, key)) {
        editor_tell(editor, "That key does nothing here. The arrows move, tab has the monsters and "
                            "things, and esc lists every key.");
    }
}
