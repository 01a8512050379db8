// A hint for the first meeting with each kind of thing.
#pragma once

#include "underheel/view/news.h"

// A bit for each kind that has had its hint. Start from {0}.
typedef struct {
    uint32_t monsters[VIEW_COUNT];
    uint32_t tiles;
    uint32_t loot;
    uint32_t objects;
} Meetings;

// Gives at most one hint, about something near the hero.
void meetings_look_around(Meetings *meetings, News *news, const World *world);
