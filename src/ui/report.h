// The page that tells a finished run whole: its floors, path and build, what it earned, and a
// result to paste.
#pragma once

#include "ui/ending.h"
#include "underheel/base/buffer.h"

// Whether the page has room for the ending's story as well.
bool report_fits_story(const Screen *screen, const Ending *ending, const Canvas *canvas);
// Leaves a row for hints under the area that it returns. It scrolls by the screen's `scroll`, and
// sets its `page_rows` to 0 unless there is need.
Area report_draw(Screen *screen, const Ending *ending, Art art, Canvas *canvas);
