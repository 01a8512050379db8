#include "underheel/view/canvas_text.h"

#include <limits.h>
#include <string.h>

#include "underheel/view/palette.h"

enum {
    PANEL_MARGIN_COLUMNS = 2,
    NO_BREAK_SPACE = 0xA0,
};

typedef struct {
    uint32_t character;
    int columns;
    Text marks;
} Letter;

static bool starts_with_mark(Text text) {
    const uint32_t character = text.length > 0 ? text_take_character(&text) : ' ';
    return text_is_printable(character) && text_character_columns(character) == 0;
}

static Letter take_base(Text *rest) {
    // A mark that has no letter stands on a blank.
    const uint32_t character = starts_with_mark(*rest) ? NO_BREAK_SPACE : text_take_character(rest);
    const uint32_t shown = text_is_printable(character) ? character : '?';
    return (Letter){.character = shown, .columns = text_character_columns(shown)};
}

static Letter take_rare_letter(Text *rest) {
    Letter letter = take_base(rest);
    letter.marks.start = rest->start;
    while (starts_with_mark(*rest)) {
        text_take_character(rest);
    }
    letter.marks.length = (size_t)(rest->start - letter.marks.start);
    return letter;
}

static inline bool is_plain(char byte) {
    return (unsigned char)byte >= ' ' && (unsigned char)byte < LAST_ASCII;
}

static inline Letter take_letter(Text *rest) {
    const unsigned char byte = (unsigned char)rest->start[0];
    const bool may_have_marks = rest->length > 1 && (unsigned char)rest->start[1] > LAST_ASCII;
    if (!is_plain(rest->start[0]) || may_have_marks) {
        return take_rare_letter(rest);
    }
    *rest = (Text){rest->start + 1, rest->length - 1};
    return (Letter){.character = byte, .columns = 1};
}

// How many bytes at its start are a whole letter each. Most text is nothing else.
static int plain_letters(Text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (!is_plain(text.start[i])) {
            return int_max((int)i - 1, 0); // This may be a mark on the one before.
        }
    }
    return (int)text.length;
}

static int columns_of(Text text) {
    int columns = plain_letters(text);
    text = text_skip(text, (size_t)columns);
    while (text.length > 0) {
        columns += take_letter(&text).columns;
    }
    return columns;
}

static uint32_t cluster_of(Canvas *canvas, Letter letter) {
    uint32_t cluster = letter.character;
    while (letter.marks.length > 0) {
        cluster = cluster_with_mark(canvas->clusters, cluster, text_take_character(&letter.marks));
    }
    return cluster;
}

// Blanks a wide character that lies across the left edge of this place.
static void split_at(Canvas *canvas, Point at) {
    if (area_contains(canvas_area(canvas), at) && canvas_at(canvas, at)->character == 0) {
        canvas_put(canvas, at, (Glyph){.character = ' '});
    }
}

static int put_text(Canvas *canvas, Point at, int columns, Text text, Pen pen) {
    if (at.y < 0 || at.y >= canvas->rows) {
        return at.x;
    }
    const int end = at.x + int_min(columns, canvas->columns - at.x);
    Glyph *row = canvas_at(canvas, (Point){0, at.y});
    if (text.length > 0 && at.x < end) {
        split_at(canvas, at);
    }
    const int plain = at.x >= 0 ? int_max(int_min(plain_letters(text), end - at.x), 0) : 0;
    for (int i = 0; i < plain; i++) {
        row[at.x + i] = (Glyph){(unsigned char)text.start[i], pen};
    }
    at.x += plain;
    text = text_skip(text, (size_t)plain);
    bool has_drawn = plain > 0;
    while (text.length > 0) {
        const Letter letter = take_letter(&text);
        if (at.x + letter.columns > end) {
            break;
        }
        if (at.x >= 0) {
            row[at.x + letter.columns - 1] = (Glyph){0, pen};
            row[at.x] = (Glyph){cluster_of(canvas, letter), pen};
            has_drawn = true;
        }
        at.x += letter.columns;
    }
    if (has_drawn && at.x < canvas->columns && row[at.x].character == 0) {
        row[at.x].character = ' ';
    }
    return at.x;
}

int text_columns_of(const char *text) {
    return columns_of(text_of(text));
}

// printf pads by bytes, and a name may have wider or longer characters than that.
Phrase text_fitted(const char *text, int columns) {
    static const char more[] = "..";
    const bool is_cut = text_columns_of(text) >= columns;
    Phrase kept = phrase_copy(text);
    for (Text rest = text_of(text); is_cut && rest.length > 0;) {
        text_take_character(&rest);
        const Phrase longer = phrase_of("%.*s%s", (int)(rest.start - text), text, more);
        if (text_columns_of(longer.text) >= columns) {
            break;
        }
        kept = longer;
    }
    return phrase_of("%s%*s", kept.text, int_max(columns - text_columns_of(kept.text), 0), "");
}

int text_draw(Canvas *canvas, Point at, const char *text, Pen pen) {
    return put_text(canvas, at, INT_MAX, text_of(text), pen);
}

int text_draw_clipped(Canvas *canvas, Point at, int columns, const char *text, Pen pen) {
    return put_text(canvas, at, columns, text_of(text), pen);
}

int text_draw_words(Canvas *canvas, Point at, int columns, const char *text, Pen pen) {
    Text words = text_of(text);
    while (words.length > 0 && columns_of(words) > columns) {
        words = text_trim_end(text_through_last(words, ' '));
    }
    return put_text(canvas, at, columns, words, pen);
}

int text_draw_centred(Canvas *canvas, Area area, const char *text, Pen pen) {
    const Area line = area_centred(area, text_columns_of(text), 1);
    return text_draw_clipped(canvas, (Point){line.left, area.top}, line.columns, text, pen);
}

// As much as fits, up to a space if there is one. It always takes something.
static Text take_wrapped_line(Text *rest, int columns) {
    const bool fits = (int)rest->length <= columns && plain_letters(*rest) == (int)rest->length;
    size_t length = fits ? rest->length : 0;
    Text scan = text_skip(*rest, length);
    size_t last_space = 0;
    for (int used = 0; scan.length > 0 && scan.start[0] != '\n';) {
        last_space = scan.start[0] == ' ' ? length : last_space;
        used += take_letter(&scan).columns;
        if (used > columns && length > 0) {
            length = last_space > 0 ? last_space : length;
            break;
        }
        length = rest->length - scan.length;
    }
    const Text line = {rest->start, length};
    const bool at_break =
        length < rest->length && (rest->start[length] == ' ' || rest->start[length] == '\n');
    *rest = text_skip(*rest, at_break ? length + 1 : length);
    return line;
}

int text_draw_wrapped(Canvas *canvas, Area area, const char *text, Pen pen) {
    int rows = 0;
    for (Text rest = text_of(text); rest.length > 0; rows++) {
        const Text line = take_wrapped_line(&rest, area.columns);
        if (rows < area.rows) {
            put_text(canvas, (Point){area.left, area.top + rows}, area.columns, line, pen);
        }
    }
    return rows;
}

int text_wrapped_rows(const char *text, int columns) {
    return text_draw_wrapped(&(Canvas){0}, (Area){.columns = columns}, text, (Pen){0});
}

static void put_frame(Canvas *canvas, Area area, const Appearance *appearance) {
    enum { ACROSS, DOWN, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT };
    const uint32_t *parts = appearance->ascii ? U"-|++++" : U"─│╭╮╰╯";
    const Pen pen = palette_ink(appearance, INK_FRAME);
    const int right = area.left + area.columns - 1;
    const int bottom = area.top + area.rows - 1;
    canvas_fill(canvas, area, (Glyph){parts[DOWN], pen});
    canvas_fill(canvas, (Area){area.left + 1, area.top, area.columns - 2, area.rows},
                (Glyph){parts[ACROSS], pen});
    canvas_fill(canvas, (Area){area.left + 1, area.top + 1, area.columns - 2, area.rows - 2},
                (Glyph){.character = ' '});
    canvas_put(canvas, (Point){area.left, area.top}, (Glyph){parts[TOP_LEFT], pen});
    canvas_put(canvas, (Point){right, area.top}, (Glyph){parts[TOP_RIGHT], pen});
    canvas_put(canvas, (Point){area.left, bottom}, (Glyph){parts[BOTTOM_LEFT], pen});
    canvas_put(canvas, (Point){right, bottom}, (Glyph){parts[BOTTOM_RIGHT], pen});
}

Area text_draw_panel(Canvas *canvas, Area area, const char *title, const Appearance *appearance) {
    put_frame(canvas, area, appearance);
    const Area inside = {.left = area.left + PANEL_MARGIN_COLUMNS,
                         .top = area.top + 1,
                         .columns = int_max(area.columns - 2 * PANEL_MARGIN_COLUMNS, 0),
                         .rows = int_max(area.rows - 2, 0)};
    if (title != NULL && inside.columns > 2) {
        const Pen pen = palette_ink(appearance, INK_HEADING);
        Point at = {inside.left, area.top};
        at.x = text_draw(canvas, at, " ", pen);
        at.x = text_draw_clipped(canvas, at, inside.columns - 2, title, pen);
        text_draw(canvas, at, " ", pen);
    }
    return inside;
}
