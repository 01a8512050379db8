// The level editor's state, which its screens share, and the one way that its text changes.
#pragma once

#include "ui/editor/brushes.h"
#include "ui/ui.h"
#include "underheel/document/clipboard.h"
#include "underheel/document/document.h"
#include "underheel/ui/editor_host.h"
#include "underheel/view/level_picture.h"

// What the arrows and the space bar do.
typedef enum {
    TOOL_BRUSH,
    TOOL_PEN, // It paints as the cursor moves.
    TOOL_LINE,
    TOOL_BOX,
    TOOL_BLOCK,
    TOOL_LINK, // To a thing's second tile.
    TOOL_SELECT,
    TOOL_PASTE,
    TOOL_RESIZE,
    TOOL_COUNT,
} Tool;

typedef struct {
    Ui *ui;
    EditorHost host;
    Document document;
    Buffer saved_text;
    bool ends_session;

    // These follow from the document.
    Layers layers;
    Level *level; // With any faults left out.
    bool is_malformed;
    Problem fault;

    LevelPicture *picture;
    bool is_picture_current;
    Point first_tile; // In sight.
    int page_rows;
    bool hides_reach;

    Point cursor_tile;
    Layer layer;
    Tool tool;
    Point anchor_tile;    // Where the tool's shape began.
    bool has_pen_painted; // Since it went down.
    Brushes brushes;
    Brush brush;
    int brush_index; // Its place among them, or the last one's if it was typed.
    GearKind gear;
    Clipboard clipboard;
    int subject; // The row that a line is being typed for.
} Editor;

extern const ScreenType screen_editor, screen_editor_palette, screen_editor_header,
    screen_editor_details, screen_editor_text, screen_editor_menu, screen_editor_help;

// The editor is open, in front or behind.
Editor *editor_of(const Ui *ui);
void editor_init(Editor *editor, Ui *ui, const EditorHost *host, const EditorStart *start);
void editor_free(Editor *editor);
// Call it after replacing the document's text.
void editor_text_changed(Editor *editor);

Text editor_text(const Editor *editor);
bool editor_is_saved(const Editor *editor);
// A copy of the text to change, for editor_commit.
Buffer editor_begin(const Editor *editor);
// Takes the changed text, and frees it. A refusal is told as a notice. True if the text changed.
bool editor_commit(Editor *editor, Buffer *text);
// The same, but it refuses to give the level a new fault, and tells nothing.
bool editor_commit_sound(Editor *editor, Buffer *text, Problem *problem);

void editor_tell(Editor *editor, const char *notice);
void editor_move_cursor(Editor *editor, Point tile);
// Brings the brushes up to date with the layer, the header and the appearance.
void editor_update_brushes(Editor *editor);
void editor_choose_brush(Editor *editor, int index);
// The line that starts so many bytes into the text, without its ending.
Text editor_line_at(Text text, size_t start);
// Copies as many whole characters as fit, with no byte changed.
void editor_copy_line(char *destination, size_t size, Text line);
