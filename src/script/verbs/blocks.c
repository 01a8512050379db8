// The verbs whose text runs on to a line `end`.
#include "script/verbs.h"
#include "underheel/game/run.h"
#include "underheel/level/level_text.h"
#include "underheel/store/save.h"
#include "underheel/store/world_json.h"

static bool open_block(Interpreter *interpreter, TextBlockType type) {
    interpreter->block.type = type;
    interpreter->block.line_number = interpreter->line_number;
    interpreter->block.is_refused = false;
    buffer_clear(&interpreter->block.text);
    return true;
}

bool interpreter_continue_block(Interpreter *interpreter, Cursor *cursor) {
    TextBlock *block = &interpreter->block;
    if (text_is(text_trim(cursor->line), "end")) {
        block->type.verb = NULL;
        if (block->is_refused ||
            block->type.close(interpreter, buffer_text(&block->text), cursor->problem)) {
            return true;
        }
        cursor->problem->line += block->line_number;
        return false;
    }
    if (block->is_refused) {
        return true;
    }
    if (block->text.length + cursor->line.length >= block->type.most_bytes) {
        return problem_set(cursor->problem, block->line_number, 0,
                           "this '%s' is longer than the limit of %zu bytes; is its 'end' missing?",
                           block->type.verb, block->type.most_bytes);
    }
    buffer_add(&block->text, cursor->line);
    buffer_add_string(&block->text, "\n");
    return true;
}

static bool start_on_level(Interpreter *interpreter, Text text, Problem *problem) {
    RunPlan *plan = &interpreter->request.plan;
    RunOptions options = plan->options;
    if (interpreter->block.first_level > 0) {
        options.depth = interpreter->block.first_level;
    } else if (plan->pack != NULL && pack_count(plan->pack) > 1) {
        options.depth = 1; // It was a place in the last pack.
    }
    const Pack *pack = pack_parse(text, problem);
    if (pack == NULL || !run_check_pack(&options, pack, problem)) {
        pack_release(pack);
        return false;
    }
    pack_release(plan->pack);
    plan->pack = pack;
    plan->options = options;
    interpreter_restart(interpreter);
    return true;
}

bool verb_level(Interpreter *interpreter, Cursor *cursor) {
    int64_t first_level = 0;
    if (cursor_skip(cursor, "from") &&
        !(cursor_number(cursor, "the first level", 1, PACK_MAX_LEVELS, &first_level) &&
          cursor_end(cursor))) {
        return false;
    }
    if (cursor_has_more(cursor)) {
        return problem_set(cursor->problem, 0, 0,
                           "a level's rows go on the lines after 'level'; to load one by name, "
                           "write 'new --level %.*s'",
                           EXCERPT_PRINTF(text_trim(cursor->rest)));
    }
    interpreter->block.first_level = (int)first_level;
    return open_block(interpreter, (TextBlockType){.verb = "level",
                                                   .most_bytes = LEVEL_MAX_FILE_BYTES,
                                                   .close = start_on_level});
}

// A world holds only the level that it is on.
static bool check_levels_to_come(const World *world, const Pack *pack, Problem *problem) {
    return !world_has_next_level(world) ||
           (pack != NULL && pack_count(pack) == world->run.level_count) ||
           problem_set(problem, 0, 0,
                       "the snapshot is from a pack of %d levels; put their 'level' block before "
                       "it, or name their folder with --level",
                       world->run.level_count);
}

static bool start_on_snapshot(Interpreter *interpreter, Text text, Problem *problem) {
    json_t *json = json_parse(text, fields_most_values(world_fields), problem);
    if (json == NULL) {
        const Problem cause = *problem;
        return problem_set(problem, cause.line, cause.column,
                           "the snapshot is damaged: %s; copy it again", cause.message);
    }
    World *world = world_create();
    const bool is_sound = world_from_json(world, json, problem) &&
                          check_levels_to_come(world, interpreter->request.plan.pack, problem);
    if (is_sound) {
        interpreter_restart(interpreter);
        world_copy(interpreter_world(interpreter), world);
        *session_history(interpreter->session) = (RunHistory){0};
    }
    free(world);
    json_decref(json);
    return is_sound && interpreter_mark_staged(interpreter);
}

bool verb_snapshot(Interpreter *interpreter, Cursor *cursor) {
    return cursor_end(cursor) &&
           open_block(interpreter, (TextBlockType){.verb = "snapshot",
                                                   .most_bytes = SAVE_MOST_BYTES,
                                                   .close = start_on_snapshot});
}
