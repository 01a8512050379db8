#include "underheel/view/art.h"

#include "view/letters/symbol_def.h"

// Each is drawn over those before it. A space shows what is beneath.
typedef struct {
    int left;
    int top;
    Tone tone;
    const uint32_t *rows; // Split by newlines. NULL ends a picture.
} Stroke;

static const Stroke title[] = {
    {0, 0, TONE_YELLOW, U"██  ██  ██▄  ██  █████▄  ██████  █████▄  ██  ██  ██████  ██████  ██"},
    {0, 1, TONE_YELLOW, U"██  ██  ███▄ ██  ██  ██  ██      ██  ██  ██  ██  ██      ██      ██"},
    {0, 2, TONE_ORANGE, U"██  ██  ██▀█▄██  ██  ██  █████   █████▀  ██████  █████   █████   ██"},
    {0, 3, TONE_GLOW, U"██  ██  ██ ▀███  ██  ██  ██      ██ ▀█▄  ██  ██  ██      ██      ██"},
    {0, 4, TONE_RED, U"▀████▀  ██  ▀██  █████▀  ██████  ██  ██  ██  ██  ██████  ██████  ██████"},
    {23, 6, TONE_NONE, U"Monsters never look back."},
    {0},
};

static const Stroke strip[] = {
    {0, 7, TONE_STONE,
     U"▆▆▆▆                                                                ▆▆▆▆\n"
     U"████                                                                ████\n"
     U"████▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆████"},
    {1, 6, TONE_GLOW, U"¡                                                                    ¡"},
    {18, 7, TONE_GREY, U"    ·  ·  ·\n·"},
    {32, 7, TONE_WHITE, U"@↘"},
    {34, 8, TONE_BROWN, U"r►"},
    {6, 8, TONE_YELLOW, U"$ $ $"},
    {43, 8, TONE_GREEN, U"z►"},
    {51, 7, TONE_VIOLET, U"◄b"},
    {56, 8, TONE_BLUE, U"k►"},
    {64, 8, TONE_LIME, U"[]"},
    {0},
};

static const Stroke grave[] = {
    {4, 0, TONE_GREY,
     U"   ▄▄██████▄▄\n"
     U" ▄████████████▄\n"
     U" ██████  ██████\n"
     U" ████      ████\n"
     U" ██████  ██████\n"
     U" ██████  ██████\n"
     U" ██████████████\n"
     U"▄██████████████▄"},
    {0, 8, TONE_STONE, U"▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀"},
    {1, 7, TONE_GREEN, U",,"},
    {21, 7, TONE_BROWN, U"r►"},
    {0},
};

static const Stroke victory[] = {
    {18, 0, TONE_ORANGE, U"    ╲     │     ╱\n\n\n──                  ──"},
    {22, 2, TONE_YELLOW, U"  ▄▄█████▄▄\n▄███████████▄\n█████████████"},
    {4, 0, TONE_WHITE,
     U"   ✦                                       ·      ✦\n·         ·                            "
     U"       ·"},
    {0, 4, TONE_GREEN,
     U"   ▄▄▄██▄▄                                       ▄▄█▄▄▄\n"
     U"▄███████████▄▄▄▄▄▄▄▄▄▄█████████████▄▄▄▄▄▄▄▄▄▄▄████████████▄▄"},
    {40, 4, TONE_WHITE, U"@►"},
    {0, 6, TONE_STONE,
     U"██████████████▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀███████████████\n"
     U"██████████████                               ███████████████\n"
     U"████████████████████████████████████████████████████████████"},
    {17, 7, TONE_BROWN, U"◄r"},
    {26, 7, TONE_GREEN, U"◄z"},
    {35, 7, TONE_BLUE, U"◄k"},
    {0},
};

typedef struct {
    Point size;
    const Stroke *strokes;
} LineArt;

static const LineArt pictures[ART_COUNT] = {
    [ART_TITLE] = {.size = {72, 7}, .strokes = title},
    [ART_STRIP] = {.size = {72, 10}, .strokes = strip},
    [ART_GRAVE] = {.size = {24, 9}, .strokes = grave},
    [ART_VICTORY] = {.size = {60, 9}, .strokes = victory},
};

Point art_size(Art art) {
    return pictures[art].size;
}

void art_draw(Canvas *canvas, Area area, Art art, const Appearance *appearance) {
    const LineArt *picture = &pictures[art];
    const Point corner = {area.left + (area.columns - picture->size.x) / 2, area.top};
    for (const Stroke *stroke = picture->strokes; stroke->rows != NULL; stroke++) {
        const Pen pen = {.fg = tone_colour(appearance, DEFAULT_ZONE, stroke->tone)};
        const Point start = point_add(corner, (Point){stroke->left, stroke->top});
        Point at = start;
        for (const uint32_t *each = stroke->rows; *each != 0; each++) {
            if (*each > ' ' && area_contains(area, at)) {
                canvas_put(canvas, at, (Glyph){*each, pen});
            }
            at = *each == '\n' ? (Point){start.x, at.y + 1} : (Point){at.x + 1, at.y};
        }
    }
}
