#include "view/object_looks.h"

int object_look(const Object *object) {
    return object->kind == OBJECT_ARROW ? object_look_of_shot(object->monster) : (int)object->kind;
}

int object_look_of_shot(MonsterKind shooter) {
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

const char *object_look_name(int look) {
    if (look < OBJECT_KIND_COUNT) {
        return object_types[look].name;
    }
    return look == OBJECT_LOOK_SPIT ? "spit" : "feather";
}
