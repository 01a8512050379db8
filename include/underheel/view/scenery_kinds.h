// What the characters of a level's scenery layers stand for.
#pragma once

#include <stdbool.h>

#include "underheel/content/zone_look.h"

uint32_t scenery_character(SceneryKind kind);
// Each zone draws it in its own way, so the name is a loose one.
const char *scenery_name(SceneryKind kind);
// False for a character that stands only for itself.
bool scenery_kind_of(uint32_t character, SceneryKind *kind);
