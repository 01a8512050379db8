#include "underheel/view/captions.h"

#include <string.h>

#include "underheel/game/sight.h"
#include "underheel/view/inspect.h"
#include "underheel/view/lettering.h"

enum {
    BANNER_ROWS = 3,
    BANNER_MARGIN_COLUMNS = 6,
    HERO_ROOM_TILES = 3,
    HINT_COLUMNS = 64,
    MESSAGE_ROWS = 3,
};

static const char *subtitle_of(const World *world) {
    const ZoneType *zone = &zone_types[world->floor.info.zone];
    switch (floor_plan(world->floor.id)->role) {
    case ROLE_SHAFT:
        return "A shaft. The way out is at the bottom.";
    case ROLE_MARKET:
        return "Somebody keeps a shop here.";
    case ROLE_LAIR:
        return monster_types[zone->boss].name;
    default:
        return zone->motto;
    }
}

static bool would_hide_actor(const Stage *stage, Area area) {
    const World *world = stage->world;
    const Area around = {area.left - TILE_COLUMNS, area.top - 1, area.columns + 2 * TILE_COLUMNS,
                         area.rows + 2};
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (area_contains(around, stage_place(stage, monster->body.at)) &&
            sight_shows(stage_viewpoint(stage), monster)) {
            return true;
        }
    }
    const Area heros_room = {
        around.left - HERO_ROOM_TILES * TILE_COLUMNS, around.top - HERO_ROOM_TILES,
        around.columns + 2 * HERO_ROOM_TILES * TILE_COLUMNS, around.rows + 2 * HERO_ROOM_TILES};
    return area_contains(heros_room, stage_place(stage, hero_body(stage->hero)->at));
}

// It takes the lowest place where it is in nobody's way, if there is one.
void captions_draw_banner(const Stage *stage) {
    const World *world = stage->world;
    if (world->run.single_level || world->floor.tick >= ENTRY_STILL_TICKS) {
        return;
    }
    const Phrase title = phrase_of("%s, floor %d of %d", zone_types[world->floor.info.zone].title,
                                   world->floor.id.depth, FLOOR_COUNT);
    const char *subtitle = subtitle_of(world);
    const int columns = int_max(lettering_columns(title.text), lettering_columns(subtitle));
    Area banner = area_centred(stage->field, columns + BANNER_MARGIN_COLUMNS, BANNER_ROWS);
    banner.top = stage->field.top + stage->field.rows - BANNER_ROWS;
    for (; banner.top >= stage->field.top; banner.top--) {
        if (!would_hide_actor(stage, banner)) {
            const Area inside = lettering_put_panel(stage->canvas, banner, title.text, stage->look);
            lettering_put_centred(stage->canvas, inside, subtitle, (Pen){0});
            return;
        }
    }
}

// A lair's hint is about its boss, and goes with it.
static const char *standing_hint(const World *world) {
    const bool is_lair = !world->run.single_level && floor_plan(world->floor.id)->role == ROLE_LAIR;
    return is_lair && inspect_boss(world) == NULL ? "" : world->floor.info.hint;
}

// It has no rows if the hint does not fit.
static Area hint_area(const Layout *layout, const char *hint) {
    Area area = area_centred(layout->room, int_min(lettering_columns(hint), HINT_COLUMNS), 0);
    area.top = layout->field.top + layout->field.rows + 1;
    const int rows = lettering_wrapped_rows(hint, area.columns);
    area.rows = area.top + rows <= layout->room.top + layout->room.rows ? rows : 0;
    return area;
}

static void draw_message(const Stage *stage, Area area, const char *text, Ink ink) {
    const int rows = int_clamp(lettering_wrapped_rows(text, area.columns), 1, MESSAGE_ROWS);
    const Area lines = {area.left, area.top + 1 - rows, area.columns, rows};
    canvas_fill(stage->canvas, (Area){0, lines.top, lines.left + lines.columns + 1, rows - 1},
                (Glyph){.character = ' '});
    lettering_put_wrapped(stage->canvas, lines, text, palette_ink(stage->look, ink));
}

static void draw_log(const Stage *stage, Area area, const News *news, int newest) {
    for (int row = 1; row < area.rows - 1 && newest >= 0; row++, newest--) {
        lettering_put_words(stage->canvas, (Point){area.left, area.top + row}, area.columns,
                            news_line(news, newest)->words.text,
                            palette_ink(stage->look, INK_FRAME));
    }
}

void captions_draw(const Stage *stage, const Layout *layout, const News *news,
                   const SceneExtras *extras) {
    const World *world = stage->world;
    const Area area = layout->messages;
    if (area.rows == 0) {
        return;
    }
    const char *hint = standing_hint(world);
    const Area beneath = hint_area(layout, hint);
    lettering_put_wrapped(stage->canvas, beneath, hint, (Pen){0});

    const NewsLine *current = news_current(news, world);
    draw_log(stage, area, news, news->count - (current != NULL ? 2 : 1));
    if (current != NULL && beneath.rows > 0 && strcmp(current->words.text, hint) == 0) {
        current = NULL;
    }
    NewsLine found;
    if (extras->has_cursor) {
        inspect_tile(stage_viewpoint(stage), extras->cursor_tile, &found);
        current = &found;
    } else if ((current == NULL || current->ink != INK_DANGER) &&
               inspect_surroundings(stage_viewpoint(stage), extras->act_key, &found)) {
        current = &found;
    }
    if (extras->notice != NULL) {
        draw_message(stage, area, extras->notice, INK_WARNING);
    } else if (current != NULL) {
        draw_message(stage, area, current->words.text, current->ink);
    }
}
