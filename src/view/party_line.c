#include "view/party_line.h"

#include "underheel/game/coop/coop.h"
#include "underheel/view/canvas_text.h"
#include "view/companions.h"
#include "view/status_parts.h"

enum {
    MOST_HEARTS_SHOWN = 5, // More are given as a number.
    GAP_COLUMNS = 3,
    COMPANION_COLUMNS = sizeof "2 at exit !(NW) " - 1, // Without a name.
    SHORTEST_NAME_COLUMNS = 3,
};

static Pen pen_of(const Viewport *viewport, const Hero *hero) {
    return pen_styled(palette_hue(viewport->appearance, companions_hue(viewport->world, hero)),
                      STYLE_BOLD);
}

static void add_state(Line *line, const Hero *hero) {
    if (hero->away_ticks > 0 && hero->presence != PRESENCE_AT_EXIT) {
        line_add_ink(line, presence_name(PRESENCE_AWAY), INK_FAINT);
    } else if (!hero_is_in_play(hero)) {
        line_add_ink(line, presence_name(hero->presence),
                     hero->hearts == 0 ? INK_DANGER : INK_GOOD);
    } else if (hero->max_hearts > MOST_HEARTS_SHOWN) {
        line_add(line,
                 phrase_of("%s%d/%d", line->appearance->ascii ? "*" : "♥", hero->hearts,
                           hero->max_hearts)
                     .text,
                 palette_hue(line->appearance, HUE_RED));
    } else {
        status_add_hearts(line, hero);
    }
}

// Empty if the hero has no player with a name.
static Phrase name_of(const World *world, const Hero *hero, const char *member_names) {
    if (world->run.options.with_bot) {
        return phrase_copy(hero == world->heroes ? "" : "bot");
    }
    const Text name = companions_player_name(world, hero, member_names);
    return phrase_of("%.*s", TEXT_PRINTF(name));
}

// While they point, the bearing is of that place.
static void add_bearing(Line *line, const Viewport *viewport, const Hero *hero) {
    if (hero->point_ticks > 0) {
        line_add(line, "!", pen_styled(pen_of(viewport, hero), STYLE_REVERSE));
        status_add_bearing(line, viewport, hero->point_tile, false);
    } else if (hero->presence != PRESENCE_AWAY) {
        status_add_bearing(line, viewport, hero_tile(hero), false);
    }
}

// Their names take what room is left over.
static void add_companions(Line *line, const Viewport *viewport) {
    const World *world = viewport->world;
    const int name_columns = line_room(line) / (world->hero_count - 1) - COMPANION_COLUMNS - 1;
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero == viewport->hero) {
            continue;
        }
        const Pen pen = pen_of(viewport, hero);
        const Phrase name = name_of(world, hero, viewport->member_names);
        line_add_number(line, companions_number(world, hero), pen);
        line_skip(line, 1);
        if (name.text[0] != '\0' && name_columns >= SHORTEST_NAME_COLUMNS) {
            line->at.x =
                1 + text_draw_clipped(line->canvas, line->at, name_columns, name.text, pen);
        }
        add_state(line, hero);
        line_skip(line, 1);
        add_bearing(line, viewport, hero);
        line_skip(line, 1);
    }
}

// Empty unless the party is waiting for something.
static Phrase describe_wait(const World *world) {
    if (world->run.status != STATUS_PLAYING) {
        return (Phrase){""};
    }
    if (world->floor.leaving_ticks > 0) {
        return phrase_of(" Leaving in %d ", status_seconds(world->floor.leaving_ticks));
    }
    return coop_count(world, PRESENCE_IN_PLAY) == 0
               ? phrase_of(" Lost in %d s ", status_seconds(coop_wait_ticks(world)))
               : (Phrase){""};
}

static void add_point_hint(Line line, const char *key) {
    const int columns = text_columns_of(key) + text_columns_of(" point");
    if (line_room(&line) >= columns) {
        line.at.x = line.end - columns;
        line_add_ink(&line, key, INK_KEY);
        line_add_ink(&line, " point", INK_FAINT);
    }
}

void party_line_draw(const Viewport *viewport, Area area, const SceneExtras *extras) {
    const World *world = viewport->world;
    Line line = line_in(viewport->canvas, viewport->appearance, area, 0);
    const Phrase wait = describe_wait(world);
    Line corner = line;
    corner.at.x = int_max(line.end - text_columns_of(wait.text), line.at.x);
    line.end = corner.at.x;
    line_add(&corner, wait.text,
             pen_styled(palette_ink(line.appearance, INK_WARNING), STYLE_REVERSE));
    line_add_ink(&line, "You: ", INK_FAINT);
    line_add_number(&line, companions_number(world, viewport->hero),
                    pen_of(viewport, viewport->hero));
    line_skip(&line, GAP_COLUMNS);
    add_companions(&line, viewport);
    if (extras->point_key != NULL && wait.text[0] == '\0') {
        add_point_hint(line, extras->point_key);
    }
}
