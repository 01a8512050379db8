// One outermost `repeat` or `include`, gathered whole with all that it includes and then played.
// So one that could never end is refused before any of it has run.
#pragma once

#include <sys/types.h>

#include "underheel/base/string_list.h"
#include "underheel/script/script.h"

enum {
    PROGRAM_MAX_DEPTH = 32, // Of repeats, and of includes.
    PROGRAM_MAX_INCLUDES = 10000,
    PROGRAM_MAX_MEBIBYTES = 64,
    PROGRAM_MAX_PLAYED_LINES = 1000000000,
};

typedef struct Instruction Instruction;

typedef struct {
    int start;     // The index of its `repeat`.
    int64_t lines; // While gathering: how many one pass plays.
    int64_t pass;  // While playing.
} Loop;

// A file that is being read.
typedef struct {
    dev_t device;
    ino_t inode;
    int outer_loops; // Those that were open as it began, which it cannot close.
} OpenFile;

typedef struct {
    bool may_name_files;
    int64_t block_line; // Of the `level` or `snapshot` that is open, or 0.

    Instruction *instructions;
    int count;
    Buffer text;
    StringList paths; // Of the included files.

    bool is_playing;
    int next;
    Loop loops[PROGRAM_MAX_DEPTH];
    int loop_count;
    OpenFile files[PROGRAM_MAX_DEPTH + 1];
    int file_count;
} Program;

typedef enum {
    PROGRAM_NOT_NEEDED, // The line is outside any repeat, and can be run at once.
    PROGRAM_KEPT,
    PROGRAM_REFUSED, // All that had been gathered is dropped.
} ProgramAnswer;

// The descriptor is the outermost script's.
void program_init(Program *program, int descriptor, bool may_name_files);
void program_free(Program *program);

// Takes each line of the outermost script, and sets its `is_in_block`.
ProgramAnswer program_offer(Program *program, ScriptLine *line, Problem *problem);
// Call it at the end of that script, which may have come too soon.
bool program_finish(Program *program, Problem *problem);
// False if there is nothing to play yet, or any more.
bool program_take(Program *program, ScriptLine *line);
