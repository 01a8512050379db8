// What the status lines and the party's line both show.
#pragma once

#include "view/line.h"
#include "view/viewport.h"

enum { BEARING_COLUMNS = 5 };

void status_add_hearts(Line *line, const Hero *hero);
// It takes BEARING_COLUMNS, which are blank for a known place that is on the screen.
void status_add_bearing(Line *line, const Viewport *viewport, Point tile, bool is_known);
int status_seconds(int ticks);
