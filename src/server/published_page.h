// A page of the Levels screen with the host's levels or the players', and the list of one's times.
#pragma once

#include "server/published.h"
#include "underheel/player/player.h"

// It is the context of its page and its list, and must not move.
typedef struct {
    LevelPage page;
    Player *player;
    bool is_hosts;
    Publications listed;

    ListSource times_source;
    Publication chosen;
    LevelRow chosen_row;
    Scores times;
} PublishedPage;

void published_page_init(PublishedPage *page, Player *player, bool is_hosts);
void published_page_free(PublishedPage *page);
// A timed run, which holds its own copy of the levels. `rival` may be NULL.
bool published_page_start(Player *player, const Publication *publication, const Score *rival,
                          Problem *problem);
