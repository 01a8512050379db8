// What a tick of an imagined future gains or loses besides hearts, as ticks of delay.
#pragma once

#include "underheel/bot/goal.h"
#include "underheel/bot/perception.h"
#include "underheel/game/events.h"

enum { STAKES_ITEM_TICKS = 20 }; // For a use of the item.

// Below 0 for a gain. `world` is as the tick left it.
int stakes_of_event(const Habits *habits, const World *world, const Goal *goal, const Event *event);
// Of where a tick left the hero: in a beam, or where harm is about to come. The tick began with
// this much torch.
int stakes_of_place(const World *world, int torch_ticks_before);
// Whether the item might do good though nothing threatens: on prey, the torch or a plate.
bool stakes_favour_item(const World *world);
// The same for a slam, by a hero whose relics answer to one.
bool stakes_favour_slam(const World *world);
