// What is shown in place of a character that a terminal cannot show.
#pragma once

#include "underheel/view/canvas.h"

typedef enum {
    REPERTOIRE_UNICODE,
    REPERTOIRE_UNAMBIGUOUS, // For a terminal that draws characters of ambiguous width wide.
    REPERTOIRE_CONSOLE,     // What the Linux console's usual fonts all have.
    REPERTOIRE_ASCII,
} Repertoire;

// The character itself if the repertoire has it. Otherwise the nearest, or else '?',
// which is one column wide.
uint32_t fallback_for(uint32_t character, Repertoire repertoire);
