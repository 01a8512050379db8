// What the session and its backend have to say, on top of what the screens show.
#pragma once

#include "underheel/ui/backend.h"
#include "underheel/view/canvas.h"

// Each is empty while there is nothing to say.
typedef struct {
    char notice[PROBLEM_TEXT_SIZE];  // Lasts until the next fresh key.
    char warning[PROBLEM_TEXT_SIZE]; // Lasts until it is cleared.
    char rank_text[LIST_TEXT_SIZE];  // For the end screen.
} Notices;

// Each copies its text. NULL clears it.
void notices_tell(Notices *notices, const char *notice);
// To the end of the notice, with spaces for its line breaks. False, adding nothing, if it is too
// long.
bool notices_add(Notices *notices, const char *more);
void notices_set_warning(Notices *notices, const char *warning);
void notices_set_rank_text(Notices *notices, const char *rank_text);
void notices_tell_problem(Notices *notices, const Problem *problem);

// Across the whole of this row, if there is a warning.
void notices_draw_warning(const Notices *notices, const Appearance *appearance, Canvas *canvas,
                          int row);
// In a panel in the middle, for a notice that is too long for the message line.
void notices_draw_panel(const Notices *notices, const Appearance *appearance, Canvas *canvas);
