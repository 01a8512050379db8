#include "underheel/script/playtest.h"

#include <inttypes.h>
#include <stdio.h>

#include "underheel/base/memory.h"

Playtest *playtest_open(const RunRequest *request, int descriptor) {
    Problem problem;
    Interpreter *interpreter = interpreter_create(request, &problem);
    if (interpreter == NULL) {
        report_problem(&problem);
        return NULL;
    }
    Playtest *playtest = memory_zeroed(1, sizeof *playtest);
    playtest->interpreter = interpreter;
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

static void run_line(Playtest *playtest, Text line) {
    Problem problem;
    const LineOutcome outcome =
        interpreter_feed(playtest->interpreter, line, playtest->reader.line_number, &problem);
    const Text output = interpreter_output(playtest->interpreter);
    if (outcome == LINE_REFUSED) {
        playtest_stop(playtest, &problem);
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
    if (playtest->status != PLAYTEST_ENDED) {
        buffer_format(&line, "; left at line %" PRId64, playtest->reader.line_number);
    }
    (void)fprintf(stderr, "%s\n", line.bytes);
    buffer_free(&line);
}

ExitStatus playtest_close(Playtest *playtest) {
    ExitStatus status = EXIT_STATUS_BAD_INPUT;
    if (playtest->status != PLAYTEST_STOPPED) {
        const bool has_failed = interpreter_summary(playtest->interpreter).failures > 0;
        status = has_failed ? EXIT_STATUS_FAILED : EXIT_STATUS_FINE;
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
