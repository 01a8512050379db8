// What the parts of the level parser share.
#pragma once

#include "underheel/level/level_format.h"

// The part of a file that is still to be read.
typedef struct {
    Text rest;
    int64_t line; // The number of the line last taken.
} Lines;

typedef struct {
    int64_t line;
    int column;
} Position;

typedef struct {
    Level *level;
    const Dialect *dialect;
    Problem *problem;
    Lines sections[SECTION_COUNT];
    Position start_position;
    Position fork_position;
    Position goal_position;
    Position key_position; // Of the last loose key.
    Position spawn_positions[LEVEL_MAX_MONSTERS];
    Position platform_positions[PLATFORMS_MAX];
} Reader;

// The line comes without its trailing blanks. False when none is left.
bool lines_take(Lines *lines, Text *line);
// Where `part` begins, within the line last taken.
Position lines_position(const Lines *lines, Text line, Text part);

#define READER_FAIL(reader, position, ...)                                                         \
    problem_set((reader)->problem, (position).line, (position).column, __VA_ARGS__)

// After reading one line or one tile.
static inline bool reader_goes_on(const Reader *reader, bool was_read) {
    return was_read || reader->dialect->skips_faults;
}

// The stages of a parse, in order.
bool reader_split(Reader *reader, Text text);
bool reader_read_header(Reader *reader, LevelInfo *info, View *view);
bool reader_read_layers(Reader *reader, View view);
bool reader_read_things(Reader *reader);
bool reader_check_platforms(Reader *reader);

static inline bool level_is_fork(const LevelInfo *info, Point tile) {
    return info->has_fork && point_equals(tile, info->fork_tile);
}

bool reader_add_spawn(Reader *reader, Position position, Spawn spawn);
// Copies a name, author, hint or sign whole, or refuses it.
bool reader_copy_text(Reader *reader, Position position, Text text, char *destination, size_t size);
