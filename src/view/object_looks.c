#include "view/object_looks.h"

static int look_of_shot(MonsterKind shooter) {
    switch (shooter) {
    case MONSTER_OLD_TOAD:
    case MONSTER_HERMIT:
    case MONSTER_FURNACE_WORM:
        return OBJECT_LOOK_SPIT;
    case MONSTER_WEATHERCOCK:
        return OBJECT_LOOK_FEATHER;
    default:
        return OBJECT_ARROW;
    }
}

int object_look(const Object *object) {
    return object->kind == OBJECT_ARROW ? look_of_shot(object->monster) : (int)object->kind;
}

const char *object_look_name(int look) {
    if (look < OBJECT_KIND_COUNT) {
        return object_types[look].name;
    }
    return look == OBJECT_LOOK_SPIT ? "spit" : "feather";
}

bool object_look_is_harmless(const Object *object) {
    return object->kind != OBJECT_ARROW && object->kind != OBJECT_DART &&
           object->kind != OBJECT_BOMB && object->kind != OBJECT_ROCK &&
           object->kind != OBJECT_RISING_CORPSE;
}
