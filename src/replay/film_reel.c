// Showing a film: the few escape sequences that store/asciicast.c writes, played onto a canvas.
#include <stdlib.h>
#include <string.h>

#include "replay/film_file.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/replay/reel.h"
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
} Shot;

typedef struct {
    Buffer escapes;
    Shot *shots;
    int shot_count;
    int shots_shown;
    Canvas screen;
    Point cursor;
    Pen pen;
} Projector;

static int take_number(char **rest) {
    const long number = strtol(*rest, rest, DECIMAL);
    *rest += **rest == ';' ? 1 : 0;
    return (int)(number & UINT8_MAX);
}

static Pen read_pen(char *codes) {
    Pen pen = {0};
    while (*codes >= '0' && *codes <= '9') {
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
static char *apply_escape(Projector *projector, char *sequence) {
    char *parameters = sequence + strspn(sequence, "\033[");
    char *final = parameters + strspn(parameters, "0123456789;?");
    if (*final == 'H') {
        projector->cursor.y = take_number(&parameters) - 1;
        projector->cursor.x = take_number(&parameters) - 1;
    } else if (*final == 'm') {
        projector->pen = read_pen(parameters);
    }
    return *final != '\0' ? final + 1 : final;
}

static void show_shot(Projector *projector, char *rest) {
    while (*rest != '\0') {
        char *end = strchrnul(rest, '\033');
        const char after = *end;
        *end = '\0';
        projector->cursor.x =
            text_draw(&projector->screen, projector->cursor, rest, projector->pen);
        *end = after;
        rest = apply_escape(projector, end);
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
    Projector *projector = context;
    if (projector->shots_shown > 0 && projector->shots[projector->shots_shown - 1].frame > frame) {
        projector->shots_shown = 0;
        canvas_clear(&projector->screen);
    }
    while (projector->shots_shown < projector->shot_count &&
           projector->shots[projector->shots_shown].frame <= frame) {
        show_shot(projector,
                  projector->escapes.bytes + projector->shots[projector->shots_shown++].offset);
    }
    const Area area = area_centred(canvas_area(canvas), SCREEN_COLUMNS, SCREEN_ROWS);
    canvas_clear(canvas);
    for (Point at = {0, 0}; at.y < area.rows; at.y++) {
        for (at.x = 0; at.x < area.columns; at.x++) {
            Glyph glyph = *canvas_at(&projector->screen, at);
            glyph.character =
                cluster_copy(canvas->clusters, projector->screen.clusters, glyph.character);
            glyph.pen = pen_for_look(glyph.pen, appearance);
            *canvas_at(canvas, point_add(at, (Point){area.left, area.top})) = glyph;
        }
    }
}

static void free_projector(void *context) {
    Projector *projector = context;
    buffer_free(&projector->escapes);
    free(projector->shots);
    canvas_free(&projector->screen);
    free(projector);
}

static int next_change(void *context) {
    const Projector *projector = context;
    return projector->shots_shown < projector->shot_count
               ? projector->shots[projector->shots_shown].frame
               : REEL_MOST_FRAMES;
}

static void add_event(void *context, FilmEvent event) {
    Reel *reel = context;
    Projector *projector = reel->context;
    reel->frame_count = event.frame + 1;
    if (event.is_marker) {
        reel_add_floor(reel, event.frame);
        return;
    }
    ARRAY_APPEND(projector->shots, projector->shot_count,
                 (Shot){event.frame, projector->escapes.length});
    buffer_add(&projector->escapes, (Text){event.text, strlen(event.text) + 1});
}

bool reel_from_film(Reel *reel, const char *path, Problem *problem) {
    Projector *projector = memory_zeroed(1, sizeof *projector);
    canvas_resize(&projector->screen, SCREEN_COLUMNS, SCREEN_ROWS);
    *reel = (Reel){
        .context = projector, .draw = draw, .next_change = next_change, .free = free_projector};
    const bool was_read = film_file_read(path, add_event, reel, problem);
    if (!was_read) {
        reel_close(reel);
    }
    return was_read;
}
