// The lines that take time. Each checks its words and leaves a task, which plays tick by tick.
#include "script/verbs.h"
#include "underheel/game/state/vocabularies.h"

enum {
    // A bot with no limit gives up on a floor that it cannot leave.
    BOT_PATIENCE_TICKS = 20 * 60 * TICKS_PER_SECOND,
    UNTIL_DEFAULT_TICKS = 20 * 60 * TICKS_PER_SECOND,
    ALL_HEROES = (1U << HEROES_MAX) - 1,
};

static bool is_playing(const World *world) {
    return world->run.status == STATUS_PLAYING;
}

// Leaves the task only if it has anything to do.
static void assign(Interpreter *interpreter, Task task) {
    const bool has_work = task.ticks_left > 0 && is_playing(interpreter_world(interpreter));
    interpreter->task = has_work ? task : (Task){0};
}

static void step(Interpreter *interpreter, Commands commands) {
    session_step_party(interpreter->session, commands);
    interpreter->task.ticks_left--;
}

static void play_buttons(Interpreter *interpreter, int64_t most_ticks) {
    Task *task = &interpreter->task;
    const World *world = interpreter_world(interpreter);
    for (; most_ticks > 0 && task->ticks_left > 0 && is_playing(world); most_ticks--) {
        step(interpreter, task->commands);
        task->commands = commands_held(task->commands);
    }
    assign(interpreter, *task);
}

static Commands commands_with_bots(Interpreter *interpreter, const World *world) {
    Commands commands = interpreter->task.commands;
    for (int i = 0; i < world->hero_count; i++) {
        if ((interpreter->task.bot_heroes >> i & 1U) != 0) {
            commands_set(&commands, i,
                         autoplayers_command(&interpreter->bots, &interpreter->request.autoplayer,
                                             world, i));
        }
    }
    return commands;
}

static void play_bot(Interpreter *interpreter, int64_t most_ticks) {
    Task *task = &interpreter->task;
    const World *world = interpreter_world(interpreter);
    for (; most_ticks > 0 && task->ticks_left > 0 && is_playing(world); most_ticks--) {
        step(interpreter, commands_with_bots(interpreter, world));
        task->commands = commands_held(task->commands);
        if (task->limit_is_per_floor && world->floor.tick == 0) {
            task->ticks_left = BOT_PATIENCE_TICKS;
        }
    }
    assign(interpreter, *task);
}

// With --with-bot, the bot plays the heroes that a line gives no buttons to.
static unsigned unnamed_bots(const Interpreter *interpreter, int named_count) {
    const World *world = interpreter_world(interpreter);
    const unsigned unnamed = (1U << world->hero_count) - (1U << named_count);
    return world->run.options.with_bot ? unnamed : 0;
}

// Reads the end of the line, which may say when to stop.
static bool begin(Interpreter *interpreter, Cursor *cursor, Task task) {
    if (!(cursor_skip(cursor, "until") ? until_begin(interpreter, cursor, &task)
                                       : cursor_end(cursor))) {
        return false;
    }
    if (task.bot_heroes != 0 && !interpreter_allows(interpreter, "bot", cursor->problem)) {
        return false;
    }
    task.play = task.bot_heroes != 0 ? play_bot : play_buttons;
    assign(interpreter, task);
    return true;
}

static bool hold(Interpreter *interpreter, Cursor *cursor, Command command, int64_t ticks) {
    return begin(interpreter, cursor,
                 (Task){.bot_heroes = unnamed_bots(interpreter, 1),
                        .ticks_left = ticks,
                        .commands = commands_for(0, command)});
}

static bool take_ticks(Cursor *cursor, int64_t *ticks) {
    return cursor_number(cursor, "the number of ticks", 0, SCRIPT_MAX_TICKS, ticks);
}

bool verb_direction(Interpreter *interpreter, Cursor *cursor, Direction direction) {
    if (cursor_sees(cursor, "until")) {
        return hold(interpreter, cursor, command_towards(direction), UNTIL_DEFAULT_TICKS);
    }
    int64_t tiles = 1;
    return (!cursor_has_more(cursor) ||
            cursor_number(cursor, "the number of tiles", 0, SCRIPT_MAX_TICKS / RUN_TICKS_PER_TILE,
                          &tiles)) &&
           hold(interpreter, cursor, command_towards(direction), tiles * RUN_TICKS_PER_TILE);
}

bool verb_press(Interpreter *interpreter, Cursor *cursor, Button button) {
    return cursor_end(cursor) && hold(interpreter, cursor, button, 1);
}

bool verb_wait(Interpreter *interpreter, Cursor *cursor) {
    int64_t ticks = cursor_has_more(cursor) ? UNTIL_DEFAULT_TICKS : 1;
    return (!cursor_has_more(cursor) || cursor_sees(cursor, "until") ||
            take_ticks(cursor, &ticks)) &&
           hold(interpreter, cursor, 0, ticks);
}

// "right+jump". Nothing, or "none", is no button.
static bool read_buttons(Cursor *cursor, Text names, Command *command) {
    for (bool has_more = names.length > 0 && !text_is(names, "none"); has_more;) {
        Text name;
        int bit = 0;
        has_more = text_take_part(&names, '+', &name);
        cursor->error_at = name.start;
        if (!vocabulary_find(&button_names, name, &bit, cursor->problem)) {
            return false;
        }
        *command |= 1U << bit;
    }
    return true;
}

// "right,left+jump": the buttons of each hero in turn, or "bot".
static bool take_commands(const Interpreter *interpreter, Cursor *cursor, Task *task) {
    const int hero_count = interpreter_world(interpreter)->hero_count;
    Text lists = cursor_word(cursor);
    if (lists.length == 0) {
        return vocabulary_find(&button_names, lists, &(int){0}, cursor->problem);
    }
    bool has_more = true;
    for (int i = 0; has_more && i < hero_count; i++) {
        Text names;
        Command command = 0;
        has_more = text_take_part(&lists, ',', &names);
        if (text_is(names, "bot")) {
            task->bot_heroes |= 1U << i;
        } else if (!read_buttons(cursor, names, &command)) {
            return false;
        }
        commands_set(&task->commands, i, command);
        task->bot_heroes |= has_more ? 0 : unnamed_bots(interpreter, i + 1);
    }
    cursor->error_at = has_more ? lists.start : cursor->error_at;
    return !has_more ||
           problem_set(cursor->problem, 0, 0,
                       "a comma starts the next hero's buttons, and this run has only %d; join "
                       "one hero's with '+', or start with --party N",
                       hero_count);
}

bool verb_hold(Interpreter *interpreter, Cursor *cursor) {
    Task task = {.ticks_left = UNTIL_DEFAULT_TICKS};
    return take_commands(interpreter, cursor, &task) &&
           (cursor_sees(cursor, "until") || take_ticks(cursor, &task.ticks_left)) &&
           begin(interpreter, cursor, task);
}

bool verb_bot(Interpreter *interpreter, Cursor *cursor) {
    int hero_index = NO_HERO_NAMED;
    if (!named_hero_take(cursor, interpreter_world(interpreter)->hero_count, &hero_index)) {
        return false;
    }
    const bool has_ticks = cursor_has_more(cursor) && !cursor_sees(cursor, "until");
    Task task = {.ticks_left = BOT_PATIENCE_TICKS,
                 .limit_is_per_floor = !has_ticks,
                 .bot_heroes = hero_index == NO_HERO_NAMED ? ALL_HEROES : 1U << hero_index};
    return (!has_ticks || take_ticks(cursor, &task.ticks_left)) && begin(interpreter, cursor, task);
}

void interpreter_forget_bot(Interpreter *interpreter) {
    autoplayers_clear(&interpreter->bots);
}

static void play_key(Interpreter *interpreter) {
    Task *task = &interpreter->task;
    TypedKey *key = &interpreter->typed_keys.all[task->next_key];
    const bool is_last = task->next_key + 1 == interpreter->typed_keys.count;
    if (key->idle_ticks > 0) {
        session_idle(interpreter->session);
        key->idle_ticks--;
    } else {
        const bool key_follows = !is_last && key[1].idle_ticks == 0;
        session_type(interpreter->session, key->input, key_follows ? &key[1].input : NULL);
    }
    task->next_key += key->idle_ticks == 0 ? 1 : 0;
}

static void play_keys(Interpreter *interpreter, int64_t most_ticks) {
    Task *task = &interpreter->task;
    for (; most_ticks > 0 && task->next_key < interpreter->typed_keys.count; most_ticks--) {
        play_key(interpreter);
    }
    if (task->next_key == interpreter->typed_keys.count) {
        *task = (Task){0};
    }
}

// Keys reach the menus too, so they are typed even once the run is over.
bool verb_keys(Interpreter *interpreter, Cursor *cursor) {
    if (!typed_keys_read(&interpreter->typed_keys, cursor)) {
        return false;
    }
    interpreter->task = (Task){.play = play_keys};
    return true;
}
