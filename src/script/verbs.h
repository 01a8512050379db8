// Inside the interpreter: what its verbs share. A verb reads the rest of its line from the cursor.
#pragma once

#include "script/companion_scenes.h"
#include "script/cursor.h"
#include "script/marks.h"
#include "script/named_hero.h"
#include "script/observe/observer.h"
#include "script/recording_file.h"
#include "script/screen_format.h"
#include "script/typed_keys.h"
#include "underheel/script/interpreter.h"
#include "underheel/skill/autoplayers.h"

// What the last line has left to do.
typedef struct {
    // Plays at least one tick, and at most that many. NULL when there is nothing left.
    void (*play)(Interpreter *interpreter, int64_t most_ticks);
    int64_t ticks_left;
    bool limit_is_per_floor;
    Commands commands;
    unsigned bot_heroes; // A bit for each hero that the bot plays.
    int next_key;
} Task;

// The lines between a verb and its `end`.
typedef struct {
    const char *verb; // NULL when no block is open.
    size_t most_bytes;
    // A problem's line is counted from the start of the text.
    bool (*close)(Interpreter *interpreter, Text text, Problem *problem);
} TextBlockType;

typedef struct {
    TextBlockType type;
    int64_t line_number; // The verb's.
    Buffer text;
    int first_level; // After `level from`, or 0.
    bool is_refused; // It has lost a line, so the rest is skipped.
} TextBlock;

struct Interpreter {
    RunRequest first_request; // What the options of `new` are added to.
    bool is_solution;         // It may only press keys, wait and expect.
    RunRequest request;       // The present run's. Its strings are gone, and it holds its pack.
    Session *session;
    Autoplayers bots;
    CompanionScenes companion_scenes;

    Task task;
    TypedKeys typed_keys;
    bool owes_verdict;
    Buffer until; // The condition, while it does.

    const char *file;
    int64_t line_number;
    TextBlock block;

    Marks marks;
    Observer observer;
    RecordingFile *recording; // NULL without --record.
    Canvas canvas;
    Buffer output;
    ScriptSummary summary;
    Buffer actual_value;
    bool hash_has_differed; // The last hash that was checked in this run differed.
    const BaselineListener *listener;
};

// The terminal that a script plays on, whatever the locale: plain ASCII, without colour.
#define SCRIPT_CAPABILITIES ((Capabilities){0})

static inline World *interpreter_world(const Interpreter *interpreter) {
    return session_world(interpreter->session);
}

// Starts on the level as a solution does.
Interpreter *interpreter_create_for_solution(const Level *level);
// In a solution, this sets the problem and is false.
bool interpreter_allows(const Interpreter *interpreter, const char *word, Problem *problem);

// Playing.
bool verb_direction(Interpreter *interpreter, Cursor *cursor, Direction direction);
bool verb_press(Interpreter *interpreter, Cursor *cursor, Button button);
bool verb_hold(Interpreter *interpreter, Cursor *cursor);
bool verb_wait(Interpreter *interpreter, Cursor *cursor);
bool verb_keys(Interpreter *interpreter, Cursor *cursor);
bool verb_bot(Interpreter *interpreter, Cursor *cursor);
void interpreter_forget_bot(Interpreter *interpreter);
// Reads what follows the word `until`, and gives the task any limit that is written there.
bool until_begin(Interpreter *interpreter, Cursor *cursor, Task *task);
// Plays the task, and drops it on the tick that the condition holds.
void until_play(Interpreter *interpreter, int64_t most_ticks);

// Looking.
bool verb_screen(Interpreter *interpreter, Cursor *cursor);
bool verb_state(Interpreter *interpreter, Cursor *cursor);
bool verb_observe(Interpreter *interpreter, Cursor *cursor);
bool verb_save(Interpreter *interpreter, Cursor *cursor);
bool verb_print(Interpreter *interpreter, Cursor *cursor);
// A failure counts in the summary, and sets the problem.
bool verb_expect(Interpreter *interpreter, Cursor *cursor);
void interpreter_write_screen(Interpreter *interpreter, ScreenFormat format);

// Editing the world, which makes the run a staged one.
bool verb_mark(Interpreter *interpreter, Cursor *cursor);
bool verb_rewind(Interpreter *interpreter, Cursor *cursor);
bool verb_give(Interpreter *interpreter, Cursor *cursor);
bool verb_spawn(Interpreter *interpreter, Cursor *cursor);
bool verb_set(Interpreter *interpreter, Cursor *cursor);
// Call it after any change from outside the rules. Always true.
bool interpreter_mark_staged(Interpreter *interpreter);

// Starting.
bool verb_rules(Interpreter *interpreter, Cursor *cursor);
bool verb_new(Interpreter *interpreter, Cursor *cursor);
bool interpreter_start(Interpreter *interpreter, const RunRequest *request, Problem *problem);
// Starts the present request in a fresh session.
void interpreter_restart(Interpreter *interpreter);

// Blocks.
bool verb_level(Interpreter *interpreter, Cursor *cursor);
bool verb_snapshot(Interpreter *interpreter, Cursor *cursor);
// Takes a line of the open block. A mistake in its text comes with its own line.
bool interpreter_continue_block(Interpreter *interpreter, Cursor *cursor);
