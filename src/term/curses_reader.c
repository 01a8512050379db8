#include "term/curses_reader.h"

#include "underheel/view/sequences.h"

enum {
    ESCAPE = '\033',
    TAB_COLUMNS = 8,
    INSERT_MODE = 4,
    ERASE_TO_LEFT = 1,
};

CursesReader curses_reader_start(Point size, bool wraps) {
    return (CursesReader){
        .size = size, .cursor.pen = PEN_AFTER_RESET, .bottom_margin = size.y - 1, .wraps = wraps};
}

// One escape sequence, one control character, or a run of other characters.
static Text first_piece(Text bytes) {
    const uint8_t *start = (const uint8_t *)bytes.start;
    size_t length = 1;
    if (start[0] == ESCAPE && bytes.length > 1) {
        const bool is_csi = start[1] == '[';
        length = is_csi ? 2 : 1;
        while (length + 1 < bytes.length && start[length] < (is_csi ? '@' : '0')) {
            length++;
        }
        length += length < bytes.length ? 1 : 0;
    }
    while (start[0] >= ' ' && length < bytes.length && start[length] >= ' ') {
        length++;
    }
    return (Text){bytes.start, length};
}

// Each of these is true if the piece is a drawing.
static bool read_text(CursesReader *reader, Drawing *drawing) {
    Point *at = &reader->cursor.at;
    for (Text rest = drawing->bytes; rest.length > 0;) {
        const uint32_t character = text_take_character(&rest);
        at->x += text_character_columns(character);
    }
    if (at->x >= reader->size.x) {
        *at = reader->wraps ? (Point){0, at->y + 1} : (Point){reader->size.x - 1, at->y};
    }
    reader->last_byte = text_skip(drawing->bytes, drawing->bytes.length - 1);
    drawing->kind = DRAWING_TEXT;
    drawing->is_inserted = reader->is_inserting;
    return true;
}

// At the margin it scrolls instead.
static bool read_line_step(CursesReader *reader, int rows) {
    Point *at = &reader->cursor.at;
    const bool scrolls = at->y == (rows > 0 ? reader->bottom_margin : reader->top_margin);
    at->y += scrolls ? 0 : rows;
    return scrolls;
}

static bool read_control(CursesReader *reader, char control) {
    Point *at = &reader->cursor.at;
    if (control == '\b') {
        at->x--;
    } else if (control == '\t') {
        at->x += TAB_COLUMNS - at->x % TAB_COLUMNS;
    } else if (control == '\r') {
        at->x = 0;
    }
    return control == '\n' && read_line_step(reader, 1);
}

static bool read_escape(CursesReader *reader, char letter) {
    switch (letter) {
    case '7':
        reader->saved_at = reader->cursor.at;
        return false;
    case '8':
        reader->cursor.at = reader->saved_at;
        return false;
    case 'D':
    case 'M':
        return read_line_step(reader, letter == 'D' ? 1 : -1);
    default:
        return letter != '('; // The character set never changes.
    }
}

// False if that is no move.
static bool follow_move(Point *at, char ending, int first, int second) {
    switch (ending) {
    case 'H':
    case 'f':
        *at = (Point){second - 1, first - 1};
        return true;
    case 'A':
    case 'B':
        at->y += ending == 'B' ? first : -first;
        return true;
    case 'C':
    case 'D':
        at->x += ending == 'C' ? first : -first;
        return true;
    case 'G':
    case '`':
        at->x = first - 1;
        return true;
    case 'd':
        at->y = first - 1;
        return true;
    case 'Z':
        at->x = (at->x - 1) / TAB_COLUMNS * TAB_COLUMNS;
        return true;
    default:
        return false;
    }
}

static void set_erasure(Drawing *drawing, int first_column, int end_column) {
    drawing->kind = DRAWING_ERASURE;
    drawing->first_column = first_column;
    drawing->end_column = end_column;
}

static bool read_control_sequence(CursesReader *reader, Drawing *drawing) {
    Text numbers = text_skip(drawing->bytes, LENGTH_OF(CSI));
    const char ending = drawing->bytes.start[drawing->bytes.length - 1];
    if (ending == 'm') {
        pen_codes_read(numbers, &reader->cursor.pen);
        return false;
    }
    const int x = reader->cursor.at.x;
    const int first = sequence_take_number(&numbers);
    const int second = sequence_take_number(&numbers);
    if (ending == 'K' && first == ERASE_TO_LEFT) {
        set_erasure(drawing, 0, x + 1);
    } else if (ending == 'K' || ending == 'X') {
        set_erasure(drawing, x, ending == 'X' ? x + first : reader->size.x);
    } else if (ending == 'r') {
        drawing->kind = DRAWING_MARGINS;
        reader->top_margin = first - 1;
        reader->bottom_margin = second - 1;
    } else if (ending == 'h' || ending == 'l') {
        drawing->kind = DRAWING_MODE; // A refresh switches only these two.
        *(first == INSERT_MODE ? &reader->is_inserting : &reader->wraps) = ending == 'h';
    } else if (ending == 'b') {
        reader->repeats = first; // Spelt out, since many terminals that claim to be xterm lack it.
        return false;
    }
    return !follow_move(&reader->cursor.at, ending, int_max(first, 1), int_max(second, 1));
}

static bool read_piece(CursesReader *reader, Drawing *drawing) {
    const Text piece = drawing->bytes;
    if ((uint8_t)piece.start[0] >= ' ') {
        return read_text(reader, drawing);
    }
    if (piece.length == 1) {
        return read_control(reader, piece.start[0]);
    }
    return piece.start[1] == '[' ? read_control_sequence(reader, drawing)
                                 : read_escape(reader, piece.start[1]);
}

bool curses_reader_take(CursesReader *reader, Text *bytes, Drawing *drawing) {
    while (bytes->length > 0 || reader->repeats > 0) {
        *drawing = (Drawing){.kind = DRAWING_SHIFT, .cursor = reader->cursor};
        if (reader->repeats > 0) {
            reader->repeats--;
            drawing->bytes = reader->last_byte;
        } else {
            drawing->bytes = first_piece(*bytes);
            *bytes = text_skip(*bytes, drawing->bytes.length);
        }
        if (read_piece(reader, drawing)) {
            return true;
        }
    }
    return false;
}
