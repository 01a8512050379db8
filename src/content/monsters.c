#include "underheel/content/monsters.h"

const char *twist_name(Twist twist) {
    static const char *const names[TWIST_COUNT] = {[TWIST_ARMOURED] = "armoured",
                                                   [TWIST_SWIFT] = "swift",
                                                   [TWIST_ESCORTED] = "escorted",
                                                   [TWIST_CHAMPION] = "champion"};
    return names[twist];
}

bool monster_kind_lettered(char letter, MonsterKind *kind) {
    for (MonsterKind each = 0; each < MONSTER_KIND_COUNT; each++) {
        if (monster_types[each].letter == letter && monster_types[each].is_in_grids) {
            *kind = each;
            return true;
        }
    }
    return false;
}
