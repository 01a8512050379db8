// How each skill plays, within the limits that skill.h fixes. Unlike those, these may be improved.
#pragma once

#include "underheel/bot/habits.h"
#include "underheel/content/view.h"
#include "underheel/skill/skill.h"

typedef struct {
    Habits habits;
    int attended_monsters; // The nearest, besides the key's carrier.
    int tool_percent;      // Of the time, it remembers that it has doors and an item.
    int hops_per_second;   // In top-down view it taps Space this often, and heeds no danger.
    int patience_ticks;    // After each such time of getting nowhere, it fears a slip half as much.
} Style;

extern const Style skill_styles[SKILL_KIND_COUNT];

static inline bool style_is_heedless(const Style *style, View view) {
    return view == VIEW_TOP && style->hops_per_second > 0;
}
