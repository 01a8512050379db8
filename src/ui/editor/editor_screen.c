// The editor's own screen: the map, with a title above it, and the palette, verdict and keys below.
#include "ui/editor/commands.h"
#include "ui/editor/editor_map.h"
#include "ui/screens.h"
#include "ui/session_state.h"
#include "underheel/content/twist_words.h"
#include "underheel/document/sections.h"
#include "underheel/document/thing_lines.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/key_hints.h"

enum {
    BRUSH_NAME_COLUMNS = 22,
    SWATCH_COLUMNS = TILE_COLUMNS + 2,
    FILE_NAME_COLUMNS = 24,
    KEPT_HINTS = 2,
    LOWER_ROWS = 4, // Under the palette.
};

static const char *const tool_hints[TOOL_COUNT] = {
    [TOOL_BRUSH] = "space paint  tab palette  d draw  l line  b box  f fill  x erase  u undo",
    [TOOL_PEN] = "arrows draw   tab palette   u undo   space stop drawing",
    [TOOL_LINE] = "arrows stretch the line   tab palette   space finish   esc cancel",
    [TOOL_BOX] = "arrows stretch the box   b solid   tab palette   space finish   esc cancel",
    [TOOL_BLOCK] = "arrows stretch the box   b hollow   tab palette   space finish   esc cancel",
    [TOOL_LINK] = "arrows move   space finish   esc cancel",
    [TOOL_SELECT] = "arrows select   c copy   x cut   space paint   delete erase   esc cancel",
    [TOOL_PASTE] = "arrows move the copy   space paste   esc cancel",
    [TOOL_RESIZE] = "right/down add a column/row here   left/up remove it   esc done",
};

static const char OTHER_HINTS[] =
    "p play here  P play from the start  s save  q leave  esc all keys  ? help";

static Phrase editing_hints(const Editor *editor) {
    const char *reach = editor->hides_reach ? "o show what is in reach" : "o hide the : (in reach)";
    return phrase_of("m select  e details  h header  z size  1/2/3 layer  %s",
                     editor->layer == LAYER_ACTION ? reach : "1 back to the map");
}

static void add_monsters_here(const Editor *editor, Phrase *list) {
    const Level *level = editor->level;
    for (const Spawn *each = level->spawns; each < level->spawns + level->spawn_count; each++) {
        if (point_equals(each->tile, editor->cursor_tile)) {
            phrase_add(list, ", ",
                       phrase_of("%s%s%s%s",
                                 each->twists != 0 ? twists_words(each->twists).text : "",
                                 each->twists != 0 ? " " : "", monster_types[each->kind].name,
                                 each->carries_key ? " with the key" : "")
                           .text);
        }
    }
}

static void add_things_here(const Editor *editor, Phrase *list) {
    Text rest = section_body(editor_text(editor), SECTION_THINGS);
    for (ThingLine line; thing_line_take(&rest, &line);) {
        if (line.role == ROLE_MONSTER || line.role == ROLE_TRAIT || thing_line_is(&line, "tile") ||
            thing_line_is(&line, "loot") || !thing_line_names(&line, editor->cursor_tile)) {
            continue;
        }
        phrase_add(
            list, ", ",
            point_equals(line.tile, editor->cursor_tile)
                ? phrase_of("%.*s%.*s", TEXT_PRINTF(line.name), TEXT_PRINTF(line.details)).text
                : phrase_of("%.*s at %d,%d", TEXT_PRINTF(line.name), line.tile.x, line.tile.y)
                      .text);
    }
}

static Phrase describe_cursor_tile(const Editor *editor) {
    const Point tile = editor->cursor_tile;
    const Cell cell = grid_cell(&editor->level->grid, tile);
    const uint32_t character = *layers_at(&editor->layers, editor->layer, tile);
    Phrase list = {0};
    add_monsters_here(editor, &list);
    if (editor->layer != LAYER_ACTION) {
        const int brush = brushes_find_character(&editor->brushes, character);
        if (!glyph_is_monster(character) && !glyph_is_blank(character)) {
            phrase_add(&list, ", ", brush >= 0 ? editor->brushes.all[brush].name : "symbol");
        }
        return list;
    }
    if (character == START_GLYPH || cell.loot != LOOT_NONE) {
        phrase_add(&list, ", ", character == START_GLYPH ? "start" : loot_types[cell.loot].name);
    }
    if (cell.tile != TILE_FLOOR && cell.tile <= TILE_GATE_OPEN) {
        phrase_add(&list, ", ", tile_types[cell.tile].name);
    }
    add_things_here(editor, &list);
    return list;
}

static const char *state_of(const Editor *editor, const EditorStatus *status) {
    if (!editor_is_saved(editor)) {
        return " (unsaved)";
    }
    return status->file_exists ? "" : " (new)";
}

static void draw_title(const Editor *editor, const EditorStatus *status, Canvas *canvas) {
    const Appearance *appearance = &editor->ui->preferences.appearance;
    const Point size = editor->layers.size;
    const Phrase facts = phrase_of("%s  %dx%d  ", state_of(editor, status), size.x, size.y);
    const Phrase layer = phrase_of("[%s]", section_names[editor->layer]);
    const Phrase place = phrase_of("  %d,%d ", editor->cursor_tile.x, editor->cursor_tile.y);
    Point at = {1, 0};
    at.x = text_draw_clipped(canvas, at, int_min(FILE_NAME_COLUMNS, canvas->columns / 4 + 4),
                             status->file_name, palette_ink(appearance, INK_HEADING));
    at.x = text_draw(canvas, at, facts.text, palette_ink(appearance, INK_FAINT));
    at.x = text_draw(
        canvas, at, layer.text,
        palette_ink(appearance, editor->layer == LAYER_ACTION ? INK_FAINT : INK_SELECTED));
    at.x = text_draw(canvas, at, place.text, palette_ink(appearance, INK_KEY));
    text_draw(canvas, at, describe_cursor_tile(editor).text, palette_ink(appearance, INK_TEXT));
}

static Phrase name_of_brush(const Editor *editor) {
    Buffer name = {0};
    buffer_add_string(&name, editor->brush.has_gear ? brush_words(&editor->brush, editor->gear).text
                                                    : editor->brush.name);
    if (editor->brush.hint == NULL) {
        buffer_add_string(&name, " ");
        buffer_add_character(&name, editor->brush.character);
    }
    const Phrase phrase = phrase_copy(name.bytes);
    buffer_free(&name);
    return phrase;
}

static void draw_palette(const Editor *editor, Canvas *canvas, int row) {
    const Appearance *appearance = &editor->ui->preferences.appearance;
    const Brushes *brushes = &editor->brushes;
    const Pen pen = palette_ink(appearance, INK_HEADING);
    const int shown =
        int_clamp((canvas->columns - BRUSH_NAME_COLUMNS) / SWATCH_COLUMNS, 1, brushes->count);
    const int first = int_clamp(editor->brush_index - shown / 2, 0, brushes->count - shown);
    text_draw_clipped(canvas, (Point){1, row}, BRUSH_NAME_COLUMNS - 1, name_of_brush(editor).text,
                      pen);
    for (int i = first; i < first + shown; i++) {
        const Point at = {BRUSH_NAME_COLUMNS + (i - first) * SWATCH_COLUMNS, row};
        if (i == editor->brush_index && editor->brush.hint != NULL) {
            text_draw(canvas, at, "[  ]", pen);
        }
        symbol_put(canvas, (Point){at.x + 1, row}, brushes->all[i].symbol);
    }
}

static Phrase describe_fault(const Problem *fault) {
    return fault->line > 0
               ? phrase_of("Fault on line %d (t shows it): %s", (int)fault->line, fault->message)
               : phrase_of("Fault: %s", fault->message);
}

static const char *advice_on_link(const Brush *brush) {
    const int kind = ROW_NAMED(thing_types, text_of(brush->name));
    if (kind == THING_DART_PLATE) {
        return "Now go to where the dart comes from, in this row or this column.";
    }
    return kind >= 0 && thing_types[kind].target_tile != TILE_FLOOR
               ? "Now go to where its gate is to be."
               : "Now go straight to its other end.";
}

static Phrase message_of(const Editor *editor, const EditorStatus *status, Ink *ink) {
    const char *notice = editor->ui->notices.notice;
    if (notice[0] != '\0' || editor->tool == TOOL_LINK) {
        *ink = INK_WARNING;
        return phrase_copy(notice[0] != '\0' ? notice : advice_on_link(&editor->brush));
    }
    if (editor->is_malformed) {
        *ink = INK_DANGER;
        return describe_fault(&editor->fault);
    }
    *ink = status->is_checking ? INK_FAINT : status->verdict->ink;
    return status->is_checking ? phrase_of("Checking...") : status->verdict->words;
}

// A long message takes the rows of all the hints but the last.
static void draw_message_and_hints(const Editor *editor, const EditorStatus *status, Area area,
                                   Canvas *canvas) {
    const Appearance *appearance = &editor->ui->preferences.appearance;
    const bool is_brush = editor->tool == TOOL_BRUSH;
    const Phrase editing = editing_hints(editor);
    const char *const from_bottom[] = {is_brush ? OTHER_HINTS : tool_hints[editor->tool],
                                       is_brush ? tool_hints[TOOL_BRUSH] : "",
                                       is_brush ? editing.text : ""};
    Ink ink = INK_TEXT;
    const Phrase message = message_of(editor, status, &ink);
    const int message_rows =
        text_draw_wrapped(canvas, (Area){area.left, area.top, area.columns, area.rows - 1},
                          message.text, palette_ink(appearance, ink));
    const int hint_rows = int_clamp(area.rows - message_rows, 1, COUNT_OF(from_bottom));
    for (int i = 0; i < hint_rows; i++) {
        const Area row = {area.left, area.top + area.rows - 1 - i, area.columns, 1};
        key_hints_draw(canvas, appearance, row, from_bottom[i], KEPT_HINTS);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    Editor *editor = screen->state;
    const EditorStatus status = editor->host.read_status(editor->host.context);
    const int lower_rows = canvas->rows >= SCREEN_ROWS - LOWER_ROWS ? LOWER_ROWS : LOWER_ROWS / 2;
    const int palette_row = canvas->rows - lower_rows - 1;
    const int top = status.draft_warning[0] != '\0' ? 2 : 1;
    editor_update_brushes(editor);
    editor_draw_map(editor, status.verdict, (Area){0, top, canvas->columns, palette_row - top},
                    canvas);
    draw_title(editor, &status, canvas);
    text_draw(canvas, (Point){0, 1}, status.draft_warning,
              pen_styled(palette_ink(screen_appearance(screen), INK_DANGER), STYLE_REVERSE));
    draw_palette(editor, canvas, palette_row);
    draw_message_and_hints(editor, &status,
                           (Area){1, palette_row + 1, canvas->columns - 2, lower_rows}, canvas);
}

static void input(Screen *screen, Keystroke stroke) {
    editor_commands_input(screen->state, stroke);
}

static void close(Screen *screen) {
    Editor *editor = screen->state;
    editor->host.close(editor->host.context);
    editor_free(editor);
}

const ScreenType screen_editor = {.state_size = sizeof(Editor),
                                  .close = close,
                                  .input = input,
                                  .draw = draw,
                                  .fills_canvas = true};

static void start_in_side_view(Ui *ui) {
    Editor *editor = editor_of(ui);
    buffer_clear(&editor->document.text);
    document_write_new(editor->level->info.name, VIEW_SIDE, &editor->document.text);
    editor_text_changed(editor);
    layers_find_start(&editor->layers, &editor->cursor_tile);
}

void session_edit(Session *session, const EditorHost *host, const EditorStart *start) {
    static const Question question = {
        .title = "A new level",
        .consequence =
            "Is it corridors, seen from the top, or a shaft with gravity, seen from the side?"};
    static const Answer answers[] = {{.label = "Top-down view"},
                                     {.label = "Side view", .carry_out = start_in_side_view}};
    Ui *ui = &session->ui;
    editor_init(screen_open(ui, &screen_editor)->state, ui, host, start);
    if (start->saved.length == 0 && start->draft.length == 0) {
        confirm_open_among(ui, &question, answers, COUNT_OF(answers));
    }
}
