// What is on the floor besides tiles and actors: fixtures, the key, missiles and corpses.
#pragma once

#include "underheel/view/stage.h"

void props_draw_fixtures(const Stage *stage);
void props_draw_objects(const Stage *stage);
