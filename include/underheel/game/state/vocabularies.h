// The names that saves, scripts and options use for the game's kinds.
#pragma once

#include "underheel/base/vocabulary.h"

extern const Vocabulary button_names;
extern const Vocabulary direction_names;
extern const Vocabulary flag_names;
extern const Vocabulary floor_event_names;
extern const Vocabulary gear_names;
extern const Vocabulary gear_or_none_names;
extern const Vocabulary harm_names;
extern const Vocabulary hero_names;
extern const Vocabulary item_names; // The gear that is held, and "none".
extern const Vocabulary key_place_names;
extern const Vocabulary layer_names;
extern const Vocabulary level_goal_names;
extern const Vocabulary loot_names;
extern const Vocabulary mode_names;
extern const Vocabulary monster_names;
extern const Vocabulary mood_names;
extern const Vocabulary object_names;
extern const Vocabulary presence_names;
extern const Vocabulary status_names;
extern const Vocabulary thing_names;
extern const Vocabulary tile_names;
extern const Vocabulary timer_names;
extern const Vocabulary twist_names;
extern const Vocabulary view_names;
extern const Vocabulary zone_names;
