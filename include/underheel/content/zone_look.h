// The parts of a zone's look.
#pragma once

#include <stdint.h>

#include "underheel/content/hue.h"

// A hue, or a colour that each zone has its own of.
typedef enum {
    TONE_NONE,
    TONE_FIRST_HUE,
    TONE_WHITE = TONE_FIRST_HUE + HUE_WHITE,
    TONE_GREY = TONE_FIRST_HUE + HUE_GREY,
    TONE_BROWN = TONE_FIRST_HUE + HUE_BROWN,
    TONE_RED = TONE_FIRST_HUE + HUE_RED,
    TONE_ORANGE = TONE_FIRST_HUE + HUE_ORANGE,
    TONE_YELLOW = TONE_FIRST_HUE + HUE_YELLOW,
    TONE_LIME = TONE_FIRST_HUE + HUE_LIME,
    TONE_GREEN = TONE_FIRST_HUE + HUE_GREEN,
    TONE_CYAN = TONE_FIRST_HUE + HUE_CYAN,
    TONE_BLUE = TONE_FIRST_HUE + HUE_BLUE,
    TONE_VIOLET = TONE_FIRST_HUE + HUE_VIOLET,
    TONE_PINK = TONE_FIRST_HUE + HUE_PINK,
    TONE_STONE = TONE_FIRST_HUE + HUE_COUNT,
    TONE_FACE, // The shaded side of a wall.
    TONE_DEEP, // Rock far from the air, and mortar.
    TONE_TRIM, // The lit edge of the ground.
    TONE_POOL,
    TONE_ABYSS,
    TONE_HALO, // The back wall, near a light.
    TONE_TIMBER,
    TONE_DUST,    // The floor.
    TONE_SCENERY, // Dimmer than anything that matters.
    TONE_GLOW,
    TONE_COUNT,
} Tone;

// One of xterm's 256 colours, as it is on a dark background and on a light one.
typedef struct {
    uint8_t dark;
    uint8_t light;
} Shade;

typedef enum {
    WALL_BODY,
    WALL_WORN,
    WALL_FACE,    // Top-down view: the side towards the viewer.
    WALL_SURFACE, // Side view: what is stood on.
    WALL_BURIED,
    WALL_PART_COUNT,
} WallPart;

typedef enum {
    SCENERY_BRICKWORK,
    SCENERY_SHADOW,
    SCENERY_PILLAR,
    SCENERY_CHAIN,
    SCENERY_TORCH,
    SCENERY_TUFT,
    SCENERY_COBWEB,
    SCENERY_VESSEL,
    SCENERY_MARKER,
    SCENERY_WATER,
    SCENERY_BEAM,
    SCENERY_GRAVEL,
    SCENERY_KIND_COUNT,
} SceneryKind;
