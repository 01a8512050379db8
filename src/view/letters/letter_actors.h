// The hero and the monsters, each as a letter and an arrow.
#pragma once

#include "view/actors.h"

void letter_actors_draw_train(const Viewport *viewport, const Monster *monster);
void letter_actors_draw_monster(const Viewport *viewport, Actor actor);
void letter_actors_draw_disguise(const Viewport *viewport, const Monster *monster);
void letter_actors_draw_companion(const Viewport *viewport, const Hero *hero, Point at);
void letter_actors_draw_hero(const Viewport *viewport);

// As a list would show it: facing right, and a capital if it carries the key.
Symbol letter_actors_portrait(const Appearance *appearance, const Monster *monster);
