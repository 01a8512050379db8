#include "underheel/content/chain_steps.h"

const ChainStepType chain_step_types[CHAIN_STEP_COUNT] = {
    [CHAIN_STEP_ITEM] = {.name = "item", .hint = "Recharges your item.", .links = 3},
    [CHAIN_STEP_PURSE] = {.name = "purse", .hint = "Pays 3 coins.", .links = 5},
    [CHAIN_STEP_SHOCKWAVE] = {.name = "shockwave",
                              .hint = "Stuns every monster within 5 tiles.",
                              .links = 7},
    [CHAIN_STEP_MEND] = {.name = "mend", .hint = "Mends a broken buckler.", .links = 9},
    [CHAIN_STEP_HEART] = {.name = "heart", .hint = "Heals a heart.", .links = CHAIN_CYCLE_LINKS},
};
