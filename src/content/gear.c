#include "underheel/content/gear.h"

#include "underheel/base/geometry.h"

const GearType gear_types[GEAR_KIND_COUNT] = {
    [GEAR_NONE] = {.name = "none", .hints = {"", ""}},
    [GEAR_HEART] =
        {
            .name = "heart",
            .hue = HUE_RED,
            .price = 60,
            .hints = {"Heals a heart, or adds a container if you are whole.",
                      "Heals a heart, or adds a container if you are whole."},
        },
    [GEAR_BRICK] =
        {
            .name = "brick",
            .slot = SLOT_ITEM,
            .hue = HUE_ORANGE,
            .price = 25,
            .recharge_seconds = 8,
            .hints = {"Makes a dead end in front of you. It crumbles in time.",
                      "Makes a step in front of you, or under you in the air."},
        },
    [GEAR_BOOMERANG] =
        {
            .name = "boomerang",
            .slot = SLOT_ITEM,
            .hue = HUE_BROWN,
            .price = 45,
            .recharge_seconds = 12,
            .hints = {"Hits everything along a line, from any side.",
                      "Hits everything along a line, spines and all."},
        },
    [GEAR_BOMB] =
        {
            .name = "bomb",
            .slot = SLOT_ITEM,
            .hue = HUE_GREY,
            .price = 35,
            .recharge_seconds = 12,
            .hints = {"Drops a cross blast that opens cracked walls. Stand clear.",
                      "Drops a cross blast that opens cracked floors. Stand clear."},
        },
    [GEAR_HOURGLASS] =
        {
            .name = "hourglass",
            .slot = SLOT_ITEM,
            .hue = HUE_YELLOW,
            .price = 35,
            .recharge_seconds = 15,
            .hints = {"Stills every monster for 40 ticks.", "Stills every monster for 40 ticks."},
        },
    [GEAR_SNARE] =
        {
            .name = "snare",
            .slot = SLOT_ITEM,
            .hue = HUE_GREEN,
            .price = 25,
            .recharge_seconds = 8,
            .hints = {"Holds the next monster, helpless from any side.",
                      "Holds the next walker, harmless and safe to stomp."},
        },
    [GEAR_GRAPPLE] =
        {
            .name = "grapple",
            .slot = SLOT_ITEM,
            .hue = HUE_CYAN,
            .price = 30,
            .recharge_seconds = 5,
            .hints = {"Pulls you to the next wall, over monsters and pits.",
                      "Pulls you up to the ledge above."},
        },
    [GEAR_CHALK] =
        {
            .name = "chalk",
            .slot = SLOT_RELIC,
            .hue = HUE_WHITE,
            .price = 35,
            .stats = {[STAT_FORESEES] = 1},
            .hints = {"Shows the next tiles that monsters will take.",
                      "Shows where patrols turn, and the arc of your jump."},
        },
    [GEAR_SPRING_BOOTS] =
        {
            .name = "spring boots",
            .slot = SLOT_RELIC,
            .hue = HUE_LIME,
            .price = 55,
            .stats = {[STAT_EXTRA_JUMPS] = 1},
            .hints = {"One more hop before you must rest.", "One more jump in the air."},
        },
    [GEAR_LONG_SPUR] =
        {
            .name = "long spur",
            .slot = SLOT_RELIC,
            .hue = HUE_GREY,
            .price = 45,
            .stats = {[STAT_EXTRA_REACH_UNITS] = HALF_TILE_UNITS},
            .hints = {"You strike from further away.", "Your stomp is wider."},
        },
    [GEAR_IRON_HEEL] =
        {
            .name = "iron heel",
            .slot = SLOT_RELIC,
            .hue = HUE_BLUE,
            .price = 55,
            .stats = {[STAT_SPIKE_PROOF] = 1},
            .hints = {"Spikes and spines are harmless: hedgehogs have a weak back.",
                      "Spikes and spines are harmless: you can stomp hedgehogs."},
        },
    [GEAR_SALAMANDER_SKIN] =
        {
            .name = "salamander skin",
            .slot = SLOT_RELIC,
            .hue = HUE_ORANGE,
            .price = 50,
            .stats = {[STAT_FIRE_PROOF] = 1, [STAT_SLIME_PROOF] = 1},
            .hints = {"Fire, blasts and slime are harmless.",
                      "Fire, blasts and slime are harmless."},
        },
    [GEAR_DOMINO] =
        {
            .name = "domino",
            .slot = SLOT_RELIC,
            .hue = HUE_WHITE,
            .price = 45,
            .hints = {"Corpses slide ahead, kill what they meet and press plates.",
                      "Corpses slide along the ground and kill what they meet."},
        },
    [GEAR_KNOCKER] =
        {
            .name = "knocker",
            .slot = SLOT_RELIC,
            .hue = HUE_BROWN,
            .price = 40,
            .stats = {[STAT_DEAD_END_STUN_TICKS] = 2 * TICKS_PER_SECOND},
            .hints = {"Dead ends stun monsters.", "Walls stun the monsters that turn at them."},
        },
    [GEAR_BUCKLER] =
        {
            .name = "buckler",
            .slot = SLOT_RELIC,
            .hue = HUE_BLUE,
            .price = 110,
            .hints = {"Blocks one hit on each floor.", "Blocks one hit on each floor."},
        },
    [GEAR_FANG] =
        {
            .name = "fang",
            .slot = SLOT_RELIC,
            .hue = HUE_RED,
            .price = 55,
            .hints = {"A chain of 5 heals a heart, once a floor.",
                      "A chain of 5 heals a heart, once a floor."},
        },
    [GEAR_METRONOME] =
        {
            .name = "metronome",
            .slot = SLOT_RELIC,
            .hue = HUE_VIOLET,
            .price = 30,
            .stats = {[STAT_EXTRA_CHAIN_TICKS] = 4 * TICKS_PER_SECOND},
            .hints = {"Chains wait twice as long for the next strike.",
                      "Chains wait twice as long for the next stomp."},
        },
    [GEAR_MAGNET] =
        {
            .name = "magnet",
            .slot = SLOT_RELIC,
            .hue = HUE_RED,
            .price = 35,
            .stats = {[STAT_MAGNET_TILES] = 2},
            .hints = {"Coins within 2 tiles come to you, through walls.",
                      "Coins within 2 tiles come to you, through floors."},
        },
    [GEAR_LAMP_OIL] =
        {
            .name = "lamp oil",
            .slot = SLOT_RELIC,
            .hue = HUE_YELLOW,
            .price = 25,
            .stats = {[STAT_EXTRA_TORCH_PERCENT] = 50},
            .hints = {"The torch burns half as long again.", "The torch burns half as long again."},
        },
    [GEAR_GLASS_CROWN] =
        {
            .name = "glass crown",
            .slot = SLOT_RELIC,
            .hue = HUE_CYAN,
            .cursed = true,
            .price = 15,
            .stats = {[STAT_EXTRA_COIN_PERCENT] = 100},
            .hints = {"Cursed: coins pay double, but it takes a heart container.",
                      "Cursed: coins pay double, but it takes a heart container."},
        },
    [GEAR_RED_SHOES] =
        {
            .name = "red shoes",
            .slot = SLOT_RELIC,
            .hue = HUE_RED,
            .cursed = true,
            .price = 15,
            .stats = {[STAT_CANNOT_STOP] = 1, [STAT_EXTRA_CHAIN_LINKS] = 1},
            .hints = {"Cursed: only a wall stops you, but chains count double.",
                      "Cursed: only a wall stops you, but chains count double."},
        },
};

GearList gear_in_slot(GearSlot slot) {
    GearList list = {0};
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (gear_types[gear].slot == slot) {
            list.all[list.count++] = gear;
        }
    }
    return list;
}
