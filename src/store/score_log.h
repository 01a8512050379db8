// scores.jsonl: every filed score, a line each, in the order of filing. The database is an index of
// it, so a rebuild needs no run's folder and verifies nothing again.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/store/scores.h"

// Its length, which is 0 if there is none.
int64_t score_log_bytes(const char *root);

// False to stop the reading, with the problem set.
typedef bool ScoreTaker(const void *context, const Score *score, Problem *problem);
// Reads the whole lines from `*offset` on, and leaves that after the last. Damaged ones are
// skipped.
bool score_log_read(const char *root, int64_t *offset, ScoreTaker *take, const void *context,
                    Problem *problem);

void score_log_add_line(Buffer *lines, const Score *score);
// Puts the lines in place of all from `offset` on, and returns once they are on the disk.
bool score_log_write(const char *root, int64_t offset, Text lines, Problem *problem);
