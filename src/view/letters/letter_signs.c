#include "view/letters/letter_signs.h"

#include "view/letters/boss_art.h"
#include "view/letters/drawing.h"
#include "view/letters/mood_styles.h"
#include "view/monster_signs.h"

static void draw_heading(const Viewport *viewport, Actor actor) {
    const Monster *monster = actor.monster;
    const SymbolDef chevron = {.unicode = U" «╱╲» ╲╱",
                               .ascii = " (/\\) \\/",
                               .fg = tone_of_hue(monster_type(monster)->hue)};
    const Direction heading = monster->body.facing;
    const int distance = direction_is_horizontal(heading) ? TILE_COLUMNS : 1;
    viewport_decorate(viewport, point_step(boss_art_head_place(viewport, actor), heading, distance),
                      viewport_symbol(viewport, &chevron, (int)heading));
}

// Flames on a walking monster flicker as it moves to another cell, when they are sent anyway.
static int badge_frame(const Viewport *viewport, Actor actor) {
    const Body *body = &actor.monster->body;
    if (!mood_styles[actor.monster->mood].shows_in_body || point_equals(body->at, body->was) ||
        viewport->appearance->less_flashing || viewport->world->grid.view == VIEW_TOP) {
        return viewport_flashes(viewport) ? 1 : 0;
    }
    return abs(column_of(body->at.x)) % 2;
}

static bool find_badge(const Viewport *viewport, Actor actor, Symbol *badge) {
    const Monster *monster = actor.monster;
    static const SymbolDef stilled = {.unicode = U"◷ ", .ascii = "||", .fg = TONE_YELLOW};
    static const SymbolDef strikes = {
        .unicode = U"♥ ", .ascii = "! ", .fg = TONE_YELLOW, .style = STYLE_BOLD};
    const SymbolDef *symbol_def = &mood_styles[monster->mood].badge;
    if (symbol_def->unicode == NULL && monster_has_twist(monster, TWIST_SPINY)) {
        symbol_def = &mood_styles[MOOD_STINGING].badge;
    } else if (symbol_def->unicode == NULL) {
        symbol_def = monster_signs_is_stilled(viewport->world, monster)
                         ? &stilled
                         : boss_art_crest(monster->kind);
    }
    if (symbol_def != NULL) {
        SymbolDef bold = *symbol_def; // As its monster is, so that only the colour has to change.
        bold.style |= STYLE_BOLD;
        *badge = viewport_symbol(viewport, &bold, badge_frame(viewport, actor));
        return true;
    }
    if (monster->hits <= 1 || monster_has(monster, TRAIT_TRAIN)) {
        return false;
    }
    *badge = viewport_symbol(viewport, &strikes, 0);
    badge->halves[1] = (Glyph){(uint32_t)('0' + monster->hits), badge->halves[0].pen};
    return true;
}

// In a maze, a file of such badges would hide the wall beside it.
static bool is_badge_needless(const Viewport *viewport, const Monster *monster) {
    const Appearance *appearance = viewport->appearance;
    return mood_styles[monster->mood].shows_in_body && viewport->world->grid.view == VIEW_TOP &&
           !appearance->monochrome && !appearance->less_flashing;
}

// It goes under a monster whose heading is marked above it.
static void draw_badge(const Viewport *viewport, Actor actor) {
    const Monster *monster = actor.monster;
    const bool is_crowded =
        monster_signs_need_heading(monster) && monster->body.facing == DIRECTION_UP;
    Symbol badge;
    if (find_badge(viewport, actor, &badge) && actors_shows_head(viewport, monster)) {
        const Point head = boss_art_head_place(viewport, actor);
        viewport_decorate(viewport, point_step(head, DIRECTION_UP, is_crowded ? -1 : 1), badge);
    }
}

// On the other side of its letter from its first.
static void draw_second_face(const Viewport *viewport, Actor actor) {
    const Direction gaze = monster_gaze(actor.monster);
    const Direction back = direction_opposite(gaze);
    const Symbol face = symbol_of_monster(viewport->appearance, actor.monster->kind, back);
    const Point head = boss_art_head_place(viewport, actor);
    viewport_put(viewport, (Point){head.x + (gaze == DIRECTION_LEFT ? TILE_COLUMNS : -1), head.y},
                 (Symbol){{face.halves[back == DIRECTION_LEFT ? 0 : 1], {.character = ' '}}});
}

void letter_signs_draw(const Viewport *viewport, Actor actor) {
    const Monster *monster = actor.monster;
    if (!is_badge_needless(viewport, monster)) {
        draw_badge(viewport, actor);
    }
    if (monster_signs_need_heading(monster)) {
        draw_heading(viewport, actor);
    }
    if (monster_has(monster, TRAIT_PAIRED)) {
        draw_second_face(viewport, actor);
    }
}

void letter_signs_draw_lance(const Viewport *viewport, Point at, Direction direction) {
    static const SymbolDef lance = {
        .unicode = U"◂━ ┃━▸ ┃", .ascii = "<= |=> |", .fg = TONE_RED, .style = STYLE_BOLD};
    viewport_put(viewport, viewport_place(viewport, at),
                 viewport_symbol(viewport, &lance, (int)direction));
}
