// What TERM, the locale and NO_COLOR say about the player's terminal.
#pragma once

#include "term/painter.h"

PainterOptions environment_painter_options(void);
