// Plays a proof's route in the game itself, where vents, lava and rocks keep their own time.
#pragma once

#include "underheel/level/level.h"
#include "underheel/prover/route.h"

typedef enum {
    ROUTE_WINS,
    ROUTE_HURTS,
    ROUTE_STRAYS, // It ends short of an exit.
} RouteResult;

// Plays it with the default hero and no monsters. If waiting here and there is all that it needs to
// win unhurt, the route is replaced by one that waits.
RouteResult route_time(const Level *level, StepList *route);
