// The arrows that say which way each monster looks. They are characters, which stay sharp where a
// few pixels would not, and they are written last, so that nothing hides one.
#pragma once

#include "view/sprites/picture.h"

enum { ARROWS_MAX = 512 };

typedef struct {
    Box head;
    Direction direction;
    bool is_heading; // It shows only where the monster goes, and is left out for want of room.
} Arrow;

typedef struct {
    int count;
    Arrow all[ARROWS_MAX];
} Arrows;

// Those past ARROWS_MAX are left out.
void arrows_add(Arrows *arrows, Arrow arrow);
// Over the picture, once it is shown in that area. Each goes in front of its head, or on it if
// that would hide a danger.
void arrows_write(const Arrows *arrows, const Picture *picture, Canvas *canvas, Area area);
