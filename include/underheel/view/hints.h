// A row of hints: each is a key and what it does, with two spaces or more before the next.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/view/appearance.h"
#include "underheel/view/canvas.h"

// Drops whole hints until the rest fit. The last `kept_last` stay longest, and then the first.
Phrase hints_fit(const char *hints, int kept_last, int columns);
// Those that fit, from the left of the area's top row, with the keys standing out.
void hints_draw(Canvas *canvas, const Appearance *appearance, Area area, const char *hints,
                int kept_last);
