// What has happened to a player while they were away. It is worked out afresh from the scores, and
// a flag is set for each piece that has been told.
#pragma once

#include "underheel/store/store.h"
#include "underheel/ui/backend.h"

typedef struct {
    Bulletin bulletin;
    uint64_t ids[BULLETIN_MOST_NEWS];
} News;

// The host's message, and the first few pieces that have not been told. It changes no file.
void news_gather(const Store *player, News *news);
void news_mark_told(const Store *player, const News *news, int count);
// Leaves the player a line about something that the host has done.
void news_leave_note(const Store *player, const char *note);
