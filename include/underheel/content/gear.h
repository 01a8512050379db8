// Everything that a hero can find, buy or be given.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "underheel/content/hue.h"
#include "underheel/content/powers.h"
#include "underheel/content/stats.h"
#include "underheel/content/view.h"

enum { RELIC_MAX_POWERS = 3 };

typedef enum {
    GEAR_NONE,
    GEAR_HEART,

    GEAR_BRICK,
    GEAR_BOOMERANG,
    GEAR_BOMB,
    GEAR_HOURGLASS,
    GEAR_SNARE,
    GEAR_GRAPPLE,
    GEAR_MIRROR,
    GEAR_FLARE,
    GEAR_DRUM,
    GEAR_BARREL,

    GEAR_KEYSTONE,
    GEAR_TWIN_BOOMERANG,
    GEAR_POWDER_KEG,
    GEAR_GREAT_HOURGLASS,
    GEAR_BEAR_TRAP,
    GEAR_HARPOON,
    GEAR_BLACK_MIRROR,
    GEAR_BEACON,
    GEAR_WAR_DRUM,
    GEAR_IRON_BARREL,

    GEAR_KNOCKER,
    GEAR_IRON_HINGE,
    GEAR_BELL_PULL,
    GEAR_DOOR_SPRING,
    GEAR_GONG,
    GEAR_TOLL_BOX,
    GEAR_BELLOWS,

    GEAR_DOMINO,
    GEAR_GREASE,
    GEAR_POWDER_HORN,
    GEAR_CENSER,
    GEAR_TALLOW,
    GEAR_BONE_DICE,

    GEAR_SPRING_BOOTS,
    GEAR_ANVIL,
    GEAR_FEATHER,
    GEAR_HOBNAILS,
    GEAR_SASH,
    GEAR_MOTH_WINGS,

    GEAR_LAMP_OIL,
    GEAR_FLINT,
    GEAR_CAT_EYE,
    GEAR_LAST_EMBER,
    GEAR_FIREBRAND,
    GEAR_TINDERBOX,
    GEAR_BLACK_CANDLE,

    GEAR_METRONOME,
    GEAR_FANG,
    GEAR_BUCKLER,
    GEAR_TUNING_FORK,
    GEAR_THUNDERSTONE,
    GEAR_HARE_FOOT,
    GEAR_RED_SHOES,

    GEAR_BANDOLIER,
    GEAR_CONCH,
    GEAR_WICK,

    GEAR_MAGNET,
    GEAR_GLASS_CROWN,
    GEAR_GUILD_SEAL,
    GEAR_LEDGER,
    GEAR_RANSOM_NOTE,

    GEAR_CHALK,
    GEAR_LONG_SPUR,
    GEAR_IRON_HEEL,
    GEAR_SALAMANDER_SKIN,
    GEAR_THORN_MAIL,
    GEAR_LOCKET,
    GEAR_COMPASS,
    GEAR_CHISEL,
    GEAR_HUNTING_HORN,

    GEAR_KIND_COUNT,
} GearKind;

typedef enum {
    SLOT_NONE,
    SLOT_ITEM,  // The hero holds one. It recharges, and is never used up.
    SLOT_RELIC, // The hero wears any number.
} GearSlot;

// Relics of a family feed each other, and offers lean towards the families that a hero has.
typedef enum {
    FAMILY_NONE,
    FAMILY_DOOR,
    FAMILY_CORPSE,
    FAMILY_AIR,
    FAMILY_TORCH,
    FAMILY_CHAIN,
    FAMILY_ITEM,
    FAMILY_COIN,
    FAMILY_HUNTER,
    FAMILY_COUNT,
} Family;

// What must still lie ahead in a run for a relic to be worth offering.
typedef enum {
    NEEDS_NOTHING,
    NEEDS_SHOP,
    NEEDS_ORDINARY_FLOOR, // Any but a boss's.
} GearNeed;

typedef struct {
    const char *name;
    const char *hint;
    const char *side_hint; // If it differs in side view.
    GearSlot slot;
    Hue hue;
    int price;

    // An item's.
    int recharge_seconds;
    int strength;      // What it means is in the item's own function, in game/hero/items.c.
    GearKind upgrades; // The item that this is the better form of.

    // A relic's.
    Family family;
    GearNeed needs;
    PowerLimit limit; // On all of its powers together. Its stats always count.
    Power powers[RELIC_MAX_POWERS];
    int16_t stats[STAT_COUNT];
    bool cursed;
} GearType;

extern const GearType gear_types[GEAR_KIND_COUNT];

typedef struct {
    int count;
    GearKind all[GEAR_KIND_COUNT];
} GearList;

// In the order of the table.
GearList gear_in_slot(GearSlot slot);
const char *gear_hint(GearKind gear, View view);
// GEAR_NONE if it has no better form.
GearKind gear_upgrade_of(GearKind item);
const char *family_name(Family family);

// The plain form of an item.
static inline GearKind gear_base_of(GearKind item) {
    return gear_types[item].upgrades != GEAR_NONE ? gear_types[item].upgrades : item;
}
