// The real game on a pseudo-terminal. The macros join into commands for game_start.
#pragma once

#include "pseudo_terminal.h"

#define GAME "exec \"$UNDERHEEL\" "
#define CONFIG(lines)                                                                              \
    "cd; mkdir -p .config/underheel; printf '" lines "' >.config/underheel/config.ini; "
// An empty hall, with the hero in the middle and the exit to the right.
#define HALL                                                                                       \
    "cd; printf '%s\\n' '###########' '#         #' '#         #' '#    @   >#' '#         #' "    \
    "'#         #' '###########' >hall.txt; "
#define IN_HALL "--level hall.txt "
#define PLAYING "pause" // On the screen during play.

// Waits for the first text.
Pty *game_start(const char *command, const char *first_text);
// Fails the test unless Ctrl-C ends it well.
void game_interrupt(Pty *pty);
void game_interrupt_and_free(Pty *pty);
// The left of the hero's two columns.
Point game_find_hero(Pty *pty);
// Waits for the keys to take the hero one tile.
void game_assert_moves(Pty *pty, const char *keys, Direction way);
