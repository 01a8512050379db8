#include "view/monster_signs.h"

#include "underheel/game/foresight.h"
#include "view/boss_art.h"
#include "view/mood_styles.h"

static void draw_beam(const Viewport *viewport, const Monster *monster) {
    static const SpriteDef glow = {.unicode = U"░░", .ascii = "::", .fg = TONE_YELLOW};
    static const SpriteDef glare = {.unicode = U"▒▒", .ascii = "==", .fg = TONE_RED};
    const Point tile = body_foot_tile(&monster->body);
    const Direction gaze = monster_gaze(monster);
    const int tiles = int_min(foresee_lane(viewport->world, tile, gaze), BEAM_TILES);
    for (int i = 1; i <= tiles; i++) {
        viewport_overlay(viewport, point_step(tile, gaze, i),
                         monster->mood == MOOD_FOCUSING ? &glare : &glow, 0);
    }
}

static void draw_lance(const Viewport *viewport, const Monster *monster) {
    static const SpriteDef lance = {
        .unicode = U"◂━ ┃━▸ ┃", .ascii = "<= |=> |", .fg = TONE_RED, .style = STYLE_BOLD};
    Body point;
    if (monster_lance(monster, &viewport->world->grid, &point)) {
        viewport_put(viewport, viewport_place(viewport, point.at),
                     viewport_sprite(viewport, &lance, (int)monster_gaze(monster)));
    }
}

// Its arrow gives its gaze, or one of its two.
static bool needs_heading(const Monster *monster) {
    return monster_gaze(monster) != monster->body.facing || monster_has(monster, TRAIT_PAIRED);
}

static void draw_heading(const Viewport *viewport, const Monster *monster) {
    const SpriteDef chevron = {.unicode = U" «╱╲» ╲╱",
                               .ascii = " (/\\) \\/",
                               .fg = tone_of_hue(monster_type(monster)->hue)};
    const Direction heading = monster->body.facing;
    const int distance = direction_is_horizontal(heading) ? TILE_COLUMNS : 1;
    viewport_decorate(viewport,
                      point_step(boss_art_head_place(viewport, monster), heading, distance),
                      viewport_sprite(viewport, &chevron, (int)heading));
}

static bool find_badge(const Viewport *viewport, const Monster *monster, Sprite *badge) {
    static const SpriteDef stilled = {.unicode = U"◷ ", .ascii = "||", .fg = TONE_YELLOW};
    static const SpriteDef strikes = {
        .unicode = U"♥ ", .ascii = "! ", .fg = TONE_YELLOW, .style = STYLE_BOLD};
    const SpriteDef *sprite_def = &mood_styles[monster->mood].badge;
    if (sprite_def->unicode == NULL) {
        const bool is_stilled =
            monster->still_ticks > 0 && viewport->world->floor.tick > ENTRY_STILL_TICKS;
        sprite_def = is_stilled ? &stilled : boss_art_crest(monster->kind);
    }
    if (sprite_def != NULL) {
        *badge = viewport_sprite(viewport, sprite_def, viewport_flashes(viewport) ? 1 : 0);
        return true;
    }
    *badge = viewport_sprite(viewport, &strikes, 0);
    badge->halves[1] = (Glyph){(uint32_t)('0' + monster->hits), badge->halves[0].pen};
    return monster->hits > 1 && !monster_has(monster, TRAIT_TRAIN);
}

// It goes under a monster whose heading is marked above it.
static void draw_badge(const Viewport *viewport, const Monster *monster) {
    const bool is_crowded = needs_heading(monster) && monster->body.facing == DIRECTION_UP;
    Sprite badge;
    if (find_badge(viewport, monster, &badge)) {
        const Point head = boss_art_head_place(viewport, monster);
        viewport_decorate(viewport, point_step(head, DIRECTION_UP, is_crowded ? -1 : 1), badge);
    }
}

void monster_signs_draw(const Viewport *viewport, const VisibleMonsters *visible) {
    for (int i = 0; i < visible->count; i++) {
        const Monster *monster = visible_monster(viewport, visible, i);
        if (monster_has(monster, TRAIT_BEAMS) && !mood_types[monster->mood].is_harmless) {
            draw_beam(viewport, monster);
        }
    }
    // A shot from out of sight is announced as well.
    for (int i = 0; i < viewport->world->monster_count; i++) {
        const Monster *monster = &viewport->world->monsters[i];
        if (mood_styles[monster->mood].marks_lane) {
            viewport_overlay_lane(viewport, body_foot_tile(&monster->body), monster_gaze(monster));
        }
    }
    for (int i = 0; i < visible->count; i++) {
        const Monster *monster = visible_monster(viewport, visible, i);
        if (actors_shows_head(viewport, monster)) {
            draw_badge(viewport, monster);
        }
        if (needs_heading(monster)) {
            draw_heading(viewport, monster);
        }
    }
    for (int i = 0; i < visible->count; i++) {
        draw_lance(viewport, visible_monster(viewport, visible, i));
    }
}
