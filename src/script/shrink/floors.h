// Cutting out whole floors, which no removal of lines can do: the hero must still get down.
#pragma once

#include "script/shrink/trial.h"

// Replaces the play before some floor, as late a one as will do, with lines that stage its start.
void skip_floors(ShrinkTrial *trial);
