#include "term/pen_codes.h"

#include "underheel/base/array.h"
#include "underheel/view/sequences.h"

// Codes for background are ten higher than those for foreground.
enum {
    CODE_RESET = 0,
    CODE_FG = 30,
    CODE_FG_INDEXED = 38,
    CODE_FG_OWN = 39,
    CODE_BG = 40,
    CODE_BRIGHT_FG = 90,
    CODES_PER_KIND = 10,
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

// `code` is given as for foreground.
static void read_colour(int code, Text *codes, int *colour) {
    if (code == CODE_FG_INDEXED) {
        sequence_take_number(codes);
        *colour = sequence_take_number(codes);
    } else if (code == CODE_FG_OWN) {
        *colour = COLOUR_TERMINALS_OWN;
    } else if (code >= CODE_BRIGHT_FG) {
        *colour = code - CODE_BRIGHT_FG + COLOURS_BASIC;
    } else if (code >= CODE_FG) {
        *colour = code - CODE_FG;
    }
}

static void follow_style_code(int code, FittedPen *pen) {
    for (int i = 0; i < COUNT_OF(style_codes); i++) {
        pen->styles |= code == style_codes[i].on ? style_codes[i].style : 0;
        pen->styles &= code == style_codes[i].off ? ~style_codes[i].style : ~0U;
    }
}

void pen_codes_read(Text codes, FittedPen *pen) {
    while (codes.length > 0) {
        const int code = sequence_take_number(&codes);
        const int kind = code - code % CODES_PER_KIND;
        if (code == CODE_RESET) {
            *pen = PEN_AFTER_RESET;
        } else if (kind == CODE_BG || kind == CODE_BRIGHT_FG + CODES_PER_KIND) {
            read_colour(code - CODES_PER_KIND, &codes, &pen->bg);
        } else {
            read_colour(code, &codes, &pen->fg);
        }
        follow_style_code(code, pen);
    }
}

static void add_code(Buffer *output, int code) {
    sequence_add_number(output, code, ';');
}

static void add_colour(Buffer *output, int colour, int offset) {
    if (colour == COLOUR_TERMINALS_OWN) {
        add_code(output, CODE_FG_OWN + offset);
    } else if (colour < COLOURS_BRIGHT) {
        const int first = colour < COLOURS_BASIC ? CODE_FG : CODE_BRIGHT_FG;
        add_code(output, first + offset + colour % COLOURS_BASIC);
    } else {
        add_code(output, CODE_FG_INDEXED + offset);
        buffer_add_string(output, "5;");
        add_code(output, colour);
    }
}

// One code turns off both bold and dim.
static unsigned styles_kept(unsigned from, unsigned to) {
    const unsigned weights = STYLE_BOLD | STYLE_DIM;
    return from & to & ((from & ~to & weights) != 0 ? ~weights : ~0U);
}

static void add_changes(Buffer *output, FittedPen from, FittedPen to) {
    for (int i = 0; i < COUNT_OF(style_codes); i++) {
        if ((from.styles & ~to.styles & style_codes[i].style) != 0) {
            add_code(output, style_codes[i].off);
            follow_style_code(style_codes[i].off, &from);
        }
    }
    for (int i = 0; i < COUNT_OF(style_codes); i++) {
        if ((to.styles & ~from.styles & style_codes[i].style) != 0) {
            add_code(output, style_codes[i].on);
        }
    }
    if (to.fg != from.fg) {
        add_colour(output, to.fg, 0);
    }
    if (to.bg != from.bg) {
        add_colour(output, to.bg, CODES_PER_KIND);
    }
}

static int colour_bytes(int from, int to) {
    if (from == to) {
        return 0;
    }
    return to < COLOURS_BRIGHT ? LENGTH_OF("39;") : LENGTH_OF("38;5;;") + sequence_digits(to);
}

static int count_styles(unsigned styles) {
    return ((styles & STYLE_BOLD) != 0) + ((styles & STYLE_DIM) != 0) +
           ((styles & STYLE_REVERSE) != 0);
}

static inline int changes_bytes(FittedPen from, FittedPen to) {
    const int colours = colour_bytes(from.fg, to.fg) + colour_bytes(from.bg, to.bg);
    if (from.styles == to.styles) {
        return colours;
    }
    return colours + count_styles(from.styles & ~to.styles) * LENGTH_OF("22;") +
           count_styles(to.styles & ~styles_kept(from.styles, to.styles)) * LENGTH_OF("1;");
}

static int reset_bytes(FittedPen to) {
    return LENGTH_OF(";") + changes_bytes(PEN_AFTER_RESET, to);
}

void pen_codes_add(Buffer *output, FittedPen from, FittedPen to) {
    if (pens_match(from, to)) {
        return;
    }
    buffer_add_string(output, CSI);
    if (reset_bytes(to) < changes_bytes(from, to)) {
        buffer_add_string(output, ";"); // A missing code is CODE_RESET.
        from = PEN_AFTER_RESET;
    }
    add_changes(output, from, to);
    output->bytes[output->length - 1] = 'm';
}

int pen_codes_bytes(FittedPen from, FittedPen to) {
    return pens_match(from, to)
               ? 0
               : LENGTH_OF(CSI) + int_min(reset_bytes(to), changes_bytes(from, to));
}
