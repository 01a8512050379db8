#include "view/letters/letter_actors.h"

#include "underheel/base/ascii.h"
#include "underheel/view/palette.h"
#include "view/companions.h"
#include "view/letters/boss_art.h"
#include "view/letters/drawing.h"
#include "view/letters/mood_styles.h"

// It changes only when the body moves to another cell, which has to be sent anyway.
static int walk_frame(const Body *body) {
    const int steps = direction_is_horizontal(body->facing) ? column_of(body->at.x) / TILE_COLUMNS
                                                            : tile_line(body->at.y);
    return point_equals(body->at, body->was) ? 0 : abs(steps) % 2;
}

static Glyph letter_of(const Appearance *appearance, const Monster *monster) {
    Glyph letter = symbol_of_monster(appearance, monster->kind, DIRECTION_RIGHT).halves[0];
    if (monster->carries_key) {
        letter.character = ascii_capital(letter.character);
    }
    return letter;
}

Symbol letter_actors_portrait(const Appearance *appearance, const Monster *monster) {
    const Glyph letter = letter_of(appearance, monster);
    return symbol_of_actor(appearance, letter.character, letter.pen, DIRECTION_RIGHT, 0);
}

static Pen pen_for_mood(const Viewport *viewport, const Monster *monster, Pen pen) {
    const MoodStyle *mood = &mood_styles[monster->mood];
    if (mood->tone != TONE_NONE) {
        pen.fg = tone_colour(viewport->appearance, viewport->world->floor.info.zone, mood->tone);
    }
    if (monster->mood == MOOD_BURNING || (mood->flashes && viewport_flashes(viewport))) {
        pen.styles ^= STYLE_REVERSE;
    }
    // Inside a wall it must not pass for a gap.
    if (grid_is(&viewport->world->grid, body_tile(&monster->body), TILE_IS_SOLID)) {
        pen.styles |= STYLE_REVERSE;
    }
    return pen;
}

void letter_actors_draw_train(const Viewport *viewport, const Monster *monster) {
    static const SymbolDef segment = {.unicode = U"◖◗", .ascii = "88"};
    static const SymbolDef tail = {.unicode = U"◇◇", .ascii = "::"};
    static const SymbolDef mound = {.unicode = U"∩∩", .ascii = "~,"};
    const Pen own = letter_of(viewport->appearance, monster).pen;
    const Pen pen = {.fg = pen_for_mood(viewport, monster, own).fg};
    const bool is_underground = actors_is_underground(monster);
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = count - 1; i > 0; i--) {
        const SymbolDef *above_ground = i == count - 1 ? &tail : &segment;
        if (actors_shows_part(viewport, monster, &parts[i])) {
            const Symbol symbol =
                viewport_symbol(viewport, is_underground ? &mound : above_ground, 0);
            viewport_put(viewport, viewport_place(viewport, parts[i].at),
                         symbol_with_pen(symbol, pen));
        }
    }
}

void letter_actors_draw_monster(const Viewport *viewport, Actor actor) {
    const Monster *monster = actor.monster;
    Glyph letter = letter_of(viewport->appearance, monster);
    const Pen pen = pen_for_mood(viewport, monster, letter.pen);
    if (monster_has(monster, TRAIT_TRAIN) && !actors_shows_head(viewport, monster)) {
        return;
    }
    if (actors_is_underground(monster)) {
        letter.character = viewport->appearance->ascii ? '~' : U'∩';
    }
    const int frame = walk_frame(&monster->body);
    boss_art_draw_body(viewport, actor, (Pen){.fg = pen.fg}, frame);
    viewport_put(
        viewport, boss_art_head_place(viewport, actor),
        symbol_of_actor(viewport->appearance, letter.character, pen, monster_gaze(monster), frame));
}

void letter_actors_draw_disguise(const Viewport *viewport, const Monster *monster) {
    static const SymbolDef false_chest = {
        .unicode = U"?¿", .ascii = "?;", .fg = TONE_YELLOW, .style = STYLE_REVERSE};
    viewport_put(viewport, viewport_place(viewport, monster->body.at),
                 viewport_symbol(viewport, &false_chest, 0));
}

// Nothing else on the map is in the terminal's own colours, reversed.
static const Pen hero_pen = {.styles = STYLE_BOLD | STYLE_REVERSE};

// The arrow shows the hero's state, so that the letter never has to change.
static Pen hero_arrow_pen(const Viewport *viewport) {
    const Hero *hero = viewport->hero;
    const Appearance *appearance = viewport->appearance;
    if (actors_is_aloft(hero)) {
        return pen_styled(palette_hue(appearance, HUE_CYAN), STYLE_REVERSE);
    }
    if (hero->runner.hop_armed_ticks > 0) {
        return (Pen){.styles = STYLE_BOLD};
    }
    if (hero->invulnerable_ticks > 0) {
        const bool blinks = actors_blinks(hero) && !appearance->less_flashing;
        return pen_styled(palette_hue(appearance, HUE_RED), blinks ? STYLE_BOLD : STYLE_REVERSE);
    }
    return hero_pen;
}

static bool hero_faces_left(Viewpoint viewpoint) {
    return viewpoint.world->run.status != STATUS_DEAD && hero_is_in_play(viewpoint.hero) &&
           !viewpoint.hero->runner.climbing && hero_body(viewpoint.hero)->facing == DIRECTION_LEFT;
}

static Symbol hero_symbol(const Viewport *viewport) {
    static const SymbolDef fallen = {
        .unicode = U"@†", .ascii = "@+", .fg = TONE_RED, .style = STYLE_REVERSE};
    const World *world = viewport->world;
    const Body *body = hero_body(viewport->hero);
    if (world->run.status == STATUS_DEAD || viewport->hero->presence == PRESENCE_FALLEN) {
        return viewport_symbol(viewport, &fallen, 0);
    }
    if (!hero_is_in_play(viewport->hero)) {
        return (Symbol){{{'@', hero_pen}, {'.', hero_pen}}};
    }
    const bool climbs = viewport->hero->runner.climbing;
    const Direction facing = climbs ? DIRECTION_UP : body->facing;
    Symbol symbol = symbol_of_actor(viewport->appearance, '@', hero_pen, facing, walk_frame(body));
    const bool faces_left = hero_faces_left(viewport_viewpoint(viewport));
    if (world->grid.view == VIEW_SIDE && !body->on_ground && !climbs &&
        !viewport->appearance->ascii) {
        const uint32_t *arrows = body->fall_speed < 0 ? U"↗↖" : U"↘↙";
        symbol.halves[faces_left ? 0 : 1].character = arrows[faces_left ? 1 : 0];
    }
    symbol.halves[faces_left ? 0 : 1].pen = hero_arrow_pen(viewport);
    return symbol;
}

// A digit, which no monster is. Only the viewer's own hero is reversed.
void letter_actors_draw_companion(const Viewport *viewport, const Hero *hero, Point at) {
    const World *world = viewport->world;
    const Appearance *appearance = viewport->appearance;
    const Body *body = hero_body(hero);
    const uint32_t digit = (uint32_t)('0' + companions_number(world, hero));
    const Pen pen = pen_styled(palette_hue(appearance, companions_hue(world, hero)), STYLE_BOLD);
    Symbol symbol = {
        {{digit, pen}, {appearance->ascii ? '+' : U'†', palette_hue(appearance, HUE_RED)}}};
    if (hero_is_in_play(hero)) {
        symbol =
            symbol_of_actor(appearance, digit, pen,
                            hero->runner.climbing ? DIRECTION_UP : body->facing, walk_frame(body));
    }
    viewport_put(viewport, viewport_place(viewport, at), symbol);
}

void letter_actors_draw_hero(const Viewport *viewport) {
    Point place = viewport_place(viewport, hero_body(viewport->hero)->at);
    // Above an open sky, the hero shows on the top row.
    place.y = int_max(place.y, viewport->map.top);
    viewport_put(viewport, place, hero_symbol(viewport));
    const bool arrow_is_first = hero_faces_left(viewport_viewpoint(viewport));
    canvas_place_cursor(viewport->canvas, (Point){place.x + (arrow_is_first ? 1 : 0), place.y});
}
