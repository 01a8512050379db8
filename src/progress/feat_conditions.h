// What the table of feats asks of an event, beyond its kind.
#pragma once

#include "underheel/progress/history.h"

// Each number is also in its feat's words.
#define FEAT_AIR_STOMPS 3
#define FEAT_GEAR_KILLS 3
#define FEAT_FAMILY_RELICS 3
#define FEAT_QUICK_SECONDS 20

struct FeatMoment {
    Viewpoint viewpoint; // At the end of the tick, which may be on the next floor.
    const Events *events;
    const Event *event;     // One of them.
    const FloorNote *floor; // Where it happened. It and the streaks include the event.
    const Streaks *streaks;
};

// Of a strike or a kill.
bool is_heel_in_corridors(const FeatMoment *moment);
bool is_stomp(const FeatMoment *moment);
bool is_heel(const FeatMoment *moment);
bool is_after_passing_over(const FeatMoment *moment);
bool is_on_stunned(const FeatMoment *moment);
bool is_on_sleeping(const FeatMoment *moment);
bool is_on_risen(const FeatMoment *moment);
bool is_on_coin_eater(const FeatMoment *moment);
bool is_on_champion(const FeatMoment *moment);
bool is_hazard_in_sight(const FeatMoment *moment);
bool completes_air_stomps(const FeatMoment *moment);
bool completes_gear_kills(const FeatMoment *moment);
bool leaves_floor_empty(const FeatMoment *moment);
bool is_on_last_heart(const FeatMoment *moment);
bool is_unhurt_on_floor(const FeatMoment *moment);

// Of gear that is taken.
bool is_better_form(const FeatMoment *moment);
bool completes_family(const FeatMoment *moment);

// Of the floor that is being left.
bool was_quick_in_corridors(const FeatMoment *moment);
bool spared_all_but_carrier(const FeatMoment *moment);

bool was_torch_out(const FeatMoment *moment);
bool splits_procession(const FeatMoment *moment);
bool is_cage_gate(const FeatMoment *moment);
bool is_blasted(const FeatMoment *moment);
