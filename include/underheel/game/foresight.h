// Questions about what is coming, for warnings and chalk.
#pragma once

#include "underheel/game/world.h"

// How many tiles a missile would cross from `tile`, not counting that one.
int foresee_lane(const World *world, Point tile, Direction direction);
// The way that a barrel or a ricochet leaves `tile`: straight on, or else round a corner, or in
// side view back. With none open, it is `heading`.
Direction foresee_ricochet(const World *world, Point tile, Direction heading);
// Top-down view: the next tiles that a monster will take if no door moves. Returns how many.
// It reads the monster's random stream, so it is only for a hero with chalk.
int foresee_path(const World *world, const Monster *monster, Point tiles[], int capacity);
// Side view: the left and right tiles at which a monster will turn.
void foresee_patrol(const World *world, const Monster *monster, Point ends[2]);
