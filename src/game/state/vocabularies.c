#include "underheel/game/state/vocabularies.h"

#include "underheel/game/world.h"

static const char *const timer_kinds[TIMER_KIND_COUNT] = {
    [TIMER_CRUMBLE] = "crumble", [TIMER_REGROW] = "regrow",         [TIMER_BRICK] = "brick",
    [TIMER_SLIME] = "slime",     [TIMER_RAISE_GATE] = "raise gate",
};

VOCABULARY(button_names, "button", BUTTON_COUNT, button_name(value))
VOCABULARY(direction_names, "direction", DIRECTION_COUNT, direction_name((Direction)value))
VOCABULARY(flag_names, "truth value", 2, value != 0 ? "true" : "false")
VOCABULARY(floor_event_names, "event", FLOOR_EVENT_COUNT, floor_event_types[value].name)
VOCABULARY(gear_names, "item", GEAR_KIND_COUNT, value != GEAR_NONE ? gear_types[value].name : NULL)
VOCABULARY(gear_or_none_names, "item", GEAR_KIND_COUNT, gear_types[value].name)
VOCABULARY(harm_names, "harm", HARM_KIND_COUNT, harm_types[value].name)
VOCABULARY(hero_names, "hero", HERO_KIND_COUNT, hero_types[value].name)
VOCABULARY(item_names, "held item", GEAR_KIND_COUNT,
           value == GEAR_NONE || gear_types[value].slot == SLOT_ITEM ? gear_types[value].name
                                                                     : NULL)
VOCABULARY(key_place_names, "place for the key", KEY_PLACE_COUNT, key_place_name((KeyPlace)value))
VOCABULARY(layer_names, "layer", LAYER_COUNT, layer_name((Layer)value))
VOCABULARY(level_goal_names, "goal", LEVEL_GOAL_COUNT, level_goal_name((LevelGoal)value))
VOCABULARY(loot_names, "loot", LOOT_KIND_COUNT, loot_types[value].name)
VOCABULARY(mode_names, "mode", MODE_COUNT, mode_types[value].name)
VOCABULARY(monster_names, "monster", MONSTER_KIND_COUNT, monster_types[value].name)
VOCABULARY(mood_names, "mood", MOOD_COUNT, mood_types[value].name)
VOCABULARY(object_names, "object", OBJECT_KIND_COUNT, object_types[value].name)
VOCABULARY(presence_names, "presence", PRESENCE_COUNT, presence_name((Presence)value))
VOCABULARY(status_names, "status", STATUS_COUNT, status_name((Status)value))
VOCABULARY(thing_names, "thing", THING_KIND_COUNT, thing_types[value].name)
VOCABULARY(tile_names, "tile", TILE_KIND_COUNT, tile_types[value].name)
VOCABULARY(timer_names, "timer", TIMER_KIND_COUNT, timer_kinds[value])
VOCABULARY(twist_names, "twist", TWIST_COUNT, twist_types[value].name)
VOCABULARY(view_names, "view", VIEW_COUNT, view_name((View)value))
VOCABULARY(zone_names, "zone", ZONE_KIND_COUNT, zone_types[value].name)
