// Driving something on the real terminal, in real time.
#pragma once

#include "underheel/io/report.h"
#include "underheel/ui/session.h"

// Plays until the player quits, the terminal closes or a signal ends it.
ExitStatus live_play(Session *session);
