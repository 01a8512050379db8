// The message line and its log.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/game/events.h"
#include "underheel/game/viewpoint.h"
#include "underheel/view/palette.h"

enum { MESSAGE_LOG_LINES = 64 };

typedef struct {
    Phrase words;
    Ink ink;
} Message;

typedef struct {
    int count;
    int next;
    int64_t until_tick;         // The newest line shows until then.
    int64_t reading_until_tick; // It explains something, and routine news gives way until then.
    Message *lines;             // They grow to MESSAGE_LOG_LINES, and then are a ring.
} MessageLog;

// Start from {0}, and end with this.
void messages_clear(MessageLog *messages);
// It starts with a capital. A repeat of the newest line only keeps that showing.
void messages_add(MessageLog *messages, const World *world, Ink ink, Phrase words);
// The same, for words that teach something. Routine news does not cut them short.
void messages_add_hint(MessageLog *messages, const World *world, Ink ink, Phrase words);
// Takes the newest line off the message line. It stays in the log.
void messages_dismiss(MessageLog *messages);
// Says what there is to say about an event, which for most is nothing.
void messages_add_event(MessageLog *messages, Viewpoint viewpoint, const Event *event);

// Oldest first.
const Message *messages_line(const MessageLog *messages, int index);
// NULL once the newest line has had its time.
const Message *messages_current(const MessageLog *messages, const World *world);
// Whether that one is in its first 2 seconds.
bool messages_is_new(const MessageLog *messages, const World *world);
