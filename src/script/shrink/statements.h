// A script as a list of statements to edit. Each is a line, or a whole `level` or `snapshot` block.
#pragma once

#include "underheel/base/buffer.h"

// Start from {0}.
typedef struct {
    char **all; // Without a last line ending.
    int count;
} Statements;

void statements_free(Statements *list);
void statements_add(Statements *list, Text statement);
void statements_drop_last(Statements *list);
// Puts the other's statements in place of `count` of its own, and leaves the other empty.
void statements_splice(Statements *list, int at, int count, Statements *other);
// With `repeat` wherever that saves lines.
void statements_write(const Statements *list, Buffer *script);

// A statement that plays for a stated time: `wait 3`, `hold up+jump 2`, `left` or `bot 40`.
typedef struct {
    Text words; // All before the number.
    int64_t number;
    int ticks_each;
} TimedMove;

bool timed_move_read(const char *statement, TimedMove *move);
void statements_add_move(Statements *list, TimedMove move);
// Whether its first word is one of these, which end with NULL.
bool statement_starts_with(const char *statement, const char *const *verbs);
