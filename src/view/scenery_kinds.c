#include "underheel/view/scenery_kinds.h"

#include <stdbool.h>

static const uint8_t characters[SCENERY_KIND_COUNT] = {
    [SCENERY_BRICKWORK] = ':', [SCENERY_SHADOW] = '#', [SCENERY_PILLAR] = '|',
    [SCENERY_CHAIN] = '!',     [SCENERY_TORCH] = '*',  [SCENERY_TUFT] = ',',
    [SCENERY_COBWEB] = '"',    [SCENERY_VESSEL] = '0', [SCENERY_MARKER] = '+',
    [SCENERY_WATER] = '~',     [SCENERY_BEAM] = '-',   [SCENERY_GRAVEL] = '=',
};

uint32_t scenery_character(SceneryKind kind) {
    return characters[kind];
}

const char *scenery_name(SceneryKind kind) {
    static const char *const names[SCENERY_KIND_COUNT] = {
        [SCENERY_BRICKWORK] = "masonry",
        [SCENERY_SHADOW] = "shadow",
        [SCENERY_PILLAR] = "pillar",
        [SCENERY_CHAIN] = "chain or vine",
        [SCENERY_TORCH] = "torch",
        [SCENERY_TUFT] = "grass or rubble",
        [SCENERY_COBWEB] = "cobweb",
        [SCENERY_VESSEL] = "barrel or urn",
        [SCENERY_MARKER] = "grave or window",
        [SCENERY_WATER] = "water or lava",
        [SCENERY_BEAM] = "beam",
        [SCENERY_GRAVEL] = "carpet",
    };
    return names[kind];
}

bool scenery_kind_of(uint32_t character, SceneryKind *kind) {
    for (*kind = 0; *kind < SCENERY_KIND_COUNT; (*kind)++) {
        if (characters[*kind] == character) {
            return true;
        }
    }
    return false;
}
