// The hero and the monsters, as sprites.
#pragma once

#include "view/actors.h"
#include "view/sprites/sprite_map.h"

// Of the `count` parts that monster_parts gives. It is neither tinted nor outlined.
Stamp sprite_actors_part(const Viewport *viewport, Actor actor, const Body *parts, int index,
                         int count);
void sprite_actors_draw_train(const Viewport *viewport, const Monster *monster);
void sprite_actors_draw_monster(const Viewport *viewport, Actor actor);
void sprite_actors_draw_disguise(const Viewport *viewport, const Monster *monster);
void sprite_actors_draw_companion(const Viewport *viewport, const Hero *hero, Point at);
void sprite_actors_draw_hero(const Viewport *viewport);
