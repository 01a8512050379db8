#include "term/pen_filter.h"

#include <string.h>

#include "term/spacing_marks.h"
#include "underheel/base/array.h"

// Codes of the sequence CSI ... m. Those for background are ten higher than those for foreground.
enum {
    CODE_RESET = 0,
    CODE_INK = 30,
    CODE_INK_INDEXED = 38,
    CODE_INK_OWN = 39,
    CODE_PAPER = 40,
    CODE_BRIGHT_INK = 90,
    CODES_PER_KIND = 10,
    SHIFT_IN = 15,
};

static const struct {
    PenStyle style;
    int on;
    int off;
} style_codes[] = {
    {.style = STYLE_BOLD, .on = 1, .off = 22},
    {.style = STYLE_DIM, .on = 2, .off = 22},
    {.style = STYLE_REVERSE, .on = 7, .off = 27},
};

static const FittedPen plain_pen = {COLOUR_TERMINALS_OWN, COLOUR_TERMINALS_OWN, 0};

// Takes a number, and the separator after it.
static int take_code(Text *codes) {
    int code = 0;
    size_t i = 0;
    for (; i < codes->length && codes->start[i] <= '9'; i++) {
        code = code * DECIMAL + codes->start[i] - '0';
    }
    *codes = text_skip(*codes, i < codes->length ? i + 1 : i);
    return code;
}

// `code` is given as for foreground.
static void read_colour(int code, Text *codes, int *colour) {
    if (code == CODE_INK_INDEXED) {
        take_code(codes);
        *colour = take_code(codes);
    } else if (code == CODE_INK_OWN) {
        *colour = COLOUR_TERMINALS_OWN;
    } else if (code >= CODE_BRIGHT_INK) {
        *colour = code - CODE_BRIGHT_INK + COLOURS_BASIC;
    } else if (code >= CODE_INK) {
        *colour = code - CODE_INK;
    }
}

static void follow_style_code(int code, FittedPen *pen) {
    for (int i = 0; i < COUNT_OF(style_codes); i++) {
        pen->styles |= code == style_codes[i].on ? style_codes[i].style : 0;
        pen->styles &= code == style_codes[i].off ? ~style_codes[i].style : ~0U;
    }
}

static void read_codes(Text codes, FittedPen *pen) {
    while (codes.length > 0) {
        const int code = take_code(&codes);
        const int kind = code - code % CODES_PER_KIND;
        if (code == CODE_RESET) {
            *pen = plain_pen;
        } else if (kind == CODE_PAPER || kind == CODE_BRIGHT_INK + CODES_PER_KIND) {
            read_colour(code - CODES_PER_KIND, &codes, &pen->bg);
        } else {
            read_colour(code, &codes, &pen->fg);
        }
        follow_style_code(code, pen);
    }
}

static void add_code(Buffer *output, int code) {
    char digits[] = {(char)('0' + code / (DECIMAL * DECIMAL)),
                     (char)('0' + code / DECIMAL % DECIMAL), (char)('0' + code % DECIMAL), ';'};
    const Text padded = {digits, sizeof digits};
    buffer_add(output, text_skip(padded, (size_t)(code < DECIMAL) + (code < DECIMAL * DECIMAL)));
}

static void add_colour(Buffer *output, int colour, int offset) {
    if (colour == COLOUR_TERMINALS_OWN) {
        add_code(output, CODE_INK_OWN + offset);
    } else if (colour < COLOURS_BRIGHT) {
        const int first = colour < COLOURS_BASIC ? CODE_INK : CODE_BRIGHT_INK;
        add_code(output, first + offset + colour % COLOURS_BASIC);
    } else {
        add_code(output, CODE_INK_INDEXED + offset);
        buffer_add_string(output, "5;");
        add_code(output, colour);
    }
}

// Turns off the styles that `pen` lacks, and returns the pen that this leaves.
static FittedPen drop_styles(FittedPen from, FittedPen pen, Buffer *output) {
    const bool keeps_colour = (pen.fg == from.fg && pen.fg != COLOUR_TERMINALS_OWN) ||
                              (pen.bg == from.bg && pen.bg != COLOUR_TERMINALS_OWN);
    // A reset is shorter, unless a colour would have to be sent again.
    if (pens_match(pen, plain_pen) || ((from.styles & ~pen.styles) != 0 && !keeps_colour)) {
        buffer_add_string(output, ";"); // A missing code is CODE_RESET.
        return plain_pen;
    }
    for (int i = 0; i < COUNT_OF(style_codes); i++) {
        if ((from.styles & ~pen.styles & style_codes[i].style) != 0) {
            add_code(output, style_codes[i].off);
            follow_style_code(style_codes[i].off, &from);
        }
    }
    return from;
}

static void send_pen(PenFilter *filter, FittedPen pen, Buffer *output) {
    pen.fg = pen.fg == COLOUR_TERMINALS_OWN ? filter->base.fg : pen.fg;
    pen.bg = pen.bg == COLOUR_TERMINALS_OWN ? filter->base.bg : pen.bg;
    if (pens_match(filter->sent, pen)) {
        return;
    }
    buffer_add_string(output, "\033[");
    const FittedPen from = drop_styles(filter->sent, pen, output);
    for (int i = 0; i < COUNT_OF(style_codes); i++) {
        if ((pen.styles & ~from.styles & style_codes[i].style) != 0) {
            add_code(output, style_codes[i].on);
        }
    }
    if (pen.fg != from.fg) {
        add_colour(output, pen.fg, 0);
    }
    if (pen.bg != from.bg) {
        add_colour(output, pen.bg, CODES_PER_KIND);
    }
    output->bytes[output->length - 1] = 'm';
    filter->sent = pen;
}

// A blank shows its background alone, unless it is reversed.
static FittedPen pen_for_blank(const PenFilter *filter) {
    const bool reversed = ((filter->asked.styles | filter->sent.styles) & STYLE_REVERSE) != 0;
    return reversed ? filter->asked
                    : (FittedPen){filter->sent.fg, filter->asked.bg, filter->sent.styles};
}

// One escape sequence, one blank or control character, or a run of other characters.
static Text first_piece(Text bytes) {
    const uint8_t *start = (const uint8_t *)bytes.start;
    size_t length = 1;
    if (start[0] == '\033' && bytes.length > 1) {
        const bool is_csi = start[1] == '[';
        length = is_csi ? 2 : 1;
        while (length + 1 < bytes.length && start[length] < (is_csi ? '@' : '0')) {
            length++;
        }
        length += length < bytes.length ? 1 : 0;
    }
    while (start[0] > ' ' && length < bytes.length && start[length] >= ' ') {
        length++;
    }
    return (Text){bytes.start, length};
}

static bool only_moves_cursor(Text piece) {
    const char last = piece.start[piece.length - 1];
    const bool is_csi = piece.length > 2 && piece.start[0] == '\033' && piece.start[1] == '[';
    return is_csi ? strchr("ABCDGHd", last) != NULL : last == '\b' || last == '\r';
}

PenFilter pen_filter_start(FittedPen base, Buffer *output) {
    buffer_add_string(output, "\033(B\033[m");
    return (PenFilter){.base = base, .asked = plain_pen, .sent = plain_pen};
}

void pen_filter_choose(PenFilter *filter, FittedPen pen, bool is_for_blank, Buffer *output) {
    filter->asked = pen;
    send_pen(filter, is_for_blank ? pen_for_blank(filter) : pen, output);
}

void pen_filter_pass(PenFilter *filter, Text bytes, Buffer *output) {
    while (bytes.length > 0) {
        const Text piece = first_piece(bytes);
        bytes = text_skip(bytes, piece.length);
        const bool is_sequence = piece.start[0] == '\033' && piece.length > 2;
        // The character set never changes, so nothing needs to change it back.
        const bool sets_characters =
            piece.start[0] == SHIFT_IN || (is_sequence && piece.start[1] == '(');
        if (is_sequence && piece.start[piece.length - 1] == 'm') {
            read_codes(text_skip(piece, 2), &filter->asked);
        } else if (only_moves_cursor(piece)) {
            buffer_add(output, piece);
        } else if (!sets_characters) {
            const bool has_fg = (uint8_t)piece.start[0] > ' ';
            send_pen(filter, has_fg ? filter->asked : pen_for_blank(filter), output);
            (has_fg ? spacing_marks_add_text : buffer_add)(output, piece);
        }
    }
}
