// The tables that are not lists of runs, as text and as JSON, for the menu and the command alike.
// None holds a seed.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/base/phrase.h"
#include "underheel/store/calendar.h"
#include "underheel/store/scores.h"

typedef enum {
    BOARD_STANDINGS,
    BOARD_DAILIES,
    BOARD_PLAYERS,
    BOARD_PROFILE,
} BoardKind;

// It leads to a period's tables, or to a player's profile, if either is set.
typedef struct {
    Phrase text;
    Period period;
    PlayerFolder player;
} BoardRow;

typedef struct {
    Phrase title;
    const char *heading;
    const char *explanation;
    const char *choice; // What a row leads to, or NULL.
    BoardRow *rows;
    int count;
    Buffer json; // A line for each row, or one for a whole profile.
} Board;

typedef struct {
    BoardKind kind;
    const char *period; // Whose week the standings are for.
    int most_rows;
} BoardQuery;

// A profile is of the store's player. Release the board in either case.
bool board_read(const Store *store, BoardQuery query, Board *board, Problem *problem);
void board_free(Board *board);
