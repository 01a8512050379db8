// Changes outside the rules, with which a playtest sets up a situation.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/game/world.h"

void setup_give(World *world, Hero *hero, GearKind gear);
// A refusal changes nothing. Its problem has no line.
bool setup_spawn(World *world, Spawn spawn, Problem *problem);
bool setup_move_hero(World *world, Hero *hero, Point tile, Problem *problem);
bool setup_move_monster(World *world, Monster *monster, Point tile, Problem *problem);
void setup_put_loot(World *world, Point tile, LootKind kind);
// Takes every key from where it is.
void setup_hold_key(World *world);
// Goes to the start of a generated floor, with all that the heroes have.
void setup_enter_floor(World *world, FloorId floor);
