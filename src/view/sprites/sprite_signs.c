#include "view/sprites/sprite_signs.h"

#include "underheel/game/combat/contact.h"
#include "view/monster_signs.h"
#include "view/sprites/sprite_actors.h"

enum {
    SPINES_COLOUR = 196,
    STRIKES_COLOUR = 220,
    ELITE_COLOUR = 220,
    MOST_STRIKE_PIPS = 4,
};

// A line that is `gap` outside one side of the box, and `inset` short of each of its corners.
static Box beside(Box box, Direction side, int gap, int inset) {
    if (direction_is_horizontal(side)) {
        const int x = side == DIRECTION_LEFT ? box.first.x - gap : box.last.x + gap;
        inset = int_min(inset, (box.last.y - box.first.y) / 2);
        return (Box){{x, box.first.y + inset}, {x, box.last.y - inset}};
    }
    const int y = side == DIRECTION_UP ? box.first.y - gap : box.last.y + gap;
    inset = int_min(inset, (box.last.x - box.first.x) / 2);
    return (Box){{box.first.x + inset, y}, {box.last.x - inset, y}};
}

static void fill(const Viewport *viewport, Box box, Colour colour) {
    picture_fill(picture_of(viewport), box.first, box.last, colour, PRIORITY_SIGN);
}

// A comb, which no hat or bar looks like.
static void draw_spines(const Viewport *viewport, Box box) {
    for (int x = box.first.x; x <= box.last.x; x++) {
        const int from_edge = int_min(x - box.first.x, box.last.x - x);
        const int height = from_edge % 2 == 0 ? 2 : 1;
        fill(viewport, (Box){{x, box.first.y - height}, {x, box.first.y - 1}}, SPINES_COLOUR);
    }
}

static void draw_weak_sides(const Viewport *viewport, Box box, Direction gaze, Sides weak) {
    if (viewport->world->grid.view == VIEW_SIDE) {
        if ((weak & SIDE_TOP) != 0) {
            fill(viewport, beside(box, DIRECTION_UP, 1, 1), WEAK_SIDE_COLOUR);
        } else {
            draw_spines(viewport, box);
        }
        return;
    }
    if ((weak & SIDE_FRONT) != 0) {
        fill(viewport, beside(box, gaze, 1, 0), WEAK_SIDE_COLOUR);
    }
    if ((weak & SIDE_BACK) != 0) {
        fill(viewport, beside(box, direction_opposite(gaze), 1, 0), WEAK_SIDE_COLOUR);
    }
}

// A flank is marked only where the hero could come at it, and not against a corridor's wall.
static void draw_weak_flanks(const Viewport *viewport, Box box, const Body *part, Direction gaze) {
    const Direction flanks[] = {direction_clockwise(gaze),
                                direction_opposite(direction_clockwise(gaze))};
    for (int i = 0; i < COUNT_OF(flanks); i++) {
        if (!grid_is(&viewport->world->grid, point_step(body_tile(part), flanks[i], 1),
                     TILE_IS_SOLID)) {
            fill(viewport, beside(box, flanks[i], 1, 1), WEAK_FLANK_COLOUR);
        }
    }
}

static void draw_weaknesses(const Viewport *viewport, Actor actor, const Body *parts, int count) {
    const Monster *monster = actor.monster;
    const bool is_side_view = viewport->world->grid.view == VIEW_SIDE;
    const Sides weak = contact_weak_sides(viewport->world, viewport->hero, monster);
    // From above, a train is struck only at its tail.
    for (int i = is_side_view ? 0 : count - 1; i < count; i++) {
        const Stamp stamp = sprite_actors_part(viewport, actor, parts, i, count);
        if (stamp.pose == NULL || !actors_shows_part(viewport, monster, &parts[i])) {
            continue;
        }
        const Direction gaze = monster_gaze_going(monster, parts[i].facing);
        draw_weak_sides(viewport, stamp_box(stamp), gaze, weak);
        if (!is_side_view && (weak & SIDE_FLANKS) != 0) {
            draw_weak_flanks(viewport, stamp_box(stamp), &parts[i], gaze);
        }
    }
}

static MarkSprite badge_of(const World *world, const Monster *monster) {
    static const MarkSprite badges[MOOD_COUNT] = {
        [MOOD_STUNNED] = MARK_SPRITE_STUNNED,
        [MOOD_FLEEING] = MARK_SPRITE_FLEEING,
        [MOOD_ASLEEP] = MARK_SPRITE_ASLEEP,
        [MOOD_SWIVELLING] = MARK_SPRITE_SWIVELLING,
    };
    if (monster_signs_warn(monster->mood)) {
        return MARK_SPRITE_WARNING;
    }
    if (badges[monster->mood] != MARK_SPRITE_NONE) {
        return badges[monster->mood];
    }
    if (monster_signs_is_stilled(world, monster)) {
        return MARK_SPRITE_STILLED;
    }
    return monster->carries_key && !monster_has(monster, TRAIT_BOSS) ? MARK_SPRITE_KEY
                                                                     : MARK_SPRITE_NONE;
}

// From the head upwards: a pip for each strike that it still takes, and then its badge.
static void draw_over_head(const Viewport *viewport, const Monster *monster, Box head) {
    const int size = tile_pixels_of(viewport);
    const int middle = (head.first.x + head.last.x + 1) / 2;
    // An arrow that points up has the cell over the head.
    int y = monster_gaze(monster) == DIRECTION_UP ? (head.first.y & ~1) - 2 : head.first.y - 2;
    if (monster->hits > 1 && monster->hits <= MOST_STRIKE_PIPS &&
        !monster_has(monster, TRAIT_TRAIN | TRAIT_BOSS)) {
        for (int i = 0; i < monster->hits; i++) {
            const Point pip = {middle - monster->hits + 2 * i, y - 1};
            fill(viewport, (Box){pip, pip}, STRIKES_COLOUR);
        }
        y -= 2;
    }
    const MarkSprite badge = badge_of(viewport->world, monster);
    if (badge != MARK_SPRITE_NONE) {
        Stamp stamp =
            sprite_map_on_tile(viewport, (SpriteId){FOLDER_MARKS, (int)badge}, "", (Point){0});
        stamp.at = (Point){middle - size / 2, y - size};
        sprite_map_stamp(viewport, stamp, PRIORITY_SIGN);
    }
}

// Only at its corners, since an outline would fill in a small sprite's shape.
static void draw_elite_frame(const Viewport *viewport, Box head) {
    for (int i = 0; i < 4; i++) {
        const Point corner = {i % 2 == 0 ? head.first.x - 1 : head.last.x + 1,
                              i < 2 ? head.first.y - 1 : head.last.y + 1};
        fill(viewport, (Box){corner, corner}, ELITE_COLOUR);
    }
}

static void add_arrows(const Viewport *viewport, const Monster *monster, Box head) {
    Arrows *arrows = &sprite_map_of(viewport)->arrows;
    const Direction gaze = monster_gaze(monster);
    arrows_add(arrows, (Arrow){.head = head, .direction = gaze});
    if (monster_has(monster, TRAIT_PAIRED)) {
        arrows_add(arrows, (Arrow){.head = head, .direction = direction_opposite(gaze)});
    } else if (monster_signs_need_heading(monster)) {
        arrows_add(arrows,
                   (Arrow){.head = head, .direction = monster->body.facing, .is_heading = true});
    }
}

void sprite_signs_draw(const Viewport *viewport, Actor actor) {
    const Monster *monster = actor.monster;
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    const Stamp head = sprite_actors_part(viewport, actor, parts, 0, count);
    if (!monster_is_intangible(monster)) {
        draw_weaknesses(viewport, actor, parts, count);
    }
    if (head.pose == NULL || !actors_shows_head(viewport, monster)) {
        return;
    }
    draw_over_head(viewport, monster, stamp_box(head));
    if (monster_is_elite(monster)) {
        draw_elite_frame(viewport, stamp_box(head));
    }
    add_arrows(viewport, monster, stamp_box(head));
}

void sprite_signs_draw_lance(const Viewport *viewport, Point at, Direction direction) {
    const SpriteId lance = {FOLDER_MARKS, MARK_SPRITE_LANCE};
    sprite_map_stamp(viewport, sprite_map_facing(viewport, lance, at, direction), PRIORITY_DANGER);
}
