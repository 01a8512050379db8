#include "view/sprites/sprite_actors.h"

#include "underheel/view/palette.h"
#include "view/companions.h"
#include "view/monster_signs.h"
#include "view/sprites/sprite_objects.h"

enum {
    WARNING_COLOUR = 88,
    UNTOUCHABLE_COLOUR = 202,
    HOP_COLOUR = 31,
    HURT_COLOUR = 203,
    GAP_COLOUR = 233,
    SPIRIT_COLOUR = 103,
};

// It changes only when the body moves to another pixel, which has to be sent anyway.
static Stamp stamp_of_body(const Viewport *viewport, const Pose *pose, const Body *body,
                           Direction gaze) {
    const bool is_side_view = viewport->world->grid.view == VIEW_SIDE;
    Stamp stamp = sprite_map_centred(viewport, pose, body->at);
    stamp.is_mirrored = gaze == DIRECTION_LEFT;
    const Point pixel = place_pixel(viewport, body->at);
    const int walked = direction_is_horizontal(body->facing) ? pixel.x : pixel.y;
    stamp.frame = point_equals(body->at, body->was) ? 0 : abs(walked) / STRIDE_PIXELS;
    if (is_side_view && stamp.pose != NULL) {
        const Point under_feet = {body->at.x, body_feet(body) + HALF_TILE_UNITS};
        stamp.at.y = place_pixel(viewport, under_feet).y - stamp.pose->height;
    }
    return stamp;
}

static const char *state_of(const Monster *monster) {
    if (actors_is_underground(monster)) {
        return mood_types[MOOD_BURROWED].name;
    }
    // A key's carrier fools nobody.
    return monster->mood != MOOD_DISGUISED ? mood_types[monster->mood].name : "";
}

static Stamp kept_inside(const Picture *picture, Stamp stamp) {
    if (stamp.pose != NULL) {
        const Box box = stamp_box(stamp);
        const Point first = point_subtract(picture->corner, box.first);
        const Point last = {picture->corner.x + picture->width - 1 - box.last.x,
                            picture->corner.y + picture->height - 1 - box.last.y};
        stamp.at.x += int_max(first.x, 0) + int_min(last.x, 0);
        stamp.at.y += int_max(first.y, 0) + int_min(last.y, 0);
    }
    return stamp;
}

Stamp sprite_actors_part(const Viewport *viewport, Actor actor, const Body *parts, int index,
                         int count) {
    const Monster *monster = actor.monster;
    const SpriteId id = {FOLDER_MONSTERS, (int)monster->kind};
    const Direction gaze = monster_gaze_going(monster, parts[index].facing);
    const Angle behind = index == count - 1 ? ANGLE_TAIL : ANGLE_SEGMENT;
    const Angle angle = index == 0 ? sprite_map_angle(viewport, gaze) : behind;
    Stamp stamp = stamp_of_body(viewport, sprite_map_pose(viewport, id, state_of(monster), angle),
                                &parts[index], gaze);
    stamp.at = index == 0 ? point_add(stamp.at, actor.shift) : stamp.at;
    return kept_inside(picture_of(viewport), stamp);
}

static bool is_faded(const Monster *monster) {
    return monster->mood == MOOD_STIRRING || monster->mood == MOOD_FLEEING;
}

// A twist can make any kind burn or sting, and most have no pose for it.
static Colour outline_of(const Viewport *viewport, const Monster *monster) {
    if (monster->mood == MOOD_BURNING || monster->mood == MOOD_STINGING) {
        return UNTOUCHABLE_COLOUR;
    }
    if (monster_signs_warn(monster->mood) && !viewport_flashes(viewport)) {
        return WARNING_COLOUR;
    }
    // From above, a boss is wider than its corridor, and lies over the walls.
    const bool is_over_walls =
        monster_has(monster, TRAIT_BOSS) && viewport->world->grid.view == VIEW_TOP;
    return is_over_walls ? COLOUR_BLACK : COLOUR_CLEAR;
}

// In a file, the weak side of the one in front would show through the gaps in this one.
static void cover_weak_sides(Picture *picture, Box box) {
    for (Point at = box.first; at.y <= box.last.y; at.y++) {
        for (at.x = box.first.x; at.x <= box.last.x; at.x++) {
            Pixel *pixel = picture_at(picture, at);
            if (pixel != NULL && pixel->priority == PRIORITY_SIGN &&
                (pixel->colour == WEAK_SIDE_COLOUR || pixel->colour == WEAK_FLANK_COLOUR)) {
                pixel->colour = GAP_COLOUR;
            }
        }
    }
}

void sprite_actors_draw_train(const Viewport *viewport, const Monster *monster) {
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = count - 1; i > 0; i--) {
        if (actors_shows_part(viewport, monster, &parts[i])) {
            Stamp stamp =
                sprite_actors_part(viewport, (Actor){.monster = monster}, parts, i, count);
            stamp.is_faded = is_faded(monster);
            sprite_map_stamp(viewport, stamp, PRIORITY_DANGER);
        }
    }
}

void sprite_actors_draw_monster(const Viewport *viewport, Actor actor) {
    const Monster *monster = actor.monster;
    Stamp stamp = sprite_actors_part(viewport, actor, &monster->body, 0, 1);
    if (stamp.pose == NULL || !actors_shows_head(viewport, monster)) {
        return;
    }
    stamp.is_faded = is_faded(monster);
    stamp.outline = outline_of(viewport, monster);
    if (!monster_has(monster, TRAIT_TRAIN)) {
        cover_weak_sides(picture_of(viewport), stamp_box(stamp));
    }
    sprite_map_stamp(viewport, stamp, PRIORITY_DANGER);
}

void sprite_actors_draw_disguise(const Viewport *viewport, const Monster *monster) {
    const SpriteId id = {FOLDER_MONSTERS, (int)monster->kind};
    const Pose *pose = sprite_map_pose(viewport, id, mood_types[MOOD_DISGUISED].name, ANGLE_ANY);
    Stamp stamp = stamp_of_body(viewport, pose, &monster->body, DIRECTION_RIGHT);
    stamp.frame = sprite_map_idle_frame(viewport);
    sprite_map_stamp(viewport, stamp, PRIORITY_DANGER);
}

static const char *state_of_hero(const World *world, const Hero *hero) {
    const Body *body = hero_body(hero);
    if (world->run.status == STATUS_DEAD) {
        return "dead";
    }
    if (world->grid.view == VIEW_TOP) {
        // The hop is drawn from the side, and would hide a facing up or down.
        return actors_is_aloft(hero) && direction_is_horizontal(body->facing) ? "hop" : "";
    }
    if (hero->runner.climbing) {
        return "climb";
    }
    if (body->on_ground) {
        return "";
    }
    return body->fall_speed < 0 ? "jump" : "fall";
}

static Stamp stamp_of_hero(const Viewport *viewport, const Hero *hero, const Body *body) {
    const World *world = viewport->world;
    const Pose *pose =
        sprite_map_pose(viewport, (SpriteId){FOLDER_HEROES, (int)hero->kind},
                        state_of_hero(world, hero), sprite_map_angle(viewport, body->facing));
    Stamp stamp = stamp_of_body(viewport, pose, body, body->facing);
    if (hero->runner.climbing) {
        stamp.frame = abs(stamp.at.y) / STRIDE_PIXELS;
    }
    if (world->grid.view == VIEW_TOP && actors_is_aloft(hero)) {
        stamp.at.y -= tile_pixels_of(viewport) / 2;
    }
    if (actors_is_aloft(hero) || hero->runner.hop_armed_ticks > 0) {
        stamp.outline = HOP_COLOUR;
    }
    if (hero->invulnerable_ticks > 0 && world->run.status != STATUS_DEAD &&
        (viewport->appearance->less_flashing || actors_blinks(hero))) {
        stamp.tint = HURT_COLOUR;
    }
    if (!hero_is_in_play(hero) && world->run.status == STATUS_PLAYING) {
        stamp.tint = SPIRIT_COLOUR;
    }
    return stamp;
}

// All in their own colour, under their number, so that only the viewer's hero looks like a hero.
void sprite_actors_draw_companion(const Viewport *viewport, const Hero *hero, Point at) {
    const World *world = viewport->world;
    const Pen pen = palette_hue(viewport->appearance, companions_hue(world, hero));
    Body body = *hero_body(hero);
    body.was = point_add(body.was, point_subtract(at, body.at));
    body.at = at;
    Stamp stamp = stamp_of_hero(viewport, hero, &body);
    stamp.tint = stamp.tint != COLOUR_CLEAR ? stamp.tint : pen.fg;
    sprite_map_stamp(viewport, stamp, PRIORITY_SIGN);
    const Phrase label =
        phrase_of("%d%s", companions_number(world, hero), hero_is_in_play(hero) ? "" : "†");
    sprite_objects_write(viewport, point_step(viewport_place(viewport, at), DIRECTION_UP, 1),
                         label.text, pen);
}

void sprite_actors_draw_hero(const Viewport *viewport) {
    const Body *body = hero_body(viewport->hero);
    Stamp stamp = stamp_of_hero(viewport, viewport->hero, body);
    // Above an open sky, the hero shows on the top row.
    stamp.at.y = int_max(stamp.at.y, picture_of(viewport)->corner.y);
    sprite_map_stamp(viewport, stamp, PRIORITY_DANGER);
    const Point middle =
        point_add(viewport_place(viewport, body->at), (Point){viewport->tile_size.x / 2, 0});
    canvas_place_cursor(viewport->canvas, (Point){middle.x, int_max(middle.y, viewport->map.top)});
}
