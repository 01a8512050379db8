#include "underheel/script/vocabularies.h"

#include "underheel/base/array.h"
#include "underheel/game/world.h"
#include "underheel/ui/settings.h"

#define VOCABULARY(identifier, word, size, name_of_value)                                          \
    static const char *identifier##_of(int value) {                                                \
        return name_of_value;                                                                      \
    }                                                                                              \
    const Vocabulary identifier = {.noun = (word), .name_of = identifier##_of, .count = (size)};

static const char *const paces[] = {[PLAY_PACE_LIVE] = "live", [PLAY_PACE_STEP] = "step"};

VOCABULARY(button_names, "button", BUTTON_COUNT, button_name(value))
VOCABULARY(direction_names, "direction", DIRECTION_COUNT, direction_name((Direction)value))
VOCABULARY(flag_names, "truth value", 2, value != 0 ? "true" : "false")
VOCABULARY(gear_names, "item", GEAR_KIND_COUNT, value != GEAR_NONE ? gear_types[value].name : NULL)
VOCABULARY(hero_names, "hero", HERO_KIND_COUNT, hero_types[value].name)
VOCABULARY(item_names, "held item", GEAR_KIND_COUNT,
           value == GEAR_NONE || gear_types[value].slot == SLOT_ITEM ? gear_types[value].name
                                                                     : NULL)
VOCABULARY(key_place_names, "place for the key", KEY_PLACE_COUNT, key_place_name((KeyPlace)value))
VOCABULARY(layer_names, "layer", LAYER_COUNT, layer_name((Layer)value))
VOCABULARY(loot_names, "loot", LOOT_KIND_COUNT, loot_types[value].name)
VOCABULARY(monster_names, "monster", MONSTER_KIND_COUNT, monster_types[value].name)
VOCABULARY(mood_names, "mood", MOOD_COUNT, mood_name((Mood)value))
VOCABULARY(object_names, "object", OBJECT_KIND_COUNT, object_types[value].name)
VOCABULARY(pace_names, "pace", COUNT_OF(paces), paces[value])
VOCABULARY(status_names, "status", STATUS_COUNT, status_name((Status)value))
VOCABULARY(thing_names, "thing", THING_KIND_COUNT, thing_types[value].name)
VOCABULARY(tile_names, "tile", TILE_KIND_COUNT, tile_types[value].name)
VOCABULARY(view_names, "view", VIEW_COUNT, view_name((View)value))
VOCABULARY(zone_names, "zone", ZONE_KIND_COUNT, zone_types[value].name)
