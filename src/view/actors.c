#include "underheel/view/actors.h"

#include "underheel/game/sight.h"
#include "underheel/view/giants.h"
#include "underheel/view/lettering.h"
#include "underheel/view/palette.h"

enum { BLINK_TICKS = 3 };

typedef struct {
    Motif badge; // Over its head.
    Tone tone;   // In place of its own.
    bool flashes;
    bool marks_lane;
} MoodLook;

static const MoodLook mood_looks[MOOD_COUNT] = {
    [MOOD_AIMING] = {.badge = {.fancy = U"!!", .plain = "!!", .ink = TONE_RED},
                     .flashes = true,
                     .marks_lane = true},
    [MOOD_PAWING] = {.badge = {.fancy = U"!≡", .plain = "!=", .ink = TONE_ORANGE},
                     .flashes = true,
                     .marks_lane = true},
    [MOOD_CHARGING] = {.badge = {.fancy = U"≡≡", .plain = "=-", .ink = TONE_RED}, .tone = TONE_RED},
    [MOOD_KINDLING] = {.badge = {.fancy = U"˙··˙", .plain = "'..'", .ink = TONE_YELLOW},
                       .flashes = true},
    [MOOD_BURNING] = {.badge = {.fancy = U")(()", .plain = ")(()", .ink = TONE_ORANGE},
                      .tone = TONE_YELLOW},
    [MOOD_STUNNED] = {.badge = {.fancy = U"✶··✶", .plain = "*..*", .ink = TONE_CYAN},
                      .tone = TONE_CYAN},
    [MOOD_GLARING] = {.badge = {.fancy = U"◉◉", .plain = "00", .ink = TONE_RED},
                      .tone = TONE_RED,
                      .flashes = true,
                      .marks_lane = true},
    [MOOD_STIRRING] = {.badge = {.fancy = U"∘°°∘", .plain = ".::.", .ink = TONE_GREY},
                       .tone = TONE_GREY},
    [MOOD_FLEEING] = {.badge = {.fancy = U"~~", .plain = "~~", .ink = TONE_GREY},
                      .tone = TONE_GREY},
};

// It changes only when the body moves to another cell, which has to be sent anyway.
static int walk_frame(const Body *body) {
    const int steps = direction_is_horizontal(body->facing) ? column_of(body->at.x) / TILE_COLUMNS
                                                            : tile_line(body->at.y);
    return point_equals(body->at, body->was) ? 0 : abs(steps) % 2;
}

static Glyph letter_of(const Look *look, const Monster *monster) {
    Glyph letter = sprite_of_monster(look, monster->kind, DIRECTION_RIGHT).halves[0];
    if (monster->carries_key) {
        letter.character = capital_of(letter.character);
    }
    return letter;
}

Sprite actors_portrait(const Look *look, const Monster *monster) {
    const Glyph letter = letter_of(look, monster);
    return sprite_of_actor(look, letter.character, letter.pen, DIRECTION_RIGHT, 0);
}

static Pen pen_for_mood(const Stage *stage, const Monster *monster, Pen pen) {
    const MoodLook *mood = &mood_looks[monster->mood];
    if (mood->tone != TONE_NONE) {
        pen.ink = tone_colour(stage->look, stage->world->floor.info.zone, mood->tone);
    }
    if (monster->mood == MOOD_BURNING || (mood->flashes && stage_flashes(stage))) {
        pen.styles ^= STYLE_REVERSE;
    }
    return pen;
}

static bool shows_part(const Stage *stage, const Monster *monster, const Body *part) {
    return stage_shows(stage, stage_place(stage, part->at)) &&
           (monster->carries_key || sight_reaches(stage_viewpoint(stage), body_tile(part)));
}

static bool shows_any_part(const Stage *stage, const Monster *monster) {
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = 0; i < count; i++) {
        if (shows_part(stage, monster, &parts[i])) {
            return true;
        }
    }
    return false;
}

void actors_find(const Stage *stage, Cast *cast) {
    cast->count = 0;
    for (int i = 0; i < stage->world->monster_count; i++) {
        if (shows_any_part(stage, &stage->world->monsters[i])) {
            cast->indices[cast->count++] = (uint16_t)i;
        }
    }
}

static void draw_badge(const Stage *stage, const Monster *monster) {
    static const Motif stilled = {.fancy = U"◷ ", .plain = "||", .ink = TONE_YELLOW};
    const Motif *badge = &mood_looks[monster->mood].badge;
    if (badge->fancy == NULL) {
        const bool is_stilled =
            monster->still_ticks > 0 && stage->world->floor.tick > ENTRY_STILL_TICKS;
        badge = is_stilled ? &stilled : giants_crest(monster->kind);
    }
    if (badge != NULL && shows_part(stage, monster, &monster->body)) {
        const Point head = giants_head_place(stage, monster);
        stage_put(stage, (Point){head.x, head.y - 1},
                  stage_sprite(stage, badge, stage_flashes(stage) ? 1 : 0));
    }
}

void actors_draw_warnings(const Stage *stage, const Cast *cast) {
    // A shot from out of sight is announced as well.
    for (int i = 0; i < stage->world->monster_count; i++) {
        const Monster *monster = &stage->world->monsters[i];
        if (mood_looks[monster->mood].marks_lane) {
            stage_mark_lane(stage, body_foot_tile(&monster->body), monster->body.facing);
        }
    }
    for (int i = 0; i < cast->count; i++) {
        draw_badge(stage, cast_member(stage, cast, i));
    }
}

static void draw_train(const Stage *stage, const Monster *monster, Pen pen) {
    static const Motif segment = {.fancy = U"◖◗", .plain = "88"};
    static const Motif tail = {.fancy = U"◇◇", .plain = "::"};
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = count - 1; i > 0; i--) {
        if (shows_part(stage, monster, &parts[i])) {
            const Sprite sprite = stage_sprite(stage, i == count - 1 ? &tail : &segment, 0);
            stage_put(stage, stage_place(stage, parts[i].at), sprite_with_pen(sprite, pen));
        }
    }
}

static void draw_monster(const Stage *stage, const Monster *monster) {
    const Body *body = &monster->body;
    const Glyph letter = letter_of(stage->look, monster);
    const Pen pen = pen_for_mood(stage, monster, letter.pen);
    if (monster_has(monster, TRAIT_TRAIN)) {
        draw_train(stage, monster, (Pen){.ink = pen.ink});
        if (!shows_part(stage, monster, body)) {
            return;
        }
    }
    const int frame = walk_frame(body);
    giants_draw_body(stage, monster, (Pen){.ink = pen.ink}, frame);
    stage_put(stage, giants_head_place(stage, monster),
              sprite_of_actor(stage->look, letter.character, pen, body->facing, frame));
}

void actors_draw_layer(const Stage *stage, const Cast *cast, Layer layer) {
    for (int i = 0; i < cast->count; i++) {
        if (cast_member(stage, cast, i)->layer == layer) {
            draw_monster(stage, cast_member(stage, cast, i));
        }
    }
}

static Pen hero_pen(const Stage *stage) {
    const Runner *runner = &stage->hero->runner;
    if (runner->aloft_ticks > 0 || stage->hero->grappling) {
        return pen_styled(palette_hue(stage->look, HUE_CYAN), STYLE_REVERSE);
    }
    if (stage->hero->invulnerable_ticks > 0) {
        return pen_styled(palette_hue(stage->look, HUE_RED), STYLE_REVERSE);
    }
    return palette_hue(stage->look, runner->hop_armed_ticks > 0 ? HUE_CYAN : HUE_WHITE);
}

static bool hero_faces_left(Viewpoint viewpoint) {
    return viewpoint.world->run.status != STATUS_DEAD && !viewpoint.hero->runner.climbing &&
           hero_body(viewpoint.hero)->facing == DIRECTION_LEFT;
}

static Sprite hero_sprite(const Stage *stage) {
    static const Motif fallen = {
        .fancy = U"@†", .plain = "@+", .ink = TONE_RED, .style = STYLE_REVERSE};
    const World *world = stage->world;
    const Body *body = hero_body(stage->hero);
    if (world->run.status == STATUS_DEAD) {
        return stage_sprite(stage, &fallen, 0);
    }
    const bool climbs = stage->hero->runner.climbing;
    const Direction facing = climbs ? DIRECTION_UP : body->facing;
    Sprite sprite = sprite_of_actor(stage->look, '@', hero_pen(stage), facing, walk_frame(body));
    const bool faces_left = hero_faces_left(stage_viewpoint(stage));
    if (world->grid.view == VIEW_SIDE && !body->on_ground && !climbs && !stage->look->ascii) {
        const uint32_t *arrows = body->fall_speed < 0 ? U"↗↖" : U"↘↙";
        sprite.halves[faces_left ? 0 : 1].character = arrows[faces_left ? 1 : 0];
    }
    if (stage->hero->runner.hop_armed_ticks > 0 && stage->look->monochrome) {
        sprite.halves[faces_left ? 0 : 1].pen.styles |= STYLE_REVERSE;
    }
    // The arrow stays through a blink, so that the hero is never lost.
    if (stage->hero->invulnerable_ticks / BLINK_TICKS % 2 == 0 &&
        stage->hero->invulnerable_ticks > 0 && !stage->look->less_flashing) {
        sprite = sprite_with_pen(sprite, palette_hue(stage->look, HUE_WHITE));
        sprite.halves[faces_left ? 1 : 0].character = stage->look->ascii ? '.' : U'◌';
    }
    return sprite;
}

void actors_draw_hero(const Stage *stage) {
    Point place = stage_place(stage, hero_body(stage->hero)->at);
    // Above an open sky, the hero shows on the top row.
    place.y = int_max(place.y, stage->field.top);
    stage_put(stage, place, hero_sprite(stage));
    const bool arrow_is_first = hero_faces_left(stage_viewpoint(stage));
    canvas_place_cursor(stage->canvas, (Point){place.x + (arrow_is_first ? 1 : 0), place.y});
}
