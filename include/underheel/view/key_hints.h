// A row of key hints, such as "p pause   q quit". Two spaces or more separate them.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/view/appearance.h"
#include "underheel/view/canvas.h"

// Drops whole hints until the rest fit. The last `kept_last` stay longest, and then the first.
Phrase key_hints_fit(const char *hints, int kept_last, int columns);
// Those that fit, from the left of the area's top row, with the keys standing out.
void key_hints_draw(Canvas *canvas, const Appearance *appearance, Area area, const char *hints,
                    int kept_last);
