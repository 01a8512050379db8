// Taking a hero out of play, and putting them back.
#pragma once

#include "underheel/game/tick.h"

// They stop where they are. `event` is reported as theirs.
void presence_leave(Tick tick, Hero *hero, Presence presence, Event event);
// They are briefly invulnerable.
void presence_return_to(Tick tick, Hero *hero, Point tile, EventKind kind);
// The same, to where the nearest companion last stood on safe ground.
void presence_return(Tick tick, Hero *hero, EventKind kind);
