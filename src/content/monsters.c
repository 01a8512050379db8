#include "underheel/content/monsters.h"

enum { BACK_AND_FLANKS = SIDE_BACK | SIDE_FLANKS };

const MonsterType monster_types[MONSTER_KIND_COUNT] = {
    [MONSTER_RAT] =
        {
            .name = "rat",
            .letter = 'r',
            .hue = HUE_BROWN,
            .pace = PACE_NORMAL,
            .weak_top_down = BACK_AND_FLANKS,
            .hits = 1,
            .bounty = 1,
            .first_depth = 1,
            .weakness = "back or flanks",
            .hints = {"Rats never look back. Run into one from behind or the side.",
                      "Rats turn at walls and ledges. Land on one from above."},
        },
    [MONSTER_ZOMBIE] =
        {
            .name = "zombie",
            .letter = 'z',
            .hue = HUE_GREEN,
            .pace = PACE_SLOW,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_RISES,
            .hits = 1,
            .bounty = 1,
            .first_depth = 1,
            .weakness = "back or flanks",
            .hints = {"Strike a zombie from behind. It rises once more, 4 seconds later.",
                      "A stomped zombie rises once more, 4 seconds later."},
        },
    [MONSTER_BAT] =
        {
            .name = "bat",
            .letter = 'b',
            .hue = HUE_VIOLET,
            .pace = PACE_FAST,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_FLIES,
            .hits = 1,
            .bounty = 2,
            .first_depth = 2,
            .weakness = "back or flanks",
            .hints = {"Bats are fast and ignore traps. Catch one as it crosses your path.",
                      "Bats fly level, over gaps. Use one as a stepping stone."},
        },
    [MONSTER_KNIGHT] =
        {
            .name = "knight",
            .letter = 'k',
            .hue = HUE_BLUE,
            .pace = PACE_SLOW,
            .weak_top_down = SIDE_BACK,
            .traits = TRAIT_SHIELDED,
            .hits = 1,
            .bounty = 3,
            .first_depth = 5,
            .weakness = "back only",
            .hints = {"A knight's shield covers its flanks. Only its back is weak.",
                      "A knight's shield stops missiles, but not your heel."},
        },
    [MONSTER_HEDGEHOG] =
        {
            .name = "hedgehog",
            .letter = 'h',
            .hue = HUE_ORANGE,
            .pace = PACE_NORMAL,
            .weak_top_down = SIDE_FLANKS,
            .traits = TRAIT_SPINY,
            .hits = 1,
            .bounty = 3,
            .first_depth = 6,
            .weakness = "flanks only",
            .hints = {"A hedgehog's back is all spines. Take it from the side, at a junction.",
                      "Never stomp a hedgehog. Jump into its platform from below."},
        },
    [MONSTER_ARCHER] =
        {
            .name = "archer",
            .letter = 'a',
            .hue = HUE_LIME,
            .pace = PACE_NORMAL,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_SHOOTS,
            .hits = 1,
            .bounty = 3,
            .first_depth = 7,
            .weakness = "back or flanks",
            .hints = {"An archer marks its lane before it shoots. Step out, or hop the arrow.",
                      "An archer marks its lane before it shoots. Arrows hit monsters too."},
        },
    [MONSTER_GOAT] =
        {
            .name = "goat",
            .letter = 'g',
            .hue = HUE_WHITE,
            .pace = PACE_SLOW,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_CHARGES,
            .hits = 1,
            .bounty = 3,
            .first_depth = 11,
            .weakness = "back or flanks",
            .hints = {"A goat that sees you paws the ground, then runs at twice the pace.",
                      "A goat charges when it sees you, and stuns itself on walls."},
        },
    [MONSTER_SLUG] =
        {
            .name = "slug",
            .letter = 's',
            .hue = HUE_LIME,
            .pace = PACE_SLOW,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_SLIMES,
            .hits = 1,
            .bounty = 2,
            .first_depth = 9,
            .weakness = "back or flanks",
            .hints = {"A slug's trail slows everyone who crosses it.",
                      "A slug's trail lowers your jump. The second jump is as high as ever."},
        },
    [MONSTER_FLAME] =
        {
            .name = "flame",
            .letter = 'f',
            .hue = HUE_RED,
            .pace = PACE_NORMAL,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_FLARES,
            .hits = 1,
            .bounty = 4,
            .first_depth = 13,
            .weakness = "back or flanks, when cool",
            .hints = {"A flame burns for 3 seconds in every 6. Strike while it is cool.",
                      "A flame burns for 3 seconds in every 6. Stomp while it is cool."},
        },
    [MONSTER_BOMB_BEETLE] =
        {
            .name = "bomb beetle",
            .letter = 'o',
            .hue = HUE_ORANGE,
            .pace = PACE_NORMAL,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_EXPLODES,
            .hits = 1,
            .bounty = 3,
            .first_depth = 14,
            .weakness = "back or flanks",
            .hints = {"A bomb beetle's corpse counts down to a cross of fire. Keep running.",
                      "A bomb beetle's corpse blasts cracked floors open. Stand clear."},
        },
    [MONSTER_JELLY] =
        {
            .name = "jelly",
            .letter = 'j',
            .hue = HUE_CYAN,
            .pace = PACE_SLOW,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_SPAWNS | TRAIT_BOUNCY,
            .hits = 1,
            .offspring = MONSTER_DROPLET,
            .bounty = 2,
            .first_depth = 10,
            .weakness = "back or flanks",
            .hints = {"A struck jelly splits into two fast droplets.",
                      "A jelly throws you high, then splits into two fast droplets."},
        },
    [MONSTER_THIEF] =
        {
            .name = "thief",
            .letter = 't',
            .hue = HUE_YELLOW,
            .pace = PACE_FAST,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_STEALS,
            .hits = 1,
            .bounty = 2,
            .first_depth = 3,
            .weakness = "back or flanks",
            .hints = {"A thief eats coins. Strike it, and it pays them back double.",
                      "A thief eats coins. Stomp it, and it pays them back double."},
        },
    [MONSTER_WARDEN] =
        {
            .name = "warden",
            .letter = 'w',
            .hue = HUE_GREY,
            .pace = PACE_NORMAL,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_SHUTS_DOORS,
            .hits = 1,
            .bounty = 3,
            .first_depth = 14,
            .weakness = "back or flanks",
            .hints = {"A warden shuts doors behind it, and makes dead ends for the rest.",
                      "A warden shuts doors behind it, and pens the others in."},
        },
    [MONSTER_CENTIPEDE] =
        {
            .name = "centipede",
            .letter = 'c',
            .hue = HUE_PINK,
            .pace = PACE_NORMAL,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_TRAIN,
            .hits = 4,
            .bounty = 1,
            .first_depth = 13,
            .weakness = "tail first",
            .hints = {"Eat a centipede from the tail, for a long chain. Its body bites.",
                      "A centipede is a moving bridge: every segment is a stomp."},
        },
    [MONSTER_DROPLET] =
        {
            .name = "droplet",
            .letter = 'd',
            .hue = HUE_CYAN,
            .pace = PACE_FAST,
            .weak_top_down = BACK_AND_FLANKS,
            .hits = 1,
            .bounty = 1,
            .weakness = "back or flanks",
            .hints = {"Droplets are fast, but split no further.",
                      "Droplets are fast, but split no further."},
        },
    [MONSTER_REAPER] =
        {
            .name = "reaper",
            .letter = 'x',
            .hue = HUE_WHITE,
            .pace = PACE_FAST,
            .traits = TRAIT_UNKILLABLE | TRAIT_FLIES,
            .hits = 1,
            .weakness = "none",
            .hints = {"Reapers come when the torch is out, and nothing kills them. Leave.",
                      "Reapers come when the torch is out, and cannot be stomped. Leave."},
        },
    [MONSTER_KEEPER] =
        {
            .name = "keeper",
            .letter = 'p',
            .hue = HUE_YELLOW,
            .pace = PACE_FAST,
            .weak_top_down = SIDE_BACK,
            .traits = TRAIT_SHOOTS | TRAIT_SHIELDED,
            .hits = 1,
            .weakness = "back only",
            .hints = {"The keeper you robbed shoots on sight, and comes back on every floor.",
                      "The keeper you robbed shoots on sight, and comes back on every floor."},
        },
    [MONSTER_RAT_KING] =
        {
            .name = "Rat King",
            .letter = 'r',
            .hue = HUE_ORANGE,
            .pace = PACE_SLOW,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_BOSS | TRAIT_TRAIN | TRAIT_QUICKENS | TRAIT_SPAWNS,
            .hits = 12,
            .offspring = MONSTER_RAT,
            .bounty = 2,
            .weakness = "tail first",
            .hints = {"Eat the Rat King from the tail. Every third bite, he calls his rats.",
                      "Stomp the Rat King's train. Every third stomp, he calls his rats."},
        },
    [MONSTER_RAM] =
        {
            .name = "Ram",
            .letter = 'm',
            .hue = HUE_WHITE,
            .pace = PACE_SLOW,
            .traits = TRAIT_BOSS | TRAIT_CHARGES | TRAIT_GUARDED,
            .hits = 4,
            .extra_tiles = {2, 1},
            .bounty = 8,
            .weakness = "any, when stunned",
            .hints = {"Shut a door in the Ram's way, and strike while it is stunned.",
                      "Shut a door, let the Ram charge it, and stomp while it is stunned."},
        },
    [MONSTER_GAOLER] =
        {
            .name = "Gaoler",
            .letter = 'l',
            .hue = HUE_CYAN,
            .pace = PACE_NORMAL,
            .traits = TRAIT_BOSS | TRAIT_SHOOTS | TRAIT_GUARDED | TRAIT_SHIELDED,
            .hits = 4,
            .bounty = 10,
            .weakness = "any, just after a dead end that you made",
            .hints = {"Shut a door to make the Gaoler a dead end, and strike as he turns.",
                      "Shut a door in the Gaoler's way, and stomp as he turns."},
        },
    [MONSTER_ONE_WHO_TURNS] =
        {
            .name = "One Who Turns",
            .letter = 'y',
            .hue = HUE_PINK,
            .pace = PACE_NORMAL,
            .weak_top_down = BACK_AND_FLANKS,
            .traits = TRAIT_BOSS | TRAIT_LOOKS_BACK | TRAIT_QUICKENS | TRAIT_SHIELDED,
            .hits = 5,
            .extra_tiles = {0, 1},
            .bounty = 12,
            .weakness = "back or flanks, just after it has shot",
            .hints = {"It hears you, looks back and shoots. Dodge, then strike as it walks off.",
                      "It hears you, looks back and shoots. Jump, then stomp as it walks off."},
        },
};

bool monster_kind_named(Text name, MonsterKind *kind) {
    for (MonsterKind each = 0; each < MONSTER_KIND_COUNT; each++) {
        if (text_is_name(name, monster_types[each].name)) {
            *kind = each;
            return true;
        }
    }
    return false;
}

bool monster_kind_lettered(char letter, MonsterKind *kind) {
    for (MonsterKind each = 0; each < MONSTER_KIND_COUNT; each++) {
        if (monster_types[each].letter == letter && monster_types[each].first_depth > 0) {
            *kind = each;
            return true;
        }
    }
    return false;
}
