// What a chain pays as it grows. After the last step they start over.
#pragma once

enum { CHAIN_CYCLE_LINKS = 10 };

typedef enum {
    CHAIN_STEP_ITEM,
    CHAIN_STEP_PURSE,
    CHAIN_STEP_SHOCKWAVE,
    CHAIN_STEP_MEND,
    CHAIN_STEP_HEART,
    CHAIN_STEP_COUNT,
} ChainStep;

typedef struct {
    const char *name;
    const char *hint;
    int links;
} ChainStepType;

extern const ChainStepType chain_step_types[CHAIN_STEP_COUNT];
