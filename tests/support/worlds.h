// Worlds for tests. Release each with free().
#pragma once

#include "underheel/game/world.h"
#include "underheel/level/bundle.h"
#include "underheel/level/pack.h"

// Fails the test if the text is no level.
Level *level_from_text(const char *text);
// The same, for one level or several. Release it with pack_release.
Pack *pack_from_text(const char *text);
World *world_on_level(const char *text, uint64_t seed);
// Whether a bundled level needs a monster to be steered, which no bot does.
bool is_puzzle(const BundledFile *file);
World *world_in_dungeon(uint64_t seed, int depth);

// The samples are every boss's lair, on six seeds and on both paths. Each one's exit wins.
enum { LAIRS_PER_SEED = 5, LAIR_SAMPLE_COUNT = 6 * LAIRS_PER_SEED };
World *world_in_lair(int sample);

// Holds the command's directions for that long. Its presses count on the first tick.
void world_hold(World *world, Command command, int ticks);
// What a restless player might press next: mostly the same again.
Command restless_command(Random *random, Command last);
// Every tile, trap, loot, monster and twist thrown together, far more densely than any generator
// would, in any zone and with any event.
World *world_in_jumble(Random *random, int companions);
// An item, and about a fifth of the relics.
void give_any_gear(World *world, Hero *hero, Random *random);

enum { TWIST_MIXES = 2 * TWIST_COUNT + 2 };
// None, all, and each twist both alone and left out.
Twists twist_mix(int mix);
