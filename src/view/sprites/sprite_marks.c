#include "view/sprites/sprite_marks.h"

#include "underheel/game/surroundings/hazards.h"
#include "underheel/view/palette.h"

enum {
    LANE_COLOUR = 196,
    BEAM_COLOUR = 184,
    GLARE_COLOUR = 160,
    BLAST_ZONE_COLOUR = 160,
    WAVE_COLOUR = 87,
};

// A part of a tile, with both corners included, as it is for a mark that points right.
typedef struct {
    Point first;
    Point last;
    Colour colour;
    Priority priority;
    bool is_striped; // Light is, so that it does not look solid.
} TilePart;

static void draw_part(const Viewport *viewport, Mark mark, TilePart part) {
    const int last = tile_pixels_of(viewport) - 1;
    const bool is_backwards = mark.direction == DIRECTION_LEFT || mark.direction == DIRECTION_UP;
    for (Point at = part.first; at.y <= part.last.y; at.y += part.is_striped ? 2 : 1) {
        for (at.x = part.first.x; at.x <= part.last.x; at.x++) {
            const int along = is_backwards ? last - at.x : at.x;
            const Point turned = direction_is_horizontal(mark.direction) ? (Point){along, at.y}
                                                                         : (Point){at.y, along};
            picture_put(picture_of(viewport), point_add(tile_pixel(viewport, mark.tile), turned),
                        part.colour, part.priority);
        }
    }
}

static void draw_cross(const Viewport *viewport, Point tile) {
    const int last = tile_pixels_of(viewport) - 1;
    const Point corner = tile_pixel(viewport, tile);
    for (int i = 0; i <= last; i++) {
        picture_put(picture_of(viewport), point_add(corner, (Point){i, i}), BLAST_ZONE_COLOUR,
                    PRIORITY_SIGN);
        picture_put(picture_of(viewport), point_add(corner, (Point){last - i, i}),
                    BLAST_ZONE_COLOUR, PRIORITY_SIGN);
    }
}

static void draw_sprite(const Viewport *viewport, Point tile, MarkSprite sprite, const char *state,
                        Priority priority) {
    const SpriteId id = {FOLDER_MARKS, (int)sprite};
    sprite_map_stamp(viewport, sprite_map_on_tile(viewport, id, state, tile), priority);
}

static TilePart part_of(const Viewport *viewport, Mark mark) {
    const int last = tile_pixels_of(viewport) - 1;
    const int half = last / 2;
    const Colour hue = palette_hue(viewport->appearance, mark.hue).fg;
    switch (mark.kind) {
    case MARK_LANE:
        return (TilePart){{1, half}, {last - 1, half + 1}, LANE_COLOUR, PRIORITY_SIGN, false};
    case MARK_BEAM:
        return (TilePart){{0, 1}, {last, last}, BEAM_COLOUR, PRIORITY_OVERLAY, true};
    case MARK_GLARE:
        return (TilePart){{0, 1}, {last, last - 1}, GLARE_COLOUR, PRIORITY_SIGN, false};
    case MARK_WAVE:
        return (TilePart){{half + 1, 0}, {half + 1, last}, WAVE_COLOUR, PRIORITY_OVERLAY, false};
    case MARK_UNDERFOOT:
        return (TilePart){{0, last}, {last, last}, LANE_COLOUR, PRIORITY_DANGER, false};
    case MARK_PATROL_END:
        return (TilePart){{last, half}, {last, last}, hue, PRIORITY_OVERLAY, false};
    default:
        return (TilePart){{half, half}, {half, half}, hue, PRIORITY_OVERLAY, false};
    }
}

void sprite_marks_draw(const Viewport *viewport, Mark mark) {
    if (mark.kind == MARK_ALARM) {
        draw_sprite(viewport, mark.tile, MARK_SPRITE_ALARM, "", PRIORITY_DANGER);
    } else if (mark.kind == MARK_LAVA) {
        const bool is_surface = mark.tile.y == hazards_lava_row(viewport->world, 0);
        draw_sprite(viewport, mark.tile, MARK_SPRITE_LAVA, is_surface ? "surface" : "",
                    PRIORITY_OVERLAY);
    } else if (mark.kind == MARK_SMOKE) {
        draw_sprite(viewport, mark.tile, MARK_SPRITE_LAVA, "smoking", PRIORITY_OVERLAY);
    } else if (mark.kind == MARK_BLAST_ZONE) {
        draw_cross(viewport, mark.tile);
    } else {
        draw_part(viewport, mark, part_of(viewport, mark));
    }
}

// Brackets at the corners, outside the tile, so that they hide nothing in it.
static void draw_brackets(const Viewport *viewport, Point tile, Colour colour) {
    const int size = tile_pixels_of(viewport);
    for (int i = 0; i < 4; i++) {
        const Point inwards = {i % 2 == 0 ? 1 : -1, i < 2 ? 1 : -1};
        const Point corner =
            point_add(tile_pixel(viewport, tile),
                      (Point){inwards.x > 0 ? -2 : size + 1, inwards.y > 0 ? -2 : size + 1});
        const Point pixels[] = {
            corner, {corner.x + inwards.x, corner.y}, {corner.x, corner.y + inwards.y}};
        for (int k = 0; k < COUNT_OF(pixels); k++) {
            picture_put(picture_of(viewport), pixels[k], colour, PRIORITY_DANGER);
        }
    }
}

void sprite_marks_draw_pointer(const Viewport *viewport, Point tile, Hue hue) {
    draw_brackets(viewport, tile, palette_hue(viewport->appearance, hue).fg);
}

void sprite_marks_draw_cursor(const Viewport *viewport, Point tile) {
    draw_brackets(viewport, tile, COLOUR_WHITE);
}
