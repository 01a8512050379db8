#include "term/shortener.h"

#include <string.h>

#include "term/cell_shifts.h"
#include "term/spacing_marks.h"
#include "underheel/view/sequences.h"

enum {
    // Fewer changed cells are written as blanks, which can go along with their neighbours.
    FEWEST_ERASED_CELLS = 5,
};

typedef struct {
    Shortener *shortener;
    const Canvas *before; // NULL once cells may have moved.
    const Canvas *after;
} Pass;

static void write_patch(Shortener *shortener) {
    patch_write(&shortener->patch, &shortener->sent, shortener->output);
}

// For what must come after all that came before it.
static void catch_up(Shortener *shortener, CursorState cursor, bool needs_only_bg) {
    write_patch(shortener);
    screen_cursor_go(&shortener->sent, &(CursorGoal){cursor.at, cursor.pen, needs_only_bg},
                     shortener->output);
}

static void add_cell(Shortener *shortener, PatchCell cell) {
    Patch *patch = &shortener->patch;
    if (!patch_can_take(patch, cell.at)) {
        write_patch(shortener);
    }
    patch->cells[patch->count++] = cell;
    patch->last_covered = cell.at;
}

static bool is_shown_already(const Pass *pass, Point at) {
    // To fill the last cell of all, ncurses may write in the one before it and push that along.
    const Point size = pass->shortener->reader.size;
    const bool is_in_corner = at.y == size.y - 1 && at.x >= size.x - 2;
    if (pass->before == NULL || is_in_corner || !area_contains(canvas_area(pass->before), at)) {
        return false;
    }
    const Glyph *glyph = canvas_at(pass->before, at);
    return glyph->character != 0 && memcmp(glyph, canvas_at(pass->after, at), sizeof *glyph) == 0;
}

// Whether it takes no more to write this text as far as its next change than to move there.
static bool is_short_gap(const Pass *pass, Point at, Text text) {
    Text rest = text;
    for (; rest.length > 0 && is_shown_already(pass, at); at.x++) {
        text_take_character(&rest);
    }
    return rest.length > 0 && rest.start - text.start <= LENGTH_OF(CSI "C");
}

// Whether each character fills one cell, whatever is drawn before or after it.
static bool is_cell_by_cell(Text text) {
    while (text.length > 0) {
        const uint32_t character = text_take_character(&text);
        if (text_character_columns(character) != 1 || text_is_spacing_mark(character)) {
            return false;
        }
    }
    return true;
}

static void take_text(Pass *pass, const Drawing *drawing) {
    Shortener *shortener = pass->shortener;
    if (drawing->is_inserted || !is_cell_by_cell(drawing->bytes)) {
        catch_up(shortener, drawing->cursor, false);
        spacing_marks_add_text(shortener->output, drawing->bytes);
        shortener->sent.now.at = shortener->sent.saved.at = PLACE_UNKNOWN;
        pass->before = drawing->is_inserted ? NULL : pass->before;
        return;
    }
    PatchCell cell = {.at = drawing->cursor.at, .pen = drawing->cursor.pen};
    for (Text rest = drawing->bytes; rest.length > 0; cell.at.x++) {
        if (cell.at.x == shortener->patch.columns) {
            cell.at = (Point){0, cell.at.y + 1};
        }
        const bool follows_cell =
            rest.start > drawing->bytes.start && shortener->patch.last_covered.x == cell.at.x - 1;
        const bool is_wanted =
            !is_shown_already(pass, cell.at) || (follows_cell && is_short_gap(pass, cell.at, rest));
        cell.character = text_take_character(&rest);
        if (is_wanted) {
            add_cell(shortener, cell);
        }
    }
}

static void take_erasure(const Pass *pass, const Drawing *drawing) {
    const CursorState cursor = drawing->cursor;
    Point changed[FEWEST_ERASED_CELLS];
    int count = 0;
    for (Point at = {drawing->first_column, cursor.at.y};
         at.x < drawing->end_column && count < FEWEST_ERASED_CELLS; at.x++) {
        changed[count] = at;
        count += is_shown_already(pass, at) ? 0 : 1;
    }
    // Writing in the last cell of all could scroll the screen.
    const Point last_cell = point_subtract(pass->shortener->reader.size, (Point){1, 1});
    if (count == FEWEST_ERASED_CELLS ||
        (count > 0 && point_equals(changed[count - 1], last_cell))) {
        add_cell(pass->shortener,
                 (PatchCell){.at = cursor.at, .pen = cursor.pen, .erasure = drawing->bytes});
        pass->shortener->patch.last_covered.x = drawing->end_column - 1;
        return;
    }
    for (int i = 0; i < count; i++) {
        add_cell(pass->shortener,
                 (PatchCell){.at = changed[i], .character = ' ', .pen = cursor.pen});
    }
}

static void take_drawing(Pass *pass, const Drawing *drawing) {
    Shortener *shortener = pass->shortener;
    switch (drawing->kind) {
    case DRAWING_TEXT:
        take_text(pass, drawing);
        return;
    case DRAWING_ERASURE:
        take_erasure(pass, drawing);
        return;
    case DRAWING_SHIFT:
        catch_up(shortener, drawing->cursor, true);
        shortener->sent.now.at = PLACE_UNKNOWN;
        pass->before = NULL;
        break;
    case DRAWING_MARGINS:
        write_patch(shortener);
        shortener->sent.now.at = PLACE_UNKNOWN;
        break;
    case DRAWING_MODE:
        write_patch(shortener);
        shortener->sent.saved.at = PLACE_UNKNOWN; // Restoring it could restore the mode too.
        break;
    }
    buffer_add(shortener->output, drawing->bytes);
}

void shortener_begin_frame(Shortener *shortener, const Canvas *frame, Buffer *output) {
    shortener->output = output;
    shortener->patch.columns = frame->columns;
    shortener->patch.rest = frame->cursor;
}

void shortener_reset(Shortener *shortener, CursesReader reader, FittedPen base) {
    shortener->base = base;
    shortener->reader = reader;
    shortener->sent = screen_cursor_start(shortener->output);
}

void shortener_pass(Shortener *shortener, Text bytes, const Canvas *before, const Canvas *after) {
    Pass pass = {.shortener = shortener, .before = before, .after = after};
    const size_t first_length = shortener->output->length;
    Drawing drawing;
    while (curses_reader_take(&shortener->reader, &bytes, &drawing)) {
        FittedPen *pen = &drawing.cursor.pen;
        pen->fg = pen->fg != COLOUR_TERMINALS_OWN ? pen->fg : shortener->base.fg;
        pen->bg = pen->bg != COLOUR_TERMINALS_OWN ? pen->bg : shortener->base.bg;
        take_drawing(&pass, &drawing);
    }
    const bool has_sent_any = shortener->output->length > first_length;
    if (shortener->shifts_cells && before != NULL && !has_sent_any) {
        cell_shifts_apply(&shortener->patch, before, after);
    }
    write_patch(shortener);
}

void shortener_slide_row(Shortener *shortener, int y, int columns) {
    screen_cursor_go(&shortener->sent,
                     &(CursorGoal){{0, y}, shortener->base, .needs_only_bg = true},
                     shortener->output);
    buffer_add_string(shortener->output, CSI);
    sequence_add_count(shortener->output, abs(columns), columns < 0 ? 'P' : '@');
}

void shortener_end_frame(Shortener *shortener) {
    screen_cursor_rest(&shortener->sent, shortener->patch.rest, shortener->output);
}
