// The lines that start a run.
#include <inttypes.h>
#include <string.h>

#include "script/verbs.h"

static void begin_tick(void *context, Commands commands, const World *world) {
    static const Events none;
    Interpreter *interpreter = context;
    if (world->hero_count > 1) {
        companion_scenes_observe(&interpreter->companion_scenes, world, &none);
    }
    if (interpreter->recording != NULL) {
        recording_file_add(interpreter->recording, world, interpreter->request.plan.pack, commands);
    }
}

static void log_events(void *context, Viewpoint viewpoint, const Events *events) {
    Interpreter *interpreter = context;
    event_log_add(&interpreter->observer.events, viewpoint, events);
    companion_scenes_observe(&interpreter->companion_scenes, viewpoint.world, events);
}

void interpreter_restart(Interpreter *interpreter) {
    if (interpreter->session != NULL) {
        session_free(interpreter->session);
    }
    // This backend only listens, so nothing that the keys reach can depend on chance, the date or a
    // file.
    const Backend backend = {
        .context = interpreter, .tick_began = begin_tick, .events_happened = log_events};
    interpreter->session = session_create(&backend, &interpreter->request.settings);
    session_set_capabilities(interpreter->session, SCRIPT_CAPABILITIES);
    interpreter->request.plan.seed_chosen = true;
    session_start(interpreter->session, &interpreter->request.plan);
    marks_set_pack(&interpreter->marks, interpreter->request.plan.pack);
    interpreter->summary.staged = false;
    interpreter->hash_has_differed = false;
    event_log_clear(&interpreter->observer.events);
    interpreter_forget_bot(interpreter);
    companion_scenes_clear(&interpreter->companion_scenes);
}

bool interpreter_start(Interpreter *interpreter, const RunRequest *request, Problem *problem) {
    // A sweep has loaded its pack once for all of its runs.
    const Pack *pack = NULL;
    if (request->plan.pack != NULL) {
        pack = pack_share(request->plan.pack);
    } else if (!run_request_load_pack(request, &pack, problem)) {
        return false;
    }
    pack_release(interpreter->request.plan.pack);
    interpreter->request = *request;
    interpreter->request.plan.pack = pack;
    interpreter_restart(interpreter);
    return true;
}

bool verb_rules(Interpreter *interpreter, Cursor *cursor) {
    (void)interpreter;
    int64_t number = 0;
    if (!cursor_number(cursor, "the rules number", 0, INT32_MAX, &number) || !cursor_end(cursor)) {
        return false;
    }
    return number == RULES_NUMBER ||
           problem_set(cursor->problem, 0, 0,
                       "the script is for rules %" PRId64 " and would play out differently under "
                       "this program's rules %d; run it with the release that it was made with",
                       number, RULES_NUMBER);
}

// Paths on the command line count from the current folder, and those on a line from its file's.
static bool start_from_line(Interpreter *interpreter, RunRequest request, Problem *problem) {
    const LevelSource *given = &interpreter->first_request.source;
    LevelSource *source = &request.source;
    char *legend_path = NULL;
    if (source->legend_path != given->legend_path) {
        source->legend_path = legend_path =
            path_beside(interpreter->file, text_of(source->legend_path));
    }
    source->named_in = source->name != given->name ? interpreter->file : NULL;
    const bool has_started = interpreter_start(interpreter, &request, problem);
    free(legend_path);
    return has_started;
}

static bool start_with_arguments(Interpreter *interpreter, Arguments *arguments, Problem *problem) {
    RunRequest request = interpreter->first_request;
    request.watch = false;
    request.plan.pack = NULL;
    if (!run_request_parse(&request, arguments->count, arguments->all, problem)) {
        return false;
    }
    if (request.watch) {
        return problem_set(problem, 0, 0, "--watch belongs on the command line");
    }
    return start_from_line(interpreter, request, problem) || problem_nest(problem, "");
}

bool verb_new(Interpreter *interpreter, Cursor *cursor) {
    if (!cursor_has_more(cursor)) {
        interpreter_restart(interpreter);
        return true;
    }
    cursor_rest(cursor);
    Buffer line = {0};
    buffer_add(&line, cursor->line);
    Arguments arguments = {0};
    const bool started = options_split(line.bytes, &arguments, cursor->problem) &&
                         start_with_arguments(interpreter, &arguments, cursor->problem);
    buffer_free(&line);
    return started;
}
