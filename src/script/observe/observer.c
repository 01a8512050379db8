#include "script/observe/observer.h"

#include "script/observe/sightings.h"
#include "script/state.h"
#include "underheel/game/exits.h"
#include "underheel/game/goal_pointer.h"
#include "underheel/game/sight.h"

static void write_point(JsonWriter *json, Point point) {
    json_write_integer(json, "x", point.x);
    json_write_integer(json, "y", point.y);
}

static void write_exit(JsonWriter *json, const World *world) {
    const LevelInfo *info = &world->floor.info;
    if (!info->has_exit || !sight_knows(world, info->exit_tile)) {
        json_write_null(json, "exit");
        return;
    }
    json_begin_object(json, "exit");
    write_point(json, info->exit_tile);
    json_write_bool(json, "locked", exit_is_locked(world));
    json_end_object(json);
}

static void write_exits(JsonWriter *json, const World *world) {
    json_begin_array(json, "exits");
    for (int i = 0; i < exits_count(&world->floor.info); i++) {
        const Point tile = exits_tile(&world->floor.info, i);
        if (sight_knows(world, tile)) {
            json_begin_object(json, NULL);
            json_write_string(json, "letter", i == 0 ? "a" : "b");
            write_point(json, tile);
            json_write_string(json, "label", exits_label(world, i).text);
            json_end_object(json);
        }
    }
    json_end_array(json);
}

// The status line points to the exit once it is open, even in the dark.
static void write_exit_bearing(JsonWriter *json, Viewpoint viewpoint) {
    const LevelInfo *info = &viewpoint.world->floor.info;
    if (!info->has_exit || exit_is_locked(viewpoint.world)) {
        json_write_null(json, "exit_bearing");
        return;
    }
    json_begin_object(json, "exit_bearing");
    write_point(json, point_bearing(hero_tile(viewpoint.hero), info->exit_tile));
    json_end_object(json);
}

static void write_platform(JsonWriter *json, Platform platform, uint32_t tick) {
    const Point corner = platform_corner(&platform, tick);
    write_point(json, platform_tile(&platform, tick));
    json_write_integer(json, "fx", corner.x);
    json_write_integer(json, "fy", corner.y);
    json_write_integer(json, "width", platform.width);
    json_write_string(json, "heading", direction_name(platform_heading(&platform, tick)));
    json_write_integer(json, "wait", platform_wait_ticks(&platform, tick));
    json_begin_object(json, "from");
    write_point(json, platform.first_tile);
    json_end_object(json);
    json_begin_object(json, "to");
    write_point(json, platform.last_tile);
    json_end_object(json);
}

static void write_goal_bearing(JsonWriter *json, Viewpoint viewpoint) {
    Point tile;
    if (!goal_pointer_tile(viewpoint, &tile)) {
        json_write_null(json, "goal_bearing");
        return;
    }
    json_begin_object(json, "goal_bearing");
    write_point(json, point_bearing(hero_tile(viewpoint.hero), tile));
    json_end_object(json);
}

static void write_thing(JsonWriter *json, const World *world, const Thing *thing) {
    const ThingType *type = &thing_types[thing->kind];
    json_begin_object(json, NULL);
    json_write_string(json, "kind", type->name);
    if (type->moves) {
        write_platform(json, thing_platform(thing), (uint32_t)world->floor.tick);
    } else {
        write_point(json, thing->tile);
    }
    if (type->has_gear) {
        json_write_string(json, "gear", gear_types[thing->gear].name);
        json_write_integer(json, "price", thing->price);
    }
    if (thing->text[0] != '\0') {
        json_write_string(json, "text", thing->text);
    }
    json_end_object(json);
}

static void write_things(JsonWriter *json, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    json_begin_array(json, "things");
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (!thing->spent && sight_knows(world, thing->tile) &&
            world_thing_is_for(world, thing, viewpoint.hero)) {
            write_thing(json, world, thing);
        }
    }
    json_end_array(json);
}

void observer_free(Observer *observer) {
    explored_map_free(&observer->map);
}

void observer_add_line(Observer *observer, Viewpoint viewpoint, Buffer *output) {
    JsonWriter json = {.output = output};
    json_begin_object(&json, NULL);
    state_write_observable(viewpoint, &json);
    write_exit(&json, viewpoint.world);
    write_exits(&json, viewpoint.world);
    write_exit_bearing(&json, viewpoint);
    write_goal_bearing(&json, viewpoint);
    sightings_write_monsters(&json, viewpoint);
    sightings_write_objects(&json, viewpoint);
    write_things(&json, viewpoint);
    explored_map_write(&observer->map, viewpoint.world, &json);
    event_log_write(&observer->events, &json);
    json_end_object(&json);
    json_end_line(&json);
    event_log_clear(&observer->events);
}
