// How `set` changes each field. A value is in its field's range; soundness is checked afterwards.
#pragma once

#include "script/state.h"

// For a stored field that nothing else depends on.
bool set_stored(const StateChange *change);

bool set_floor(const StateChange *change);
bool set_stage(const StateChange *change);
bool set_torch(const StateChange *change);
bool set_chain(const StateChange *change);
bool set_key(const StateChange *change);
bool set_tile(const StateChange *change);
bool set_loot(const StateChange *change);

bool set_hero_tile(const StateChange *change);
bool set_hero_x(const StateChange *change);
bool set_hero_y(const StateChange *change);
bool set_coins(const StateChange *change);
bool set_hero_coins(const StateChange *change);
bool set_fallen(const StateChange *change);
bool set_hearts(const StateChange *change);
bool set_max_hearts(const StateChange *change);
bool set_facing(const StateChange *change);

bool set_monster_tile(const StateChange *change);
bool set_monster_x(const StateChange *change);
bool set_monster_y(const StateChange *change);
bool set_monster_hits(const StateChange *change);
bool set_monster_mood(const StateChange *change);
