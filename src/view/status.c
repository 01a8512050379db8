#include "view/status.h"

#include <string.h>

#include "underheel/base/duration.h"
#include "underheel/game/coop/coop.h"
#include "underheel/game/exits.h"
#include "underheel/game/goal_pointer.h"
#include "underheel/game/modes/hunt_mode.h"
#include "underheel/game/sight.h"
#include "underheel/game/torch.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/gear_words.h"
#include "view/exit_labels.h"
#include "view/inspect.h"
#include "view/letters/letter_actors.h"
#include "view/line.h"
#include "view/status_parts.h"

enum {
    GAP_COLUMNS = 3,
    NAME_COLUMNS = 24,
    NARROW_COLUMNS = 56,
    SHORT_BAR_COLUMNS = 4,
    TORCH_BAR_COLUMNS = 8,
    // On a line longer than this, the torch's bar takes a share of the extra columns.
    WIDE_COLUMNS = 100,
    EXTRA_COLUMNS_PER_BAR_COLUMN = 3,
    TORCH_COLUMNS = sizeof "Torch ======== 120s" - 1,
    CHAIN_COLUMNS = sizeof "Chain x16 ==== 17: shockwave" - 1,
    TORCH_LABEL_COLUMNS = sizeof "Torch " - 1,
};

static void add_place(Line *line, const World *world) {
    const Pen pen = palette_ink(line->appearance, INK_HEADING);
    const LevelInfo *info = &world->floor.info;
    if (world_is_in_pack(world)) {
        const Phrase place =
            phrase_of("Level %d of %d%s%s", world->run.level_number, world->run.level_count,
                      info->name[0] != '\0' ? ": " : "", info->name);
        line->at.x = text_draw_clipped(line->canvas, line->at,
                                       int_min(NAME_COLUMNS, line_room(line)), place.text, pen);
        return;
    }
    if (world->run.single_level) {
        line->at.x =
            text_draw_clipped(line->canvas, line->at, int_min(NAME_COLUMNS, line_room(line)),
                              info->name[0] != '\0' ? info->name : "Level", pen);
        return;
    }
    if (world->floor.id.mode == MODE_HUNT) {
        const int ticks = hunt_mode_ticks_left(world);
        line_add(line, "Hunt ", pen);
        line_add_ink(line, duration_of(ticks + TICKS_PER_SECOND - 1).text,
                     ticks <= TORCH_WARNING_TICKS ? INK_DANGER : INK_HEADING);
        return;
    }
    line_add(line, floor_is_secret(world->floor.id) ? "The Way Back" : zone_types[info->zone].title,
             pen);
    if (floor_is_usual(world->floor.id)) {
        line_add(line, ", floor ", pen);
        line_add_number(line, world->floor.id.depth, pen);
    }
    if (world->run.options.difficulty > 0) {
        line_add_ink(line, phrase_of(" R%d", world->run.options.difficulty).text, INK_WARNING);
    }
}

// A flame for each hit that the torch would take, and a shield for each relic that breaks.
static void add_shields(Line *line, Viewpoint viewpoint) {
    const Hero *hero = viewpoint.hero;
    line_add_glyphs(
        line,
        (Glyph){line->appearance->ascii ? '^' : U'♦', palette_hue(line->appearance, HUE_ORANGE)},
        world_torch_shields(viewpoint.world, hero));
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (hero_wears(hero, gear) && gear_types[gear].limit == LIMIT_BREAKS) {
            const bool is_broken = bit_set_has(hero->spent_relics, gear);
            line_add(line, is_broken ? " [/]" : " [#]",
                     is_broken ? palette_ink(line->appearance, INK_FAINT)
                               : palette_hue(line->appearance, gear_types[gear].hue));
        }
    }
}

// Takes columns from the line's right end, if it has them to spare.
static Line take_right(Line *line, int columns) {
    Line right = *line;
    right.at.x = line_room(line) >= columns ? line->end - columns : line->end;
    line->end = right.at.x - 1;
    return right;
}

static void add_torch_label(Line *line, const World *world, const Highlights *highlights) {
    const int end = line->at.x + TORCH_LABEL_COLUMNS;
    if (world->run.tick < highlights->drained_until_tick) {
        line_add(line, "Drain",
                 pen_styled(palette_ink(line->appearance, INK_DANGER), STYLE_REVERSE));
    } else if (world->run.tick < highlights->fed_until_tick) {
        line_add_ink(line, phrase_of("%+4ds", status_seconds(highlights->fed_ticks)).text,
                     INK_GOOD);
    } else {
        line_add_ink(line, "Torch", INK_FAINT);
    }
    line->at.x = int_max(line->at.x, end);
}

static void add_torch(Line line, const World *world, const Highlights *highlights,
                      int bar_columns) {
    const int ticks = world->floor.torch_ticks;
    add_torch_label(&line, world, highlights);
    if (ticks == 0) {
        line_add_ink(&line, "out: $ x2", INK_DANGER);
        return;
    }
    const bool is_low = ticks <= TORCH_WARNING_TICKS;
    const Pen pen = palette_ink(line.appearance, is_low ? INK_DANGER : INK_TEXT);
    line_add_bar(&line, bar_columns, ticks, world_torch_ticks(world),
                 is_low ? HUE_RED : HUE_ORANGE);
    line_skip(&line, 1);
    line_add_number(&line, status_seconds(ticks), pen);
    line_add(&line, "s", pen);
}

static void add_count(Line *line, const char *label, Pen label_pen, int64_t count, Pen pen) {
    const int start = line->at.x;
    line_add(line, label, label_pen);
    line_add_number(line, count, pen);
    line_erase_if_cut(line, start);
}

static void draw_run(Line line, Viewpoint viewpoint, const Highlights *highlights,
                     const char *clock) {
    const World *world = viewpoint.world;
    const Pen gold = palette_hue(line.appearance, HUE_YELLOW);
    const int extra_columns =
        int_max(line_room(&line) - WIDE_COLUMNS, 0) / EXTRA_COLUMNS_PER_BAR_COLUMN;
    add_place(&line, world);
    line_skip(&line, GAP_COLUMNS);
    line_add_ink(&line, line.appearance->ascii ? "Hearts " : "", INK_FAINT);
    status_add_hearts(&line, viewpoint.hero);
    add_shields(&line, viewpoint);
    line_skip(&line, GAP_COLUMNS);
    add_count(&line, "$ ", gold, world_coins(world, viewpoint.hero), gold);
    line_skip(&line, GAP_COLUMNS);
    if (world->floor.info.torch_seconds > 0) {
        add_torch(take_right(&line, TORCH_COLUMNS + extra_columns), world, highlights,
                  TORCH_BAR_COLUMNS + extra_columns);
    }
    if (world->run.tick < highlights->relic_until_tick) {
        const GearType *relic = &gear_types[highlights->relic];
        const Pen pen = pen_styled(palette_hue(line.appearance, relic->hue), STYLE_REVERSE);
        line_add_name(&line, relic->name, pen);
        line_add(&line, "!", pen);
        return;
    }
    if (clock != NULL) {
        line_add_ink(&line, clock, INK_TEXT);
        return;
    }
    const ModeType *mode = &mode_types[world->run.options.mode];
    const int start = line.at.x;
    line_add_ink(&line, mode->score_title, INK_FAINT);
    add_count(&line, " ", palette_ink(line.appearance, INK_FAINT), world->run.score, (Pen){0});
    line_erase_if_cut(&line, start);
    line_add(&line, mode->score_unit, (Pen){0});
}

// "f Brick ready", or a bar that fills until it is. A narrow line saves the word for the goal.
static void add_ability(Line *line, const char *key, const char *name, const char *state,
                        int wait_ticks, int whole_ticks) {
    if (key != NULL) {
        line_add_ink(line, key, INK_KEY);
        line_skip(line, 1);
    }
    line_add_name(line, name, (Pen){0});
    if (wait_ticks > 0) {
        line_skip(line, 1);
        line_add_bar(line, SHORT_BAR_COLUMNS, int_max(whole_ticks - wait_ticks, 0), whole_ticks,
                     HUE_GREY);
    }
    if (line->canvas->columns >= NARROW_COLUMNS) {
        // Either way it takes the same room, so that what follows keeps still.
        line_add_ink(line, wait_ticks == 0 ? state : " ", INK_GOOD);
    }
    line_skip(line, GAP_COLUMNS);
}

static void add_hop(Line *line, const Hero *hero) {
    const Runner *runner = &hero->runner;
    const RunnerPerks perks = hero_perks(hero);
    const int whole_ticks = HOP_REST_TICKS - perks.hop_rest_cut_ticks;
    if (runner->hop_armed_ticks > 0 || runner->aloft_ticks > 0) {
        add_ability(line, NULL, "hop", runner->aloft_ticks > 0 ? " aloft" : " armed", 0,
                    whole_ticks);
    } else {
        add_ability(line, NULL, "hop", " ready",
                    int_max(runner->hop_rest_ticks - perks.extra_jumps * whole_ticks, 0),
                    whole_ticks);
    }
}

// "Chain x4 ==== 5: purse". A short line does without the first word, and then without the step.
static void add_chain(Line line, Viewpoint viewpoint) {
    const Pen pen = pen_styled(palette_hue(line.appearance, HUE_PINK), STYLE_BOLD);
    const ChainGoal goal = hero_next_chain_step(viewpoint.hero);
    const char *step = chain_step_types[goal.step].name;
    const int digits = (viewpoint.hero->chain < DECIMAL ? 1 : 2) + (goal.links < DECIMAL ? 1 : 2);
    const bool has_room =
        line_room(&line) >= (int)(strlen("Chain x ==== : ") + strlen(step)) + digits;
    add_count(&line, has_room ? "Chain x" : "x", pen, viewpoint.hero->chain, pen);
    line_skip(&line, 1);
    line_add_bar(&line, SHORT_BAR_COLUMNS, viewpoint.hero->chain_ticks,
                 world_chain_ticks(viewpoint.world, viewpoint.hero), HUE_PINK);
    line_skip(&line, 1);
    if (goal.links <= MAX_CHAIN) {
        const int start = line.at.x;
        const Pen step_pen = palette_ink(
            line.appearance, goal.links == viewpoint.hero->chain + 1 ? INK_GOOD : INK_TEXT);
        line_add_number(&line, goal.links, step_pen);
        line_add(&line, ": ", step_pen);
        line_add(&line, step, step_pen);
        line_erase_if_cut(&line, start);
    }
}

static void add_carrier(Line *line, const Viewport *viewport, const Monster *carrier) {
    const int start = line->at.x;
    const int keys = world_key_carriers(viewport->world) + viewport->world->loose_keys;
    if (keys > 1) {
        line_add_number(line, keys, (Pen){0});
    }
    line_add_ink(line, keys > 1 ? " keys: strike " : "Key: strike ", INK_TEXT);
    const Glyph letter = letter_actors_portrait(line->appearance, carrier).halves[0];
    if (viewport_is_zoomed(viewport)) {
        line_add(line, phrase_of("the %s", monster_type(carrier)->name).text,
                 (Pen){.fg = letter.pen.fg});
    } else {
        line_add_glyphs(line, letter, 1);
    }
    line_erase_if_cut(line, start);
    line_skip(line, 1);
    status_add_bearing(line, viewport, body_tile(&carrier->body), true);
}

static void add_exits(Line *line, const Viewport *viewport) {
    const Floor *floor = &viewport->world->floor;
    const int start = line->at.x;
    const char *lone_exit = floor->key == KEY_HELD ? "Unlock the exit " : "Reach the exit ";
    line_add_ink(line, floor->info.has_fork ? "Two exits " : lone_exit,
                 floor->key == KEY_HELD ? INK_GOOD : INK_TEXT);
    line_erase_if_cut(line, start);
    for (int i = 0; i < exits_count(&floor->info); i++) {
        const Point tile = exits_tile(&floor->info, exit_labels_in_order(&floor->info, i));
        status_add_bearing(line, viewport, tile, sight_knows(viewport->world, tile));
    }
}

static void add_lying_key(Line *line, const Viewport *viewport) {
    const World *world = viewport->world;
    const int start = line->at.x;
    line_add_ink(line,
                 world->loose_keys > 1 ? phrase_of("Take %d keys ", world->loose_keys).text
                                       : "Take the key ",
                 INK_WARNING);
    line_erase_if_cut(line, start);
    status_add_bearing(line, viewport, world->floor.key_tile, true);
}

// "3 coins left".
static void add_pending_goal(Line *line, const Viewport *viewport) {
    const World *world = viewport->world;
    const int left = world_goal_left(world);
    const char *noun = world->floor.info.goal == LEVEL_GOAL_COINS ? "coin" : "monster";
    const int start = line->at.x;
    line_add_ink(line, phrase_of("%d %s%s left ", left, noun, left == 1 ? "" : "s").text, INK_TEXT);
    line_erase_if_cut(line, start);
    Point tile;
    if (goal_pointer_tile(viewport_viewpoint(viewport), &tile)) {
        status_add_bearing(line, viewport, tile, sight_knows(world, tile));
    }
}

// What to make for, and which way it lies.
static void add_goal(Line *line, const Viewport *viewport) {
    const Floor *floor = &viewport->world->floor;
    const Monster *carrier =
        floor->key == KEY_CARRIED ? inspect_nearest_carrier(viewport_viewpoint(viewport)) : NULL;
    if (carrier != NULL) {
        add_carrier(line, viewport, carrier);
    } else if (floor->key == KEY_LYING) {
        add_lying_key(line, viewport);
    } else if (floor->is_goal_pending) {
        add_pending_goal(line, viewport);
    } else if (floor->info.has_exit) {
        add_exits(line, viewport);
    }
}

// By name while they fit. Otherwise their number, and as many of their families as fit.
static void add_relics(Line *line, const Hero *hero) {
    const GearList relics = hero_relics(hero);
    int columns = 0;
    for (int i = 0; i < relics.count; i++) {
        columns += text_columns_of(gear_types[relics.all[i]].name) + 2;
    }
    if (relics.count == 0 || columns - 2 <= line_room(line)) {
        for (int i = 0; i < relics.count; i++) {
            const GearType *type = &gear_types[relics.all[i]];
            line_add_name(line, type->name, palette_hue(line->appearance, type->hue));
            line_add_ink(line, i + 1 < relics.count ? ", " : "", INK_FAINT);
        }
        return;
    }
    const int start = line->at.x;
    add_count(line, "Relics ", palette_ink(line->appearance, INK_FAINT), relics.count, (Pen){0});
    Phrase families = phrase_of(": %s,", gear_words_families(hero).text);
    families.text[int_clamp(line_room(line) + 1, 0, PHRASE_SIZE - 1)] = '\0';
    char *last_comma = strrchr(families.text, ',');
    if (last_comma != NULL) {
        *last_comma = '\0';
        line_add_ink(line, families.text, INK_FAINT);
    }
    line_erase_if_cut(line, start);
}

static void draw_equipment(Line line, const Viewport *viewport, const SceneExtras *extras) {
    const World *world = viewport->world;
    const Hero *hero = viewport->hero;
    if (hero->presence == PRESENCE_FALLEN) {
        add_ability(&line, extras->use_key, "chill", " ready", hero->recharge_ticks,
                    CHILL_RECHARGE_TICKS);
    } else if (hero->item != GEAR_NONE) {
        const GearType *item = &gear_types[hero->item];
        add_ability(&line, extras->use_key, item->name, " ready", hero->recharge_ticks,
                    item->recharge_seconds * TICKS_PER_SECOND);
    }
    if (world->grid.view == VIEW_TOP && hero->presence != PRESENCE_FALLEN) {
        add_hop(&line, hero);
    }
    add_goal(&line, viewport);
    if (hero->chain > 0) {
        add_chain(take_right(&line, int_min(CHAIN_COLUMNS, line_room(&line))),
                  viewport_viewpoint(viewport));
        return;
    }
    if (extras->tag != NULL) {
        Line corner = take_right(&line, text_columns_of(extras->tag));
        line_add_ink(&corner, extras->tag, INK_KEY);
    }
    add_relics(&line, viewport->hero);
}

void status_draw(const Viewport *viewport, Area area, const Highlights *highlights,
                 const SceneExtras *extras) {
    draw_run(line_in(viewport->canvas, viewport->appearance, area, 0), viewport_viewpoint(viewport),
             highlights, extras->clock);
    draw_equipment(line_in(viewport->canvas, viewport->appearance, area, 1), viewport, extras);
}
