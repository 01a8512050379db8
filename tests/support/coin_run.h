// A player who runs along a wide level through a relay. The coins on their screen tell which tick
// it shows, and the server's broadcast tells the true one.
#pragma once

#include "hall.h"
#include "relay.h"

enum { COIN_RUN_COLUMNS = 1000 };

typedef struct {
    Visitor visitor;
    Relay *relay;
    Pty *pty;
    Receiver truth;
    int64_t coin_ticks[COIN_RUN_COLUMNS]; // When each number of coins was last true.
} CoinRun;

typedef struct {
    int ticks;
    int pictures;          // That showed more coins than the one before.
    int coins;             // Really picked up.
    int most_ticks_behind; // Since the screen's number of coins stopped being true.
    int stalls;            // Times that the game paused itself.
} Segment;

// As in a relay.
typedef struct {
    int bytes_per_second;
    int delay_ms;
} Link;

// Connects, and runs until the level is scrolling.
CoinRun *coin_run_start(const Hall *hall, const char *name, Link link);
void coin_run_free(CoinRun *run);
// Runs on for that long in the game's time, resuming whenever it pauses.
Segment coin_run_go(CoinRun *run, int ticks);
// Silences the link until the game has stood still for that long. Returns the ticks that passed.
int coin_run_go_silent(CoinRun *run, int ms);
