#include "view/captions.h"

#include <string.h>

#include "underheel/content/floor_hints.h"
#include "underheel/game/sight.h"
#include "underheel/view/canvas_text.h"
#include "view/exit_labels.h"
#include "view/inspect.h"

enum {
    BANNER_FRAME_ROWS = 2,
    BANNER_MARGIN_COLUMNS = 6,
    HERO_ROOM_TILES = 3,
    HINT_COLUMNS = 64,
    MESSAGE_ROWS = 3,
};

typedef struct {
    Phrase title;
    int line_count;
    const char *lines[2];
} Banner;

static Phrase place_of(const World *world) {
    const char *zone = zone_types[world->floor.info.zone].title;
    const FloorId floor = world->floor.id;
    if (floor.mode == MODE_PLUNGE) {
        return phrase_of("%s, shaft %d", zone, floor.depth);
    }
    return floor_is_secret(floor) ? phrase_of("The Way Back")
                                  : phrase_of("%s, floor %d of %d", zone, floor.depth, FLOOR_COUNT);
}

// The rules of a short mode, for its first floor.
static Banner opening_banner(const World *world) {
    const ModeType *mode = &mode_types[world->run.options.mode];
    return (Banner){
        .title = phrase_copy(mode->title), .line_count = 2, .lines = {mode->summary, mode->hint}};
}

static Banner banner_of(const World *world) {
    const ZoneType *zone = &zone_types[world->floor.info.zone];
    const FloorPlan plan = world_floor_plan(world);
    const Phrase place = place_of(world);
    if (plan.id.mode != MODE_DUNGEON && plan.id.depth == 1) {
        return opening_banner(world);
    }
    if (plan.role == ROLE_LAIR) {
        return (Banner){.title = place, .line_count = 1, .lines = {monster_types[plan.boss].name}};
    }
    const char *shaft = level_is_a_climb(&world->floor.info)
                            ? "A shaft. The way out is at the top."
                            : "A shaft. The way out is at the bottom.";
    return (Banner){
        .title = phrase_of("%s: %s", place.text, floor_hints_label(&plan).text),
        .line_count = plan.role == ROLE_SHAFT || plan.depth_in_zone == 0 ? 2 : 1,
        .lines = {floor_hints_of_plan(&plan), plan.role == ROLE_SHAFT ? shaft : zone->motto}};
}

static bool would_hide_actor(const Viewport *viewport, Area area) {
    const World *world = viewport->world;
    const Point tile = viewport->tile_size;
    const Area around = {area.left - tile.x, area.top - tile.y, area.columns + 2 * tile.x,
                         area.rows + 2 * tile.y};
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (area_contains(around, viewport_place(viewport, monster->body.at)) &&
            sight_shows(viewport_viewpoint(viewport), monster)) {
            return true;
        }
    }
    const Area heros_room = {
        around.left - HERO_ROOM_TILES * tile.x, around.top - HERO_ROOM_TILES * tile.y,
        around.columns + 2 * HERO_ROOM_TILES * tile.x, around.rows + 2 * HERO_ROOM_TILES * tile.y};
    return area_contains(heros_room, viewport_place(viewport, hero_body(viewport->hero)->at));
}

// It takes the lowest place where it is in nobody's way. False if there is none.
static bool place_banner(const Viewport *viewport, const Banner *banner, Area *area) {
    int columns = text_columns_of(banner->title.text);
    for (int i = 0; i < banner->line_count; i++) {
        columns = int_max(columns, text_columns_of(banner->lines[i]));
    }
    const Area map = viewport->map;
    *area =
        area_centred(map, columns + BANNER_MARGIN_COLUMNS, banner->line_count + BANNER_FRAME_ROWS);
    for (area->top = map.top + map.rows - area->rows; area->top >= map.top; area->top--) {
        if (!would_hide_actor(viewport, *area)) {
            return true;
        }
    }
    return false;
}

void captions_draw_banner(const Viewport *viewport) {
    const World *world = viewport->world;
    if (world->run.single_level || world->floor.tick >= ENTRY_STILL_TICKS) {
        return;
    }
    Banner banner = banner_of(world);
    Area area;
    while (!place_banner(viewport, &banner, &area)) {
        if (--banner.line_count == 0) {
            return;
        }
    }
    Area inside = text_draw_panel(viewport->canvas, area, banner.title.text, viewport->appearance);
    for (int i = 0; i < int_min(banner.line_count, inside.rows); i++, inside.top++) {
        text_draw_centred(viewport->canvas, inside, banner.lines[i], (Pen){0});
    }
}

// It has no rows if the hint does not fit.
static Area hint_area(const Layout *layout, const char *hint) {
    Area area = area_centred(layout->map_bounds, int_min(text_columns_of(hint), HINT_COLUMNS), 0);
    area.top = layout->map.top + layout->map.rows + 1;
    const int rows = text_wrapped_rows(hint, area.columns);
    area.rows = area.top + rows <= layout->map_bounds.top + layout->map_bounds.rows ? rows : 0;
    return area;
}

// A long one takes the log's rows, and then those above. Where that would cut the list of monsters,
// it replaces all of it.
static void draw_message(const Viewport *viewport, const Layout *layout, const char *text,
                         Ink ink) {
    const Area area = layout->messages;
    const int rows = int_clamp(text_wrapped_rows(text, area.columns), 1, MESSAGE_ROWS);
    const Area lines = {area.left, area.top + int_min(area.rows - rows, 0), area.columns, rows};
    const int top = lines.top < area.top ? int_min(lines.top, layout->monster_list.top) : area.top;
    if (rows > 1) {
        canvas_fill(viewport->canvas,
                    (Area){0, top, lines.left + lines.columns + 1, lines.top + rows - top},
                    (Glyph){.character = ' '});
    }
    text_draw_wrapped(viewport->canvas, lines, text, palette_ink(viewport->appearance, ink));
}

static void draw_log(const Viewport *viewport, Area area, const MessageLog *messages, int newest) {
    for (int row = 1; row < area.rows - 1 && newest >= 0; row++, newest--) {
        text_draw_words(viewport->canvas, (Point){area.left, area.top + row}, area.columns,
                        messages_line(messages, newest)->words.text,
                        palette_ink(viewport->appearance, INK_FRAME));
    }
}

// An exit nearby comes before a hint, and a fork waits for a line with nothing on it.
static bool tells_of_exits(Viewpoint viewpoint, const Message *current, Message *line) {
    return ((current == NULL || current->ink == INK_TEXT) &&
            exit_labels_describe_near(viewpoint, line)) ||
           (current == NULL && exit_labels_describe_fork(viewpoint, line));
}

static void name_ghost(Viewpoint viewpoint, const SceneExtras *extras, Message *line) {
    const Point tile = extras->cursor_tile;
    if (extras->ghost != NULL && point_equals(body_tile(extras->ghost), tile) &&
        sight_knows(viewpoint.world, tile) && !point_equals(hero_tile(viewpoint.hero), tile)) {
        const bool is_alone = strstr(line->words.text, tile_types[TILE_FLOOR].hint) != NULL;
        line->words =
            phrase_of("A ghost, which touches nothing. %s", is_alone ? "" : line->words.text);
    }
}

// What the message line says, given the newest message if that still shows. NULL for nothing.
static const Message *choose_line(const Viewport *viewport, const SceneExtras *extras,
                                  const Message *current, bool is_new, Message *found) {
    const Viewpoint viewpoint = viewport_viewpoint(viewport);
    if (extras->has_cursor) {
        inspect_tile(viewpoint, viewport->member_names, extras->cursor_tile, found);
        name_ghost(viewpoint, extras, found);
        return found;
    }
    if (current != NULL && current->ink == INK_DANGER && is_new) {
        return current;
    }
    return inspect_surroundings(viewpoint, viewport->member_names, extras->act_key, found) ||
                   tells_of_exits(viewpoint, current, found)
               ? found
               : current;
}

// The message less any hint that it begins with, or NULL if that is all of it.
static const Message *without_hint(const Message *message, const char *hint, Message *rest) {
    const char *words = message->words.text;
    const size_t length = strlen(hint);
    if (length == 0 || strncmp(words, hint, length) != 0 ||
        (words[length] != '\0' && words[length] != ' ')) {
        return message;
    }
    if (words[length] == '\0') {
        return NULL;
    }
    *rest = (Message){phrase_copy(words + length + 1), message->ink};
    return rest;
}

void captions_draw(const Viewport *viewport, const Layout *layout, const MessageLog *messages,
                   const SceneExtras *extras) {
    const World *world = viewport->world;
    const Area area = layout->messages;
    if (area.rows == 0) {
        return;
    }
    const char *hint = inspect_level_hint(viewport_viewpoint(viewport));
    const Area beneath = hint_area(layout, hint);
    text_draw_wrapped(viewport->canvas, beneath, hint, (Pen){0});

    const Message *current = messages_current(messages, world);
    draw_log(viewport, area, messages, messages->count - (current != NULL ? 2 : 1));
    Message rest;
    if (current != NULL && beneath.rows > 0) {
        current = without_hint(current, hint, &rest);
    }
    Message found;
    current = choose_line(viewport, extras, current, messages_is_new(messages, world), &found);
    if (extras->notice != NULL) {
        draw_message(viewport, layout, extras->notice, INK_WARNING);
    } else if (current != NULL) {
        draw_message(viewport, layout, current->words.text, current->ink);
    }
}
