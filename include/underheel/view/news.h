// The message line and its log.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/game/events.h"
#include "underheel/game/viewpoint.h"
#include "underheel/view/palette.h"

enum { NEWS_LOG_LINES = 64 };

typedef struct {
    Phrase words;
    Ink ink;
} NewsLine;

typedef struct {
    int count;
    int next;
    int64_t until_tick; // The newest line shows until then.
    NewsLine lines[NEWS_LOG_LINES];
} News;

void news_clear(News *news);
// It starts with a capital. A repeat of the newest line only keeps that showing.
void news_say(News *news, const World *world, Ink ink, Phrase words);
// Says what there is to say about an event, which for most is nothing.
void news_report(News *news, Viewpoint viewpoint, const Event *event);

// Oldest first.
const NewsLine *news_line(const News *news, int index);
// NULL once the newest line has had its time.
const NewsLine *news_current(const News *news, const World *world);
