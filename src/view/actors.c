#include "view/actors.h"

#include "underheel/game/sight.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"
#include "view/boss_art.h"

enum { BLINK_TICKS = 3 };

typedef struct {
    SpriteDef badge; // Over its head.
    Tone tone;       // In place of its own.
    bool flashes;
    bool marks_lane;
} MoodStyle;

static const MoodStyle mood_styles[MOOD_COUNT] = {
    [MOOD_AIMING] = {.badge = {.unicode = U"!!", .ascii = "!!", .fg = TONE_RED},
                     .flashes = true,
                     .marks_lane = true},
    [MOOD_PAWING] = {.badge = {.unicode = U"!≡", .ascii = "!=", .fg = TONE_ORANGE},
                     .flashes = true,
                     .marks_lane = true},
    [MOOD_CHARGING] = {.badge = {.unicode = U"≡≡", .ascii = "=-", .fg = TONE_RED},
                       .tone = TONE_RED},
    [MOOD_KINDLING] = {.badge = {.unicode = U"˙··˙", .ascii = "'..'", .fg = TONE_YELLOW},
                       .flashes = true},
    [MOOD_BURNING] = {.badge = {.unicode = U")(()", .ascii = ")(()", .fg = TONE_ORANGE},
                      .tone = TONE_YELLOW},
    [MOOD_STUNNED] = {.badge = {.unicode = U"✶··✶", .ascii = "*..*", .fg = TONE_CYAN},
                      .tone = TONE_CYAN},
    [MOOD_GLARING] = {.badge = {.unicode = U"◉◉", .ascii = "00", .fg = TONE_RED},
                      .tone = TONE_RED,
                      .flashes = true,
                      .marks_lane = true},
    [MOOD_STIRRING] = {.badge = {.unicode = U"∘°°∘", .ascii = ".::.", .fg = TONE_GREY},
                       .tone = TONE_GREY},
    [MOOD_FLEEING] = {.badge = {.unicode = U"~~", .ascii = "~~", .fg = TONE_GREY},
                      .tone = TONE_GREY},
};

// It changes only when the body moves to another cell, which has to be sent anyway.
static int walk_frame(const Body *body) {
    const int steps = direction_is_horizontal(body->facing) ? column_of(body->at.x) / TILE_COLUMNS
                                                            : tile_line(body->at.y);
    return point_equals(body->at, body->was) ? 0 : abs(steps) % 2;
}

static Glyph letter_of(const Appearance *appearance, const Monster *monster) {
    Glyph letter = sprite_of_monster(appearance, monster->kind, DIRECTION_RIGHT).halves[0];
    if (monster->carries_key) {
        letter.character = capital_of(letter.character);
    }
    return letter;
}

Sprite actors_portrait(const Appearance *appearance, const Monster *monster) {
    const Glyph letter = letter_of(appearance, monster);
    return sprite_of_actor(appearance, letter.character, letter.pen, DIRECTION_RIGHT, 0);
}

static Pen pen_for_mood(const Viewport *viewport, const Monster *monster, Pen pen) {
    const MoodStyle *mood = &mood_styles[monster->mood];
    if (mood->tone != TONE_NONE) {
        pen.fg = tone_colour(viewport->appearance, viewport->world->floor.info.zone, mood->tone);
    }
    if (monster->mood == MOOD_BURNING || (mood->flashes && viewport_flashes(viewport))) {
        pen.styles ^= STYLE_REVERSE;
    }
    return pen;
}

static bool shows_part(const Viewport *viewport, const Monster *monster, const Body *part) {
    return viewport_shows(viewport, viewport_place(viewport, part->at)) &&
           (monster->carries_key || sight_reaches(viewport_viewpoint(viewport), body_tile(part)));
}

static bool shows_any_part(const Viewport *viewport, const Monster *monster) {
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = 0; i < count; i++) {
        if (shows_part(viewport, monster, &parts[i])) {
            return true;
        }
    }
    return false;
}

void actors_find(const Viewport *viewport, VisibleMonsters *visible) {
    visible->count = 0;
    for (int i = 0; i < viewport->world->monster_count; i++) {
        if (shows_any_part(viewport, &viewport->world->monsters[i])) {
            visible->indices[visible->count++] = (uint16_t)i;
        }
    }
}

static void draw_badge(const Viewport *viewport, const Monster *monster) {
    static const SpriteDef stilled = {.unicode = U"◷ ", .ascii = "||", .fg = TONE_YELLOW};
    const SpriteDef *badge = &mood_styles[monster->mood].badge;
    if (badge->unicode == NULL) {
        const bool is_stilled =
            monster->still_ticks > 0 && viewport->world->floor.tick > ENTRY_STILL_TICKS;
        badge = is_stilled ? &stilled : boss_art_crest(monster->kind);
    }
    if (badge != NULL && shows_part(viewport, monster, &monster->body)) {
        const Point head = boss_art_head_place(viewport, monster);
        viewport_put(viewport, (Point){head.x, head.y - 1},
                     viewport_sprite(viewport, badge, viewport_flashes(viewport) ? 1 : 0));
    }
}

void actors_draw_warnings(const Viewport *viewport, const VisibleMonsters *visible) {
    // A shot from out of sight is announced as well.
    for (int i = 0; i < viewport->world->monster_count; i++) {
        const Monster *monster = &viewport->world->monsters[i];
        if (mood_styles[monster->mood].marks_lane) {
            viewport_overlay_lane(viewport, body_foot_tile(&monster->body), monster->body.facing);
        }
    }
    for (int i = 0; i < visible->count; i++) {
        draw_badge(viewport, visible_monster(viewport, visible, i));
    }
}

static void draw_segments(const Viewport *viewport, const Monster *monster, Pen pen) {
    static const SpriteDef segment = {.unicode = U"◖◗", .ascii = "88"};
    static const SpriteDef tail = {.unicode = U"◇◇", .ascii = "::"};
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = count - 1; i > 0; i--) {
        if (shows_part(viewport, monster, &parts[i])) {
            const Sprite sprite = viewport_sprite(viewport, i == count - 1 ? &tail : &segment, 0);
            viewport_put(viewport, viewport_place(viewport, parts[i].at),
                         sprite_with_pen(sprite, pen));
        }
    }
}

static void draw_monster(const Viewport *viewport, const Monster *monster) {
    const Body *body = &monster->body;
    const Glyph letter = letter_of(viewport->appearance, monster);
    const Pen pen = pen_for_mood(viewport, monster, letter.pen);
    if (monster_has(monster, TRAIT_TRAIN)) {
        draw_segments(viewport, monster, (Pen){.fg = pen.fg});
        if (!shows_part(viewport, monster, body)) {
            return;
        }
    }
    const int frame = walk_frame(body);
    boss_art_draw_body(viewport, monster, (Pen){.fg = pen.fg}, frame);
    viewport_put(viewport, boss_art_head_place(viewport, monster),
                 sprite_of_actor(viewport->appearance, letter.character, pen, body->facing, frame));
}

void actors_draw_layer(const Viewport *viewport, const VisibleMonsters *visible, Layer layer) {
    for (int i = 0; i < visible->count; i++) {
        if (visible_monster(viewport, visible, i)->layer == layer) {
            draw_monster(viewport, visible_monster(viewport, visible, i));
        }
    }
}

static Pen hero_pen(const Viewport *viewport) {
    const Runner *runner = &viewport->hero->runner;
    if (runner->aloft_ticks > 0 || viewport->hero->grappling) {
        return pen_styled(palette_hue(viewport->appearance, HUE_CYAN), STYLE_REVERSE);
    }
    if (viewport->hero->invulnerable_ticks > 0) {
        return pen_styled(palette_hue(viewport->appearance, HUE_RED), STYLE_REVERSE);
    }
    return palette_hue(viewport->appearance, runner->hop_armed_ticks > 0 ? HUE_CYAN : HUE_WHITE);
}

static bool hero_faces_left(Viewpoint viewpoint) {
    return viewpoint.world->run.status != STATUS_DEAD && !viewpoint.hero->runner.climbing &&
           hero_body(viewpoint.hero)->facing == DIRECTION_LEFT;
}

static Sprite hero_sprite(const Viewport *viewport) {
    static const SpriteDef fallen = {
        .unicode = U"@†", .ascii = "@+", .fg = TONE_RED, .style = STYLE_REVERSE};
    const World *world = viewport->world;
    const Body *body = hero_body(viewport->hero);
    if (world->run.status == STATUS_DEAD) {
        return viewport_sprite(viewport, &fallen, 0);
    }
    const bool climbs = viewport->hero->runner.climbing;
    const Direction facing = climbs ? DIRECTION_UP : body->facing;
    Sprite sprite =
        sprite_of_actor(viewport->appearance, '@', hero_pen(viewport), facing, walk_frame(body));
    const bool faces_left = hero_faces_left(viewport_viewpoint(viewport));
    if (world->grid.view == VIEW_SIDE && !body->on_ground && !climbs &&
        !viewport->appearance->ascii) {
        const uint32_t *arrows = body->fall_speed < 0 ? U"↗↖" : U"↘↙";
        sprite.halves[faces_left ? 0 : 1].character = arrows[faces_left ? 1 : 0];
    }
    if (viewport->hero->runner.hop_armed_ticks > 0 && viewport->appearance->monochrome) {
        sprite.halves[faces_left ? 0 : 1].pen.styles |= STYLE_REVERSE;
    }
    // The arrow stays through a blink, so that the hero is never lost.
    if (viewport->hero->invulnerable_ticks / BLINK_TICKS % 2 == 0 &&
        viewport->hero->invulnerable_ticks > 0 && !viewport->appearance->less_flashing) {
        sprite = sprite_with_pen(sprite, palette_hue(viewport->appearance, HUE_WHITE));
        sprite.halves[faces_left ? 1 : 0].character = viewport->appearance->ascii ? '.' : U'◌';
    }
    return sprite;
}

void actors_draw_hero(const Viewport *viewport) {
    Point place = viewport_place(viewport, hero_body(viewport->hero)->at);
    // Above an open sky, the hero shows on the top row.
    place.y = int_max(place.y, viewport->map.top);
    viewport_put(viewport, place, hero_sprite(viewport));
    const bool arrow_is_first = hero_faces_left(viewport_viewpoint(viewport));
    canvas_place_cursor(viewport->canvas, (Point){place.x + (arrow_is_first ? 1 : 0), place.y});
}
