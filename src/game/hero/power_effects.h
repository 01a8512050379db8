// What each kind of power does.
#pragma once

#include "game/hero/hook_call.h"

// False if it had nothing to do.
bool power_take_effect(const Power *power, HookCall call);
