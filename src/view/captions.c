#include "view/captions.h"

#include <string.h>

#include "underheel/game/sight.h"
#include "underheel/view/canvas_text.h"
#include "view/inspect.h"

enum {
    BANNER_ROWS = 3,
    BANNER_MARGIN_COLUMNS = 6,
    HERO_ROOM_TILES = 3,
    HINT_COLUMNS = 64,
    MESSAGE_ROWS = 3,
};

static const char *subtitle_of(const World *world) {
    const ZoneType *zone = &zone_types[world->floor.info.zone];
    const FloorPlan plan = world_floor_plan(world);
    if (plan.role == ROLE_LAIR) {
        return monster_types[plan.boss].name;
    }
    return plan.role == ROLE_SHAFT ? "A shaft. The way out is at the bottom." : zone->motto;
}

static bool would_hide_actor(const Viewport *viewport, Area area) {
    const World *world = viewport->world;
    const Area around = {area.left - TILE_COLUMNS, area.top - 1, area.columns + 2 * TILE_COLUMNS,
                         area.rows + 2};
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (area_contains(around, viewport_place(viewport, monster->body.at)) &&
            sight_shows(viewport_viewpoint(viewport), monster)) {
            return true;
        }
    }
    const Area heros_room = {
        around.left - HERO_ROOM_TILES * TILE_COLUMNS, around.top - HERO_ROOM_TILES,
        around.columns + 2 * HERO_ROOM_TILES * TILE_COLUMNS, around.rows + 2 * HERO_ROOM_TILES};
    return area_contains(heros_room, viewport_place(viewport, hero_body(viewport->hero)->at));
}

// It takes the lowest place where it is in nobody's way, if there is one.
void captions_draw_banner(const Viewport *viewport) {
    const World *world = viewport->world;
    if (world->run.single_level || world->floor.tick >= ENTRY_STILL_TICKS) {
        return;
    }
    const Phrase title = phrase_of("%s, floor %d of %d", zone_types[world->floor.info.zone].title,
                                   world->floor.id.depth, FLOOR_COUNT);
    const char *subtitle = subtitle_of(world);
    const int columns = int_max(text_columns_of(title.text), text_columns_of(subtitle));
    Area banner = area_centred(viewport->map, columns + BANNER_MARGIN_COLUMNS, BANNER_ROWS);
    banner.top = viewport->map.top + viewport->map.rows - BANNER_ROWS;
    for (; banner.top >= viewport->map.top; banner.top--) {
        if (!would_hide_actor(viewport, banner)) {
            const Area inside =
                text_draw_panel(viewport->canvas, banner, title.text, viewport->appearance);
            text_draw_centred(viewport->canvas, inside, subtitle, (Pen){0});
            return;
        }
    }
}

// A lair's hint is about its boss, and goes with it.
static const char *level_hint(const World *world) {
    const bool is_lair = !world->run.single_level && world_floor_plan(world).role == ROLE_LAIR;
    return is_lair && inspect_boss(world) == NULL ? "" : world->floor.info.hint;
}

// It has no rows if the hint does not fit.
static Area hint_area(const Layout *layout, const char *hint) {
    Area area = area_centred(layout->map_bounds, int_min(text_columns_of(hint), HINT_COLUMNS), 0);
    area.top = layout->map.top + layout->map.rows + 1;
    const int rows = text_wrapped_rows(hint, area.columns);
    area.rows = area.top + rows <= layout->map_bounds.top + layout->map_bounds.rows ? rows : 0;
    return area;
}

static void draw_message(const Viewport *viewport, Area area, const char *text, Ink ink) {
    const int rows = int_clamp(text_wrapped_rows(text, area.columns), 1, MESSAGE_ROWS);
    const Area lines = {area.left, area.top + 1 - rows, area.columns, rows};
    canvas_fill(viewport->canvas, (Area){0, lines.top, lines.left + lines.columns + 1, rows - 1},
                (Glyph){.character = ' '});
    text_draw_wrapped(viewport->canvas, lines, text, palette_ink(viewport->appearance, ink));
}

static void draw_log(const Viewport *viewport, Area area, const MessageLog *messages, int newest) {
    for (int row = 1; row < area.rows - 1 && newest >= 0; row++, newest--) {
        text_draw_words(viewport->canvas, (Point){area.left, area.top + row}, area.columns,
                        messages_line(messages, newest)->words.text,
                        palette_ink(viewport->appearance, INK_FRAME));
    }
}

void captions_draw(const Viewport *viewport, const Layout *layout, const MessageLog *messages,
                   const SceneExtras *extras) {
    const World *world = viewport->world;
    const Area area = layout->messages;
    if (area.rows == 0) {
        return;
    }
    const char *hint = level_hint(world);
    const Area beneath = hint_area(layout, hint);
    text_draw_wrapped(viewport->canvas, beneath, hint, (Pen){0});

    const Message *current = messages_current(messages, world);
    draw_log(viewport, area, messages, messages->count - (current != NULL ? 2 : 1));
    if (current != NULL && beneath.rows > 0 && strcmp(current->words.text, hint) == 0) {
        current = NULL;
    }
    Message found;
    if (extras->has_cursor) {
        inspect_tile(viewport_viewpoint(viewport), extras->cursor_tile, &found);
        current = &found;
    } else if ((current == NULL || current->ink != INK_DANGER) &&
               inspect_surroundings(viewport_viewpoint(viewport), extras->act_key, &found)) {
        current = &found;
    }
    if (extras->notice != NULL) {
        draw_message(viewport, area, extras->notice, INK_WARNING);
    } else if (current != NULL) {
        draw_message(viewport, area, current->words.text, current->ink);
    }
}
