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
    playtest->stage = PLAYTEST_STOPPED;
}

// Whoever opened the output reports that it failed.
static void stop_if_output_failed(Playtest *playtest) {
    if (ferror(stdout)) {
        playtest->stage = PLAYTEST_STOPPED;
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
        playtest->stage = playtest->reader.has_ended ? PLAYTEST_ENDED : PLAYTEST_STARVED;
        (void)fflush(stdout);
        stop_if_output_failed(playtest);
    }
}

void playtest_read(Playtest *playtest) {
    Problem problem;
    playtest->stage = PLAYTEST_READY;
    if (!line_reader_fill(&playtest->reader, &problem)) {
        playtest_stop(playtest, &problem);
    }
}

static void summarise(const Playtest *playtest) {
    const ScriptTally tally = interpreter_tally(playtest->interpreter);
    const World *world = session_world(interpreter_session(playtest->interpreter));
    Buffer summary = {0};
    buffer_add_string(&summary, status_name(world->run.status));
    if (world->run.status == STATUS_DEAD) {
        buffer_format(&summary, " (%s)", cause_name(world->run.cause));
    }
    buffer_format(&summary, " on floor %d at tick %" PRId64 ", score %" PRId64 "%s",
                  world->floor.id.depth, world->run.tick, world->run.score,
                  tally.staged ? ", staged" : "");
    if (tally.expectations > 0) {
        buffer_format(&summary, "; %" PRId64 " of %" PRId64 " expectations %s",
                      tally.failures > 0 ? tally.failures : tally.expectations, tally.expectations,
                      tally.failures > 0 ? "failed" : "met");
    }
    if (playtest->stage != PLAYTEST_ENDED) {
        buffer_format(&summary, "; left at line %" PRId64, playtest->reader.line_number);
    }
    (void)fprintf(stderr, "%s\n", summary.bytes);
    buffer_free(&summary);
}

ExitStatus playtest_close(Playtest *playtest) {
    ExitStatus status = EXIT_STATUS_BAD_INPUT;
    if (playtest->stage != PLAYTEST_STOPPED) {
        const bool has_failed = interpreter_tally(playtest->interpreter).failures > 0;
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
    while (playtest->stage == PLAYTEST_READY) {
        playtest_next_line(playtest);
        interpreter_advance(playtest->interpreter, INT64_MAX);
        if (playtest->stage == PLAYTEST_STARVED) {
            playtest_read(playtest);
        }
    }
    return playtest_close(playtest);
}
