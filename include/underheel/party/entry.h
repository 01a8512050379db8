// All that passes between a party's processes. An entry is one line: its kind, some numbers,
// perhaps some JSON, and a checksum of those.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/command.h"
#include "underheel/party/terms.h"

typedef enum {
    ENTRY_TERMS,
    ENTRY_SEAT,
    ENTRY_START,
    ENTRY_DISBAND,
    ENTRY_TICK,
    ENTRY_WORLD,
    ENTRY_LEAVE,
    ENTRY_MOVE,  // A member's folder has changed since the start.
    ENTRY_OFFER, // The only one that is not for the log.
    ENTRY_KIND_COUNT,
} EntryKind;

typedef struct {
    int64_t tick;    // The run's, before the commands.
    uint32_t hash;   // The low half of the world's, likewise.
    int64_t next_ms; // When the following tick is due, on the machine's steady clock.
    Commands commands;
} TickEntry;

// A world to go on from, when the ticks so far can no longer be followed.
typedef struct {
    int epoch; // From 1, and one more for each.
    int rules;
    int size;
    int64_t tick;
    bool is_unranked;
    Text json;
} WorldEntry;

// What a member would have their hero do.
typedef struct {
    int64_t tick;
    Attendance attendance;
    Command command;
} Offer;

typedef struct {
    EntryKind kind;
    int seat; // For ENTRY_SEAT, ENTRY_LEAVE and ENTRY_MOVE.
    union {
        PartyTerms terms;
        Member member;
        int seatings; // For ENTRY_START and ENTRY_DISBAND: the ENTRY_SEATs that its writer had
                      // seen.
        TickEntry tick;
        WorldEntry world;
        Offer offer;
    };
} Entry;

// With a newline.
void entry_encode(const Entry *entry, Buffer *line);
// False unless the line is whole, and all in it is in range. The entry may point into the line.
bool entry_decode(Text line, Entry *entry);
