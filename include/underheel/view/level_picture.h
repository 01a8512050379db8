// A level as play would first show it in letters, but all lit, and with nothing round it.
#pragma once

#include "underheel/level/level.h"
#include "underheel/view/canvas.h"

typedef struct LevelPicture LevelPicture;

LevelPicture *level_picture_create(void);
void level_picture_free(LevelPicture *picture);
// It keeps a copy. The level may have been read with faults.
void level_picture_set(LevelPicture *picture, const Level *level);
const Grid *level_picture_grid(const LevelPicture *picture);
// Replaces the whole canvas. `map` is within it, and shows only tiles of the level, from this one.
void level_picture_draw(LevelPicture *picture, const Appearance *appearance, Area map,
                        Point first_tile, Canvas *canvas);
// Whether that tile, at that place of the canvas as last drawn, shows at most scenery behind it.
bool level_picture_is_empty_at(const LevelPicture *picture, Point tile, const Canvas *canvas,
                               Point place);
