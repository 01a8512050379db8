#include "view/status.h"

#include "underheel/game/sight.h"
#include "underheel/game/torch.h"
#include "underheel/view/canvas_text.h"
#include "view/actors.h"
#include "view/line.h"

enum {
    GAP_COLUMNS = 3,
    BEARING_COLUMNS = 5,
    NAME_COLUMNS = 24,
    NARROW_COLUMNS = 56,
    SHORT_BAR_COLUMNS = 4,
    TORCH_BAR_COLUMNS = 8,
    TORCH_COLUMNS = sizeof "Torch ======== 120s" - 1,
    CHAIN_COLUMNS = sizeof "Chain x10 ====" - 1,
};

static void add_place(Line *line, const World *world) {
    const Pen pen = palette_ink(line->appearance, INK_HEADING);
    const LevelInfo *info = &world->floor.info;
    if (world->run.single_level) {
        line->at.x =
            text_draw_clipped(line->canvas, line->at, int_min(NAME_COLUMNS, line_room(line)),
                              info->name[0] != '\0' ? info->name : "Level", pen);
        return;
    }
    line_add(line, zone_types[info->zone].title, pen);
    line_add(line, ", floor ", pen);
    line_add_number(line, world->floor.id.depth, pen);
}

static void add_hearts(Line *line, const Hero *hero) {
    const Appearance *appearance = line->appearance;
    if (appearance->ascii) {
        line_add_ink(line, "Hearts ", INK_FAINT);
    }
    line_add_glyphs(line, (Glyph){appearance->ascii ? '*' : U'♥', palette_hue(appearance, HUE_RED)},
                    hero->hearts);
    line_add_glyphs(line,
                    (Glyph){appearance->ascii ? '-' : U'♡', palette_ink(appearance, INK_FAINT)},
                    hero->max_hearts - hero->hearts);
}

// Takes columns from the line's right end, if it has them to spare.
static Line take_right(Line *line, int columns) {
    Line right = *line;
    right.at.x = line_room(line) >= columns ? line->end - columns : line->end;
    line->end = right.at.x - 1;
    return right;
}

static void add_torch(Line line, const World *world) {
    const int ticks = world->floor.torch_ticks;
    line_add_ink(&line, "Torch ", INK_FAINT);
    if (ticks == 0) {
        line_add_ink(&line, "out: $ x2", INK_DANGER);
        return;
    }
    const bool is_low = ticks <= TORCH_WARNING_TICKS;
    const Pen pen = palette_ink(line.appearance, is_low ? INK_DANGER : INK_TEXT);
    line_add_bar(&line, TORCH_BAR_COLUMNS, ticks, world_torch_ticks(world),
                 is_low ? HUE_RED : HUE_ORANGE);
    line_skip(&line, 1);
    line_add_number(&line, (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, pen);
    line_add(&line, "s", pen);
}

static void add_count(Line *line, const char *label, Pen label_pen, int64_t count, Pen pen) {
    const int start = line->at.x;
    line_add(line, label, label_pen);
    line_add_number(line, count, pen);
    line_erase_if_cut(line, start);
}

static void draw_run(Line line, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    const Pen gold = palette_hue(line.appearance, HUE_YELLOW);
    add_place(&line, world);
    line_skip(&line, GAP_COLUMNS);
    add_hearts(&line, viewpoint.hero);
    line_skip(&line, GAP_COLUMNS);
    add_count(&line, "$ ", gold, world->run.coins, gold);
    line_skip(&line, GAP_COLUMNS);
    if (world->floor.info.torch_seconds > 0) {
        add_torch(take_right(&line, TORCH_COLUMNS), world);
    }
    add_count(&line, "Score ", palette_ink(line.appearance, INK_FAINT), world->run.score, (Pen){0});
}

// "f Brick ready", or a bar that fills until it is. A narrow line saves the word for the goal.
static void add_ability(Line *line, const char *key, const char *name, int wait_ticks,
                        int whole_ticks) {
    if (key != NULL) {
        line_add_ink(line, key, INK_KEY);
        line_skip(line, 1);
    }
    line_add_name(line, name, (Pen){0});
    if (wait_ticks > 0) {
        line_skip(line, 1);
        line_add_bar(line, SHORT_BAR_COLUMNS, whole_ticks - wait_ticks, whole_ticks, HUE_GREY);
    }
    if (line->canvas->columns >= NARROW_COLUMNS) {
        // Either way it takes the same room, so that what follows keeps still.
        line_add_ink(line, wait_ticks == 0 ? " ready" : " ", INK_GOOD);
    }
    line_skip(line, GAP_COLUMNS);
}

static void add_chain(Line line, Viewpoint viewpoint) {
    const Pen pen = pen_styled(palette_hue(line.appearance, HUE_PINK), STYLE_BOLD);
    line_add(&line, "Chain x", pen);
    line_add_number(&line, viewpoint.hero->chain, pen);
    line_skip(&line, 1);
    line_add_bar(&line, SHORT_BAR_COLUMNS, viewpoint.hero->chain_ticks,
                 world_chain_ticks(viewpoint.world, viewpoint.hero), HUE_PINK);
}

// Only for a place that the player cannot see.
static void add_bearing(Line *line, const Viewport *viewport, Point tile, bool is_known) {
    static const char *const unicode[3][3] = {{"↖", "↑", "↗"}, {"←", "·", "→"}, {"↙", "↓", "↘"}};
    // In brackets, so that a point of the compass is not read as a second monster's letter.
    static const char *const ascii[3][3] = {
        {"(NW)", "(N)", "(NE)"}, {"(W)", ".", "(E)"}, {"(SW)", "(S)", "(SE)"}};
    const Point bearing = point_bearing(hero_tile(viewport->hero), tile);
    const int column = 1 + bearing.x;
    const int row = 1 + bearing.y;
    const int end = line->at.x + BEARING_COLUMNS;
    if (!is_known || !viewport_shows(viewport, viewport_tile_place(viewport, tile))) {
        line_add_ink(line, (line->appearance->ascii ? ascii : unicode)[row][column], INK_KEY);
    }
    line->at.x = end;
}

static const Monster *key_carrier(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].carries_key) {
            return &world->monsters[i];
        }
    }
    return NULL;
}

// What to make for, and which way it lies.
static void add_goal(Line *line, const Viewport *viewport) {
    const World *world = viewport->world;
    const Floor *floor = &world->floor;
    const Monster *carrier = floor->key == KEY_CARRIED ? key_carrier(world) : NULL;
    const int start = line->at.x;
    if (carrier != NULL) {
        line_add_ink(line, "Key: strike ", INK_TEXT);
        line_add_glyphs(line, actors_portrait(line->appearance, carrier).halves[0], 1);
        line_erase_if_cut(line, start);
        line_skip(line, 1);
        add_bearing(line, viewport, body_tile(&carrier->body), true);
    } else if (floor->key == KEY_LYING) {
        line_add_ink(line, "Take the key ", INK_WARNING);
        line_erase_if_cut(line, start);
        add_bearing(line, viewport, floor->key_tile, true);
    } else if (floor->info.has_exit) {
        line_add_ink(line, floor->key == KEY_HELD ? "Unlock the exit " : "Reach the exit ",
                     floor->key == KEY_HELD ? INK_GOOD : INK_TEXT);
        line_erase_if_cut(line, start);
        add_bearing(line, viewport, floor->info.exit_tile,
                    sight_knows(world, floor->info.exit_tile));
    }
}

// By name while they fit, and otherwise by their symbols.
static void add_relics(Line *line, const Hero *hero) {
    const GearList relics = hero_relics(hero);
    int columns = 0;
    for (int i = 0; i < relics.count; i++) {
        columns += text_columns_of(gear_types[relics.all[i]].name) + 2;
    }
    const bool has_room = columns - 2 <= line_room(line);
    for (int i = 0; i < relics.count; i++) {
        const GearType *type = &gear_types[relics.all[i]];
        if (has_room) {
            line_add_name(line, type->name, palette_hue(line->appearance, type->hue));
            line_add_ink(line, i + 1 < relics.count ? ", " : "", INK_FAINT);
        } else {
            line_add_sprite(line, sprite_of_gear(line->appearance, relics.all[i]));
        }
    }
}

static void draw_equipment(Line line, const Viewport *viewport, const SceneExtras *extras) {
    const World *world = viewport->world;
    const Hero *hero = viewport->hero;
    if (hero->item != GEAR_NONE) {
        const GearType *item = &gear_types[hero->item];
        add_ability(&line, extras->use_key, item->name, hero->recharge_ticks,
                    item->recharge_seconds * TICKS_PER_SECOND);
    }
    if (world->grid.view == VIEW_TOP) {
        const bool is_ready = runner_hop_is_ready(&hero->runner, hero_perks(viewport->hero));
        add_ability(&line, NULL, "hop",
                    is_ready ? 0 : (hero->runner.hop_rest_ticks - 1) % HOP_REST_TICKS + 1,
                    HOP_REST_TICKS);
    }
    add_goal(&line, viewport);
    if (hero->chain > 0) {
        add_chain(take_right(&line, CHAIN_COLUMNS), viewport_viewpoint(viewport));
    } else if (extras->tag != NULL) {
        Line corner = take_right(&line, text_columns_of(extras->tag));
        line_add_ink(&corner, extras->tag, INK_KEY);
    }
    add_relics(&line, viewport->hero);
}

void status_draw(const Viewport *viewport, Area area, const SceneExtras *extras) {
    draw_run(line_in(viewport->canvas, viewport->appearance, area, 0),
             viewport_viewpoint(viewport));
    draw_equipment(line_in(viewport->canvas, viewport->appearance, area, 1), viewport, extras);
}
