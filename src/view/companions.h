// The other heroes of a party on the map, and the places that they point at.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/content/hue.h"
#include "view/viewport.h"

// Every screen knows a hero by the same number and colour.
static inline int companions_number(const World *world, const Hero *hero) {
    return 1 + world_hero_index(world, hero);
}

Hue companions_hue(const World *world, const Hero *hero);
// `member_names` is as for scene_set_member_names, or NULL. Empty if their player has no name.
Text companions_player_name(const World *world, const Hero *hero, const char *member_names);
// Their player's name, unless another has it too. Otherwise "Hero 2", or "The bot".
Phrase companions_name(const World *world, const Hero *hero, const char *member_names);
// Whether the map shows them.
bool companions_shows(const Hero *hero);

void companions_draw(const Viewport *viewport);
