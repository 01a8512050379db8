// How each of a monster's moods looks.
#pragma once

#include "underheel/game/monsters/monster.h"
#include "view/sprite_def.h"

typedef struct {
    SpriteDef badge; // Over its head. It may have no picture.
    Tone tone;       // In place of its own.
    bool flashes;
    bool marks_lane;
    bool is_underground;
} MoodStyle;

extern const MoodStyle mood_styles[MOOD_COUNT];

// A key's carrier fools nobody.
static inline bool passes_for_chest(const Monster *monster) {
    return monster->mood == MOOD_DISGUISED && !monster->carries_key;
}
