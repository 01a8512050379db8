// A script as a list of statements to edit. Each is a line, or a whole `level` or `snapshot` block,
// without its last line ending.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/string_list.h"

void statements_drop_last(StringList *list);
// Puts the other's statements in place of `count` of its own, and leaves the other empty.
void statements_splice(StringList *list, int at, int count, StringList *other);
// With `repeat` wherever that saves lines.
void statements_write(const StringList *list, Buffer *script);

// A statement that plays for a stated time: `wait 3`, `hold up+jump 2`, `left` or `bot 40`.
typedef struct {
    Text words; // All before the number.
    int64_t number;
    int ticks_each;
} TimedMove;

bool timed_move_read(const char *statement, TimedMove *move);
void statements_add_move(StringList *list, TimedMove move);
// Whether its first word is one of these, which end with NULL.
bool statement_starts_with(const char *statement, const char *const *verbs);
