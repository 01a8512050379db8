// Showing a film: the few escape sequences that film/asciicast.c writes, played onto a canvas.
#include <stdlib.h>
#include <string.h>

#include "replay/film_file.h"
#include "underheel/base/ascii.h"
#include "underheel/base/memory.h"
#include "underheel/replay/clip.h"
#include "underheel/view/canvas_text.h"

enum {
    SGR_BOLD = 1,
    SGR_DIM = 2,
    SGR_REVERSE = 7,
    SGR_INK = 38,
    SGR_PAPER = 48,
};

typedef struct {
    int frame;
    size_t offset; // Of its escapes, which end in a NUL.
} Change;

typedef struct {
    Buffer escapes;
    Change *changes;
    int change_count;
    int changes_shown;
    Canvas screen;
    Point cursor;
    Pen pen;
} FilmClip;

static int take_number(char **rest) {
    const long number = strtol(*rest, rest, DECIMAL);
    *rest += **rest == ';' ? 1 : 0;
    return (int)(number & UINT8_MAX);
}

static Pen read_pen(char *codes) {
    Pen pen = {0};
    while (ascii_is_digit(*codes)) {
        const int code = take_number(&codes);
        if (code == SGR_INK || code == SGR_PAPER) {
            take_number(&codes);
            *(code == SGR_INK ? &pen.fg : &pen.bg) = (Colour)take_number(&codes);
        }
        pen.styles |= (code == SGR_BOLD ? STYLE_BOLD : 0) | (code == SGR_DIM ? STYLE_DIM : 0) |
                      (code == SGR_REVERSE ? STYLE_REVERSE : 0);
    }
    return pen;
}

// Returns what follows the sequence.
static char *apply_escape(FilmClip *film, char *sequence) {
    char *parameters = sequence + strspn(sequence, "\033[");
    char *final = parameters + strspn(parameters, "0123456789;?");
    if (*final == 'H') {
        film->cursor.y = take_number(&parameters) - 1;
        film->cursor.x = take_number(&parameters) - 1;
    } else if (*final == 'm') {
        film->pen = read_pen(parameters);
    }
    return *final != '\0' ? final + 1 : final;
}

static void apply_change(FilmClip *film, char *rest) {
    while (*rest != '\0') {
        char *end = rest + strcspn(rest, "\033");
        const char after = *end;
        *end = '\0';
        film->cursor.x = text_draw(&film->screen, film->cursor, rest, film->pen);
        *end = after;
        rest = apply_escape(film, end);
    }
}

// A film is in the dark theme, so among light colours it brings its own background.
static Pen pen_for_look(Pen pen, const Appearance *appearance) {
    if (appearance->monochrome) {
        return (Pen){.styles = pen.styles};
    }
    if (appearance->theme == THEME_LIGHT) {
        pen.fg = pen.fg != 0 ? pen.fg : COLOUR_WHITE;
        pen.bg = pen.bg != 0 ? pen.bg : COLOUR_BLACK;
    }
    return pen;
}

static void draw(void *context, int frame, const Appearance *appearance, Canvas *canvas) {
    FilmClip *film = context;
    if (film->changes_shown > 0 && film->changes[film->changes_shown - 1].frame > frame) {
        film->changes_shown = 0;
        canvas_clear(&film->screen);
    }
    while (film->changes_shown < film->change_count &&
           film->changes[film->changes_shown].frame <= frame) {
        apply_change(film, film->escapes.bytes + film->changes[film->changes_shown++].offset);
    }
    const Area area = area_centred(canvas_area(canvas), SCREEN_COLUMNS, SCREEN_ROWS);
    canvas_clear(canvas);
    for (Point at = {0, 0}; at.y < area.rows; at.y++) {
        for (at.x = 0; at.x < area.columns; at.x++) {
            Glyph glyph = *canvas_at(&film->screen, at);
            glyph.character =
                cluster_copy(canvas->clusters, film->screen.clusters, glyph.character);
            glyph.pen = pen_for_look(glyph.pen, appearance);
            *canvas_at(canvas, point_add(at, (Point){area.left, area.top})) = glyph;
        }
    }
}

static void free_film(void *context) {
    FilmClip *film = context;
    buffer_free(&film->escapes);
    free(film->changes);
    canvas_free(&film->screen);
    free(film);
}

static int next_change(void *context) {
    const FilmClip *film = context;
    return film->changes_shown < film->change_count ? film->changes[film->changes_shown].frame
                                                    : CLIP_MOST_FRAMES;
}

static void add_event(void *context, FilmEvent event) {
    Clip *clip = context;
    FilmClip *film = clip->context;
    clip->frame_count = event.frame + 1;
    if (event.is_marker) {
        clip_add_floor(clip, event.frame);
        return;
    }
    ARRAY_APPEND(film->changes, film->change_count, (Change){event.frame, film->escapes.length});
    buffer_add(&film->escapes, (Text){event.text, strlen(event.text) + 1});
}

bool clip_from_film(Clip *clip, const char *path, Problem *problem) {
    FilmClip *film = memory_zeroed(1, sizeof *film);
    canvas_resize(&film->screen, SCREEN_COLUMNS, SCREEN_ROWS);
    *clip = (Clip){.context = film, .draw = draw, .next_change = next_change, .free = free_film};
    const bool was_read = film_file_read(path, add_event, clip, problem);
    if (!was_read) {
        clip_close(clip);
    }
    return was_read;
}
