// What the characters of a level's scenery layers stand for.
#pragma once

#include <stdbool.h>

#include "underheel/content/zone_look.h"

uint32_t scenery_character(SceneryKind kind);
// False for a character that stands only for itself.
bool scenery_kind_of(uint32_t character, SceneryKind *kind);
