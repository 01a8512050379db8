#include "view/sprites/sprite_arrows.h"

#include "underheel/view/rgb.h"

enum {
    HEADING_COLOUR = 248,
    LIGHTEST_GROUND_BRIGHTNESS = 80,
};

typedef struct {
    const Picture *picture;
    Canvas *canvas;
    Area area;
} Page;

void arrows_add(Arrows *arrows, Arrow arrow) {
    if (arrows->count < ARROWS_MAX) {
        arrows->all[arrows->count++] = arrow;
    }
}

// `pixel` is in the picture.
static Glyph *glyph_at(Page page, Point pixel) {
    const Point inside = point_subtract(pixel, page.picture->corner);
    return canvas_at(page.canvas,
                     (Point){page.area.left + inside.x, page.area.top + inside.y / PIXELS_PER_ROW});
}

static bool is_unwritten(Page page, Point pixel) {
    if (picture_at(page.picture, pixel) == NULL) {
        return false;
    }
    const uint32_t character = glyph_at(page, pixel)->character;
    return character == ' ' || character == U'▀' || character == U'▄' || character == U'█';
}

static bool is_clear(Page page, Point pixel) {
    return is_unwritten(page, pixel) &&
           picture_at(page.picture, pixel)->priority < PRIORITY_DANGER &&
           picture_at(page.picture, (Point){pixel.x, pixel.y ^ 1})->priority < PRIORITY_DANGER;
}

// A cell's background is the darker of its two pixels. It stays, if white shows well on it.
static void write_arrow(Page page, Point pixel, Arrow arrow) {
    Glyph *glyph = glyph_at(page, pixel);
    const bool is_dark = rgb_brightness(rgb_of_colour(glyph->pen.bg)) <= LIGHTEST_GROUND_BRIGHTNESS;
    *glyph = (Glyph){(arrow.is_heading ? U"«^»v" : U"◄▲►▼")[arrow.direction],
                     {.fg = arrow.is_heading ? HEADING_COLOUR : COLOUR_WHITE,
                      .bg = is_dark ? glyph->pen.bg : COLOUR_BLACK}};
}

static Point middle_of(Box box) {
    return (Point){(box.first.x + box.last.x + 1) / 2, (box.first.y + box.last.y) / 2};
}

// In the first cell that leaves a gap between the arrow and the white of the eyes.
static Point pixel_ahead(Arrow arrow) {
    const Box head = arrow.head;
    const Point middle = middle_of(head);
    const Point pixels[DIRECTION_COUNT] = {
        [DIRECTION_LEFT] = {head.first.x - 2, middle.y},
        [DIRECTION_UP] = {middle.x, (head.first.y & ~1) - 1},
        [DIRECTION_RIGHT] = {head.last.x + 2, middle.y},
        [DIRECTION_DOWN] = {middle.x, (head.last.y | 1) + 1},
    };
    return pixels[arrow.direction];
}

// It parts the monsters of a file.
static void clear_column(Page page, Box head, int x) {
    for (Point pixel = {x, head.first.y}; pixel.y <= head.last.y; pixel.y++) {
        if (is_unwritten(page, pixel)) {
            *glyph_at(page, pixel) = (Glyph){' ', {.fg = COLOUR_BLACK, .bg = COLOUR_BLACK}};
        }
    }
}

// At its front edge, or as near to that as no other arrow is.
static void write_on_head(Page page, Arrow arrow) {
    static const Point tries[] = {
        {0, 0}, {0, PIXELS_PER_ROW}, {-1, 0}, {1, 0}, {0, -PIXELS_PER_ROW}};
    const Box head = arrow.head;
    const Point middle = middle_of(head);
    const Point fronts[DIRECTION_COUNT] = {
        [DIRECTION_LEFT] = {head.first.x, middle.y},
        [DIRECTION_UP] = {middle.x, head.first.y},
        [DIRECTION_RIGHT] = {head.last.x, middle.y},
        [DIRECTION_DOWN] = {middle.x, head.last.y},
    };
    const Point front = fronts[arrow.direction];
    if (direction_is_horizontal(arrow.direction) &&
        head.last.y - head.first.y < LARGE_TILE_PIXELS) {
        clear_column(page, head, front.x);
    }
    for (int i = 0; i < COUNT_OF(tries); i++) {
        if (is_unwritten(page, point_add(front, tries[i]))) {
            write_arrow(page, point_add(front, tries[i]), arrow);
            return;
        }
    }
}

// An arrow between two monsters could be taken for either's, so it needs a clear cell beyond it.
static bool has_room_ahead(Page page, Arrow arrow) {
    const Point ahead = pixel_ahead(arrow);
    const int step = direction_is_horizontal(arrow.direction) ? 1 : PIXELS_PER_ROW;
    const Point beyond = point_step(ahead, arrow.direction, step);
    const Point before = point_step(ahead, arrow.direction, -1);
    return is_clear(page, ahead) && (step > 1 || is_clear(page, before)) &&
           (picture_at(page.picture, beyond) == NULL || is_clear(page, beyond));
}

void arrows_write(const Arrows *arrows, const Picture *picture, Canvas *canvas, Area area) {
    const Page page = {picture, canvas, area};
    for (int i = 0; i < arrows->count; i++) {
        const Arrow arrow = arrows->all[i];
        if (has_room_ahead(page, arrow)) {
            write_arrow(page, pixel_ahead(arrow), arrow);
        } else if (!arrow.is_heading) {
            write_on_head(page, arrow);
        }
    }
}
