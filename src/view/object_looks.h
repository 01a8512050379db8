// What an object is called and drawn as. The rules know one kind of shot, and a player sees what
// its shooter would shoot.
#pragma once

#include "underheel/game/short_lived.h"

// An ObjectKind, or one of these.
enum {
    OBJECT_LOOK_SPIT = OBJECT_KIND_COUNT,
    OBJECT_LOOK_FEATHER,
    OBJECT_LOOK_COUNT,
};

int object_look(const Object *object);
const char *object_look_name(int look);
// One that is harmless goes under any hazard.
bool object_look_is_harmless(const Object *object);
