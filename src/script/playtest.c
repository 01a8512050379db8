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
    playtest->reader.descriptor = descriptor;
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

static void run_line(Playtest *playtest, Text line) {
    Problem problem;
    const LineOutcome outcome =
        interpreter_feed(playtest->interpreter, line, playtest->reader.line_number, &problem);
    const Text output = interpreter_output(playtest->interpreter);
    if (outcome == LINE_REFUSED) {
        refuse_line(playtest, &problem);
        return;
    }
    if (outcome == LINE_FAILED) {
        report_problem(&problem);
    }
    if (output.length > 0) {
        (void)fwrite(output.start, 1, output.length, outcome == LINE_FAILED ? stderr : stdout);
        stop_if_output_failed(playtest);
    }
}

void playtest_next_line(Playtest *playtest) {
    Text line;
    Problem problem;
    if (line_reader_take(&playtest->reader, &line)) {
        run_line(playtest, line);
    } else if (playtest->reader.has_ended && !interpreter_finish(playtest->interpreter, &problem)) {
        playtest_stop(playtest, &problem);
    } else {
        playtest->status = playtest->reader.has_ended ? PLAYTEST_ENDED : PLAYTEST_NEEDS_INPUT;
        // A failure stays with the recording, and is reported as that closes.
        if (!interpreter_flush_recording(playtest->interpreter, &problem)) {
            playtest->status = PLAYTEST_STOPPED;
        }
        (void)fflush(stdout);
        stop_if_output_failed(playtest);
    }
}

void playtest_read(Playtest *playtest) {
    Problem problem;
    playtest->status = PLAYTEST_READY;
    if (!line_reader_fill(&playtest->reader, &problem)) {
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
                  world->floor.id.depth, world->run.tick, world->run.score,
                  summary.staged ? ", staged" : "");
    if (summary.expectations > 0) {
        buffer_format(&line, "; %" PRId64 " of %" PRId64 " expectations %s",
                      summary.failures > 0 ? summary.failures : summary.expectations,
                      summary.expectations, summary.failures > 0 ? "failed" : "met");
    }
    if (playtest->bad_line_count > 0) {
        buffer_format(&line, "; %" PRId64 " bad line%s", playtest->bad_line_count,
                      playtest->bad_line_count == 1 ? "" : "s");
    }
    if (playtest->status != PLAYTEST_ENDED) {
        buffer_format(&line, "; left at line %" PRId64, playtest->reader.line_number);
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
