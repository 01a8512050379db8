#include "view/sprites/picture.h"

#include "underheel/base/memory.h"
#include "underheel/view/rgb.h"

enum { DARKEST_SOLID_BRIGHTNESS = 52 };

Box stamp_box(Stamp stamp) {
    const Pose *pose = stamp.pose;
    Box box = {pose->first_opaque, pose->last_opaque};
    if (stamp.is_mirrored) {
        box.first.x = pose->width - 1 - pose->last_opaque.x;
        box.last.x = pose->width - 1 - pose->first_opaque.x;
    }
    return (Box){point_add(stamp.at, box.first), point_add(stamp.at, box.last)};
}

void picture_reset(Picture *picture, Point corner, int columns, int rows) {
    const int count = columns * rows * PIXELS_PER_ROW;
    if (picture->pixels == NULL || count != picture->width * picture->height) {
        picture->pixels = memory_resize(picture->pixels, (size_t)int_max(count, 1) * sizeof(Pixel));
    }
    picture->corner = corner;
    picture->width = columns;
    picture->height = rows * PIXELS_PER_ROW;
    Pixel *pixels = picture->pixels;
    for (int i = 0; i < count; i++) {
        pixels[i] = (Pixel){.colour = COLOUR_BLACK};
    }
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}

void picture_put(Picture *picture, Point at, Colour colour, Priority priority) {
    Pixel *pixel = picture_at(picture, at);
    if (pixel != NULL && priority >= pixel->priority) {
        *pixel = (Pixel){colour, (uint8_t)priority};
    }
}

void picture_fill(Picture *picture, Point first, Point last, Colour colour, Priority priority) {
    for (Point at = first; at.y <= last.y; at.y++) {
        for (at.x = first.x; at.x <= last.x; at.x++) {
            picture_put(picture, at, colour, priority);
        }
    }
}

static Rgb faded(Rgb rgb) {
    return rgb_of_channels(rgb_channel(rgb, 0) * 2 / 3, rgb_channel(rgb, 1) * 2 / 3,
                           rgb_channel(rgb, 2) * 2 / 3);
}

static Colour shown_colour(const Stamp *stamp, Colour own) {
    if (own == COLOUR_WHITE) {
        return own;
    }
    if (stamp->is_faded) {
        return rgb_nearest_colour(faded(rgb_of_colour(own)));
    }
    return stamp->tint != COLOUR_CLEAR ? stamp->tint : own;
}

// `solid` replaces every colour, unless it is clear.
static void put_frame(Picture *picture, const Stamp *stamp, Colour solid) {
    const Pose *pose = stamp->pose;
    for (int y = pose->first_opaque.y; y <= pose->last_opaque.y; y++) {
        const Colour *row = pose_row(pose, stamp->frame % pose->frame_count, y);
        for (int x = 0; x < pose->width; x++) {
            const Colour own = row[stamp->is_mirrored ? pose->width - 1 - x : x];
            if (own != COLOUR_CLEAR) {
                picture_put(picture, point_add(stamp->at, (Point){x, y}),
                            solid != COLOUR_CLEAR ? solid : shown_colour(stamp, own),
                            stamp->priority);
            }
        }
    }
}

void picture_stamp(Picture *picture, Stamp stamp) {
    if (stamp.pose == NULL) {
        return;
    }
    for (Direction way = 0; stamp.outline != COLOUR_CLEAR && way < DIRECTION_COUNT; way++) {
        Stamp shifted = stamp;
        shifted.at = point_step(stamp.at, way, 1);
        shifted.priority = (Priority)int_min((int)stamp.priority, PRIORITY_EFFECT);
        put_frame(picture, &shifted, stamp.outline);
    }
    put_frame(picture, &stamp, COLOUR_CLEAR);
}

// The brighter half is the block, so that the characters alone still make a rough picture.
static Glyph half_blocks(Colour upper, Colour lower) {
    const int brightness = rgb_brightness(rgb_of_colour(upper));
    if (upper == lower) {
        return (Glyph){brightness >= DARKEST_SOLID_BRIGHTNESS ? U'█' : ' ', {upper, upper, 0}};
    }
    return brightness > rgb_brightness(rgb_of_colour(lower)) ? (Glyph){U'▀', {upper, lower, 0}}
                                                             : (Glyph){U'▄', {lower, upper, 0}};
}

static void show_row(const Pixel *upper, int width, const Colour *colours, Glyph *glyphs) {
    const Pixel *lower = upper + width;
    Glyph blocks = {0};
    int pair = -1;
    for (int x = 0; x < width; x++) {
        const bool is_text = glyphs[x].character != ' ' || glyphs[x].pen.styles != 0;
        if (is_text && int_max(upper[x].priority, lower[x].priority) <= PRIORITY_EFFECT) {
            glyphs[x].pen.bg = COLOUR_BLACK;
            continue;
        }
        if (pair != (upper[x].colour << CHAR_BIT | lower[x].colour)) {
            pair = upper[x].colour << CHAR_BIT | lower[x].colour;
            blocks = half_blocks(colours[upper[x].colour], colours[lower[x].colour]);
        }
        glyphs[x] = blocks;
    }
}

void picture_show(const Picture *picture, const Colour colours[UINT8_MAX + 1], Canvas *canvas,
                  Area area) {
    for (int row = 0; row < area.rows; row++) {
        show_row(&picture->pixels[(ptrdiff_t)row * PIXELS_PER_ROW * picture->width], picture->width,
                 colours, canvas_at(canvas, (Point){area.left, area.top + row}));
    }
}
