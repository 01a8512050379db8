#include "script/shrink/floors.h"

#include <stdlib.h>

#include "script/state.h"

enum { MOST_ARRIVALS = 32 }; // The latest, if the script plays several runs.

// The hero's arrival on a floor.
typedef struct {
    int statement; // During which it came.
    int64_t ticks_into_it;
    StringList staging;
} FloorArrival;

typedef struct {
    FloorArrival latest[MOST_ARRIVALS];
    int count; // Of all that there have been.
} Arrivals;

// Adds "WORDS VALUE". False if the world has no such field.
static bool add_field(StringList *staging, const World *world, const char *words,
                      const char *path) {
    StatePlace place;
    Problem problem;
    if (state_find(world, text_of(path), &place, &problem) != STATE_FOUND) {
        return false;
    }
    Buffer line = {0};
    buffer_format(&line, "%s ", words);
    state_write_plain(place, &line);
    string_list_add(staging, buffer_text(&line));
    buffer_free(&line);
    return true;
}

// Later passes remove the lines that the failure does not need.
static StringList stage(const World *world) {
    static const char *const carried[] = {"hero.max_hearts", "hero.hearts", "hero.item",
                                          "coins",           "score",       "robbed",
                                          "echoes",          "hero.wounds"};
    StringList staging = {0};
    for (int i = 0; add_field(&staging, world, "give", phrase_of("hero.relics.%d", i).text);) {
        i++;
    }
    add_field(&staging, world, "set floor", "floor");
    if (world->floor.id.stage > 0) {
        add_field(&staging, world, "set stage", "stage");
    }
    for (int i = 0; i < COUNT_OF(carried); i++) {
        add_field(&staging, world, phrase_of("set %s", carried[i]).text, carried[i]);
    }
    return staging;
}

static void follow_statement(ShrinkTrial *trial, Arrivals *arrivals) {
    Interpreter *interpreter = trial->interpreter;
    Problem problem;
    for (Text rest = text_of(trial->list.all[trial->at]), line; text_take_line(&rest, &line);) {
        interpreter_feed(interpreter, line, 1, &problem);
    }
    for (int64_t ticks = 1; interpreter_is_busy(interpreter); ticks++) {
        const World *world = session_world(interpreter_session(interpreter));
        const int64_t tick_before = world->run.tick;
        interpreter_advance(interpreter, 1);
        if (world->floor.tick == 0 && world->run.tick > tick_before) {
            FloorArrival *arrival = &arrivals->latest[arrivals->count++ % MOST_ARRIVALS];
            string_list_free(&arrival->staging);
            *arrival = (FloorArrival){
                .statement = trial->at, .ticks_into_it = ticks, .staging = stage(world)};
        }
    }
    trial->at++;
}

// What the statement had left to play, as nearly as a line can say it.
static void add_remainder(StringList *list, const char *statement, int64_t ticks_played) {
    TimedMove move;
    if (!timed_move_read(statement, &move)) {
        string_list_add(list, text_of(statement));
        return;
    }
    Text words = move.words;
    const bool is_hold = text_is(text_take_word(&words), "hold");
    Buffer held = {0};
    if (is_hold || move.ticks_each > 1) {
        // Its presses are past, and only its directions go on.
        Text buttons = text_trim(is_hold ? words : move.words);
        for (Text button; buttons.length > 0;) {
            text_take_part(&buttons, '+', &button);
            if (!text_is(button, "jump") && !text_is(button, "act") && !text_is(button, "use")) {
                buffer_format(&held, "%s%.*s", held.length > 0 ? "+" : "hold ",
                              TEXT_PRINTF(button));
            }
        }
        move.words = held.length > 0 ? buffer_text(&held) : text_of("wait");
    }
    move.number = move.number * move.ticks_each - ticks_played;
    statements_add_move(list, move);
    buffer_free(&held);
}

static bool start_at(ShrinkTrial *trial, const FloorArrival *arrival) {
    static const char *const starters[] = {"new", "level", "snapshot", NULL};
    char *const *statements = trial->list.all;
    StringList shorter = {0};
    for (int i = 0; i < arrival->statement; i++) {
        if (statement_starts_with(statements[i], starters)) {
            string_list_add(&shorter, text_of(statements[i]));
        }
    }
    for (int i = 0; i < arrival->staging.count; i++) {
        string_list_add(&shorter, text_of(arrival->staging.all[i]));
    }
    add_remainder(&shorter, statements[arrival->statement], arrival->ticks_into_it);
    if (shorter.count > arrival->statement) {
        string_list_free(&shorter);
        return false;
    }
    return trial_replace(trial, arrival->statement + 1, &shorter);
}

void skip_floors(ShrinkTrial *trial) {
    Arrivals arrivals = {0};
    for (trial_restart(trial); trial_goes_on(trial);) {
        follow_statement(trial, &arrivals);
    }
    trial_restart(trial);
    bool is_done = false;
    for (int i = arrivals.count - 1; i >= int_max(0, arrivals.count - MOST_ARRIVALS); i--) {
        FloorArrival *arrival = &arrivals.latest[i % MOST_ARRIVALS];
        is_done = is_done || start_at(trial, arrival);
        string_list_free(&arrival->staging);
    }
}
