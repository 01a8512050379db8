// Which of a hero's relics work, and when. content/gear_table.c says which has what power.
#pragma once

#include "game/hero/hook_call.h"

void relics_wear(Tick tick, Hero *hero, GearKind relic);
// Works the worn relics' powers on this hook, within their limits. True if any worked.
bool relics_call(Hook hook, HookCall call);
