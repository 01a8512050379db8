#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/subcommand.h"
#include "underheel/cli/options.h"
#include "underheel/io/file.h"
#include "underheel/player/config.h"
#include "underheel/player/local_store.h"
#include "underheel/player/replay_viewer.h"
#include "underheel/player/run_reference.h"
#include "underheel/replay/verify.h"
#include "underheel/store/runs.h"

// A stored run, or else a file.
typedef struct {
    Store store;
    RunReference run; // With no id for a file.
    const char *path;
} Subject;

static bool find_subject(Subject *subject, Operands operands, Problem *problem) {
    if (operands.count != 1) {
        return problem_set(
            problem, 0, 0,
            "replay takes one recording: a file, or a run from 'underheel runs' or 'scores'");
    }
    const char *word = operands.words[0];
    subject->path = word;
    RunReference run;
    if (!run_reference_is_well_formed(word)) {
        return true;
    }
    if (!run_reference_find(&subject->store, word, &run, problem)) {
        return access(word, F_OK) == 0;
    }
    subject->run = run;
    subject->store.player_folder = subject->run.owner.path;
    return true;
}

static ExitStatus verify_file(const char *path) {
    Verification verification;
    Problem problem;
    const ExitStatus status = verify_recording(path, &verification, &problem);
    if (status == EXIT_STATUS_FINE) {
        printf("verified: %" PRId64 " checks held, up to tick %" PRId64 "\n", verification.checks,
               verification.ticks);
    } else {
        report_problem(&problem);
    }
    return status;
}

static ExitStatus verify(const Subject *subject) {
    if (subject->run.id == 0) {
        return verify_file(subject->path);
    }
    const int segments = replay_count_segments(&subject->store, subject->run.id);
    ExitStatus worst = EXIT_STATUS_FINE;
    for (int segment = 1; segment <= segments; segment++) {
        const Path path = runs_recording_path(&subject->store, subject->run.id, segment);
        const ExitStatus status = verify_file(path.text);
        worst = status > worst ? status : worst;
    }
    return worst;
}

static bool write_cast(Replay replay, const char *path, Problem *problem) {
    Buffer cast = {0};
    replay_write_cast(&replay, &cast);
    replay_close(&replay);
    FILE *file = strcmp(path, "-") == 0 ? stdout : fopen(path, "we");
    bool written = file != NULL && fwrite(cast.bytes, 1, cast.length, file) == cast.length;
    written = (file == NULL || file == stdout || fclose(file) == 0) && written;
    written = written || file_problem(problem, path, "write it");
    buffer_free(&cast);
    return written;
}

static bool watch(Replay replay, bool ascii, Problem *problem) {
    Settings settings = config_load_quietly();
    settings.appearance.ascii |= ascii;
    const LiveClient client = viewer_open(replay, &settings);
    const LiveEnd end = live_run(&client, problem);
    viewer_free(client.context);
    return end != LIVE_END_NO_TERMINAL;
}

static ExitStatus run(int argc, char **argv) {
    const char *data_dir = NULL;
    const char *cast = NULL;
    bool verifies = false;
    bool ascii = false;
    const Option options[] = {
        {.name = "verify", .flag = &verifies},
        {.name = "cast", .value = &cast},
        {.name = "ascii", .flag = &ascii},
        {.name = "data-dir", .value = &data_dir},
        {0},
    };
    Operands operands;
    Problem problem;
    Path root;
    if (!options_parse(options, argc, argv, &operands, &problem)) {
        return report_problem(&problem);
    }
    Subject subject = {.store = local_store(data_dir, &root)};
    if (!find_subject(&subject, operands, &problem)) {
        return report_problem(&problem);
    }
    const ExitStatus status = verifies ? verify(&subject) : EXIT_STATUS_FINE;
    if (status != EXIT_STATUS_FINE || (verifies && cast == NULL)) {
        return status;
    }
    Replay replay = {0};
    const bool shown =
        (subject.run.id != 0 ? replay_add_run(&replay, &subject.store, subject.run.id, &problem)
                             : replay_add_recording(&replay, subject.path, &problem)) &&
        (cast != NULL ? write_cast(replay, cast, &problem) : watch(replay, ascii, &problem));
    return shown ? EXIT_STATUS_FINE : report_problem(&problem);
}

const Subcommand subcommand_replay = {
    .name = "replay",
    .summary = "watch, verify or export a recording",
    .help = "Usage: underheel replay FILE|RUN [OPTIONS]\n"
            "\n"
            "Shows a recording, or a stored run by its number. Space pauses; , and . step;\n"
            "- and + change the speed; left and right seek by time, up and down by floor.\n"
            "On a server's data folder, a player's run is NAME/NUMBER, as 'scores' gives it.\n"
            "A run from other rules is shown as it was filmed, and cannot be verified.\n"
            "\n"
            "  --verify        play it with no screen, and name the first tick that differs\n"
            "  --cast OUT      write it as asciicast v2, or with - print it\n"
            "  --ascii         draw with ASCII alone\n" DATA_DIR_HELP,
    .run = run,
};
