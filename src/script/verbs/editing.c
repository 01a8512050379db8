// The lines that change the world from outside the rules.
#include <ctype.h>

#include "script/state.h"
#include "script/verbs.h"
#include "underheel/content/twist_words.h"
#include "underheel/game/setup.h"
#include "underheel/game/state/vocabularies.h"

bool interpreter_mark_staged(Interpreter *interpreter) {
    interpreter->summary.staged = true;
    interpreter_forget_bot(interpreter);
    companion_scenes_clear(&interpreter->companion_scenes);
    session_world_changed(interpreter->session);
    return true;
}

bool verb_mark(Interpreter *interpreter, Cursor *cursor) {
    return marks_keep(&interpreter->marks, cursor_rest(cursor), interpreter_world(interpreter),
                      session_history(interpreter->session), cursor->problem);
}

bool verb_rewind(Interpreter *interpreter, Cursor *cursor) {
    interpreter->hash_has_differed = false;
    if (!marks_restore(&interpreter->marks, cursor_rest(cursor), interpreter_world(interpreter),
                       session_history(interpreter->session), cursor->problem)) {
        return false;
    }
    event_log_clear(&interpreter->observer.events);
    return interpreter_mark_staged(interpreter);
}

bool verb_give(Interpreter *interpreter, Cursor *cursor) {
    int gear = 0;
    int hero_index = 0;
    if (!named_hero_take(cursor, interpreter_world(interpreter)->hero_count, &hero_index) ||
        !vocabulary_find(&gear_names, cursor_rest(cursor), &gear, cursor->problem)) {
        return false;
    }
    World *world = interpreter_world(interpreter);
    setup_give(world, &world->heroes[hero_index], (GearKind)gear);
    return interpreter_mark_staged(interpreter);
}

// Takes words up to the first that could begin a number.
static Text take_name(Cursor *cursor) {
    Text name = cursor_word(cursor);
    Text rest = cursor->rest;
    Text word = text_take_word(&rest);
    while (word.length > 0 && !isdigit((unsigned char)word.start[0]) && word.start[0] != '-') {
        name.length = (size_t)(rest.start - name.start);
        cursor->rest = rest;
        word = text_take_word(&rest);
    }
    return text_unquoted(name);
}

static bool take_monster_kind(Cursor *cursor, MonsterKind *kind) {
    const Text name = take_name(cursor);
    if (name.length == 1 &&
        monster_kind_lettered((char)tolower((unsigned char)name.start[0]), kind)) {
        return true;
    }
    int value = 0;
    const bool is_known = vocabulary_find(&monster_names, name, &value, cursor->problem);
    *kind = (MonsterKind)value;
    return is_known;
}

static bool take_details(Cursor *cursor, Spawn *spawn) {
    while (cursor_has_more(cursor)) {
        const Text word = cursor_word(cursor);
        if (text_is(word, "key")) {
            spawn->carries_key = true;
        } else if (!twists_add_named(&spawn->twists, word)) {
            return problem_set(cursor->problem, 0, 0,
                               "unexpected '%.*s'; a monster takes key, or a twist: %s",
                               EXCERPT_PRINTF(word), twists_choices().text);
        }
    }
    return true;
}

bool verb_spawn(Interpreter *interpreter, Cursor *cursor) {
    Spawn spawn = {0};
    return take_monster_kind(cursor, &spawn.kind) && cursor_tile(cursor, &spawn.tile) &&
           take_details(cursor, &spawn) &&
           setup_spawn(interpreter_world(interpreter), spawn, cursor->problem) &&
           interpreter_mark_staged(interpreter);
}

static bool take_value(Cursor *cursor, StateChange *change) {
    const StateField *field = change->field;
    if (field->type == STATE_RECORD) {
        return cursor_tile(cursor, &change->tile);
    }
    if (field->type == STATE_NUMBER) {
        return cursor_number(cursor, field->name.start, field->lowest, field->highest,
                             &change->value);
    }
    int value = 0;
    const bool is_known = vocabulary_find(field->type == STATE_FLAG ? &flag_names : field->names,
                                          cursor_rest(cursor), &value, cursor->problem);
    change->value = value;
    return is_known;
}

static bool check_soundness(const World *world, Problem *problem) {
    Problem flaw;
    return world_is_sound(world, &flaw) ||
           problem_set(problem, 0, 0, "that would break the world: %s; move it first",
                       flaw.message);
}

// A refusal changes nothing.
static bool apply(const StateChange *change) {
    WorldImage *before = world_keep(change->world);
    const bool applied =
        change->field->set(change) && check_soundness(change->world, change->problem);
    if (!applied) {
        world_restore(change->world, before);
    }
    free(before);
    return applied;
}

bool verb_set(Interpreter *interpreter, Cursor *cursor) {
    World *world = interpreter_world(interpreter);
    const Text path = cursor_word(cursor);
    StatePlace place;
    if (state_find(world, path, &place, cursor->problem) != STATE_FOUND) {
        return false;
    }
    if (place.field->set == NULL) {
        return problem_set(cursor->problem, 0, 0,
                           "'%.*s' can only be read; docs/playtests.md marks what can be set",
                           EXCERPT_PRINTF(path));
    }
    StateChange change = {
        .field = place.field,
        .world = world,
        .pack = interpreter->request.plan.pack,
        .index = place.index,
        .tile = {place.index % world->grid.width, place.index / world->grid.width},
        .problem = cursor->problem,
    };
    return take_value(cursor, &change) && cursor_end(cursor) && apply(&change) &&
           interpreter_mark_staged(interpreter);
}
