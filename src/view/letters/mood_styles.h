// How each of a monster's moods looks.
#pragma once

#include "underheel/game/monsters/monster.h"
#include "view/letters/symbol_def.h"

typedef struct {
    SymbolDef badge; // Over its head. It may have no picture.
    Tone tone;       // In place of its own.
    bool flashes;
    bool shows_in_body; // Its colour and flashing say all that the badge does.
} MoodStyle;

extern const MoodStyle mood_styles[MOOD_COUNT];
