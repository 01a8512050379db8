#include "underheel/script/playtest.h"

#include <inttypes.h>
#include <stdio.h>

#include "underheel/base/json_writer.h"
#include "underheel/base/memory.h"

Playtest *playtest_open(const RunRequest *request, int descriptor) {
    Problem problem;
    Interpreter *interpreter = interpreter_create(request, &problem);
    if (interpreter == NULL) {
        report_problem(&problem);
        return NULL;
    }
    if (!interpreter_open_recording(interpreter, descriptor, &problem)) {
        report_problem(&problem);
        interpreter_free(interpreter);
        return NULL;
    }
    Playtest *playtest = memory_zeroed(1, sizeof *playtest);
    playtest->interpreter = interpreter;
    playtest->keeps_going = request->keeps_going;
    playtest->script = script_create(descriptor, !request->source.bundled_only);
    return playtest;
}

void playtest_stop(Playtest *playtest, const Problem *problem) {
    report_problem(problem);
    playtest->status = PLAYTEST_STOPPED;
}

// Whoever opened the output reports that it failed.
static void stop_if_output_failed(Playtest *playtest) {
    if (ferror(stdout)) {
        playtest->status = PLAYTEST_STOPPED;
    }
}

// On standard output, where a program at the other end of a pipe is waiting.
static void answer_with_error(const Problem *problem) {
    Buffer line = {0};
    JsonWriter json = {.output = &line};
    json_begin_object(&json, NULL);
    json_write_string(&json, "error", problem->message);
    if (problem->file[0] != '\0') {
        json_write_string(&json, "file", problem->file);
    }
    json_write_integer(&json, "line", problem->line);
    json_write_integer(&json, "column", problem->column);
    json_end_object(&json);
    puts(line.bytes);
    buffer_free(&line);
}

static void refuse_line(Playtest *playtest, const Problem *problem) {
    if (!playtest->keeps_going) {
        playtest_stop(playtest, problem);
        return;
    }
    playtest->bad_line_count++;
    answer_with_error(problem);
    stop_if_output_failed(playtest);
}

static void print_output(Playtest *playtest, FILE *stream) {
    const Text output = interpreter_output(playtest->interpreter);
    if (output.length > 0) {
        (void)fwrite(output.start, 1, output.length, stream);
        stop_if_output_failed(playtest);
    }
}

static void flush(Playtest *playtest) {
    // A failure stays with the recording, and is reported as that closes.
    Problem problem;
    if (!interpreter_flush_recording(playtest->interpreter, &problem)) {
        playtest->status = PLAYTEST_STOPPED;
    }
    (void)fflush(stdout);
    stop_if_output_failed(playtest);
}

void playtest_next_line(Playtest *playtest) {
    Problem problem;
    const ScriptStatus status = script_step(playtest->script, playtest->interpreter, &problem);
    switch (status) {
    case SCRIPT_GOES_ON:
        print_output(playtest, stdout);
        break;
    case SCRIPT_FAILED:
        report_problem(&problem);
        print_output(playtest, stderr);
        break;
    case SCRIPT_REFUSED:
        refuse_line(playtest, &problem);
        break;
    case SCRIPT_UNFINISHED:
        playtest_stop(playtest, &problem);
        break;
    case SCRIPT_NEEDS_INPUT:
    case SCRIPT_ENDED:
        playtest->status = status == SCRIPT_ENDED ? PLAYTEST_ENDED : PLAYTEST_NEEDS_INPUT;
        flush(playtest);
        break;
    }
}

void playtest_read(Playtest *playtest) {
    Problem problem;
    playtest->status = PLAYTEST_READY;
    if (!script_fill(playtest->script, &problem)) {
        playtest_stop(playtest, &problem);
    }
}

static void summarise(const Playtest *playtest) {
    const ScriptSummary summary = interpreter_summary(playtest->interpreter);
    const World *world = session_world(interpreter_session(playtest->interpreter));
    Buffer line = {0};
    buffer_add_string(&line, status_name(world->run.status));
    if (world->run.status == STATUS_DEAD) {
        buffer_format(&line, " (%s)", cause_name(world->run.cause));
    }
    buffer_format(&line, " on floor %d at tick %" PRId64 ", score %" PRId64 "%s",
                  world_floor_number(world), world->run.tick, world->run.score,
                  summary.staged ? ", staged" : "");
    if (summary.expectations > 0) {
        buffer_format(&line, "; %" PRId64 " of %" PRId64 " expectations %s",
                      summary.failures > 0 ? summary.failures : summary.expectations,
                      summary.expectations, summary.failures > 0 ? "failed" : "met");
    }
    if (summary.skipped_hashes > 0) {
        buffer_format(&line, "; %" PRId64 " later %s skipped", summary.skipped_hashes,
                      summary.skipped_hashes == 1 ? "hash" : "hashes");
    }
    if (playtest->bad_line_count > 0) {
        buffer_format(&line, "; %" PRId64 " bad line%s", playtest->bad_line_count,
                      playtest->bad_line_count == 1 ? "" : "s");
    }
    if (playtest->status != PLAYTEST_ENDED) {
        buffer_format(&line, "; left at line %" PRId64, script_lines_read(playtest->script));
    }
    (void)fprintf(stderr, "%s\n", line.bytes);
    buffer_free(&line);
}

ExitStatus playtest_close(Playtest *playtest) {
    Problem problem;
    if (!interpreter_close_recording(playtest->interpreter, &problem)) {
        playtest_stop(playtest, &problem);
    }
    ExitStatus status = EXIT_STATUS_BAD_INPUT;
    if (playtest->status != PLAYTEST_STOPPED) {
        const bool has_failed = interpreter_summary(playtest->interpreter).failures > 0;
        if (playtest->bad_line_count == 0) {
            status = has_failed ? EXIT_STATUS_FAILED : EXIT_STATUS_FINE;
        }
        summarise(playtest);
    }
    interpreter_free(playtest->interpreter);
    script_free(playtest->script);
    free(playtest);
    return status;
}

ExitStatus playtest_run(const RunRequest *request, int descriptor) {
    Playtest *playtest = playtest_open(request, descriptor);
    if (playtest == NULL) {
        return EXIT_STATUS_BAD_INPUT;
    }
    while (playtest->status == PLAYTEST_READY) {
        playtest_next_line(playtest);
        interpreter_advance(playtest->interpreter, INT64_MAX);
        if (playtest->status == PLAYTEST_NEEDS_INPUT) {
            playtest_read(playtest);
        }
    }
    return playtest_close(playtest);
}
