// A finished run in words: its floors, its path, its build and a result to share. All is ASCII.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/phrase.h"
#include "underheel/progress/history.h"

// Where it stands: "on floor 7, in the Crypt", or for a hunt "in wave 2 of 5".
Phrase run_words_place(const World *world);

typedef enum {
    FLOOR_LINE_SHORT,
    FLOOR_LINE_LONG, // It goes on with the gear that was taken, which may be any length.
} FloorLineLength;

enum { SHORT_FLOOR_LINE_COLUMNS = 36 };

// The heading over such lines, and one of them.
Phrase run_words_floor_heading(Mode mode, FloorLineLength length);
Phrase run_words_floor(const FloorNote *floor, FloorLineLength length);
// The zones that it went through, and the exits that it took: "Cellars, Crypt (exits abba)".
Phrase run_words_path(const World *world, const RunHistory *history);
// The item, and then each relic.
void run_words_add_build(const Hero *hero, Buffer *text);

typedef struct {
    const char *daily_date; // Empty unless it is a daily.
    const char *remark;     // Such as "unranked", or NULL.
    bool hides_seed;
} ResultDetails;

// Two lines to paste into a chat, with no newline after the second.
Phrase run_words_result(Viewpoint viewpoint, const RunHistory *history, ResultDetails details);
