#include "underheel/server/publisher.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/program.h"
#include "server/publish.h"
#include "server/remote_caps.h"
#include "underheel/io/file.h"
#include "underheel/level/level_text.h"
#include "underheel/replay/verify.h"
#include "underheel/store/player_names.h"

static const char COMPLAINT_PREFIX[] = "underheel: ";

static pid_t start_process(const Store *player, const Caps *caps, Text input, int output) {
    Buffer options = {0};
    buffer_add_string(&options, "/proc/self/exe guest");
    caps_add_options(caps, &options);
    Arguments words = {0};
    Problem ignored; // They are a few plain words.
    options_split(options.bytes, &words, &ignored);
    const char *arguments[MOST_ARGUMENTS + 1] = {0};
    const char *const more[] = {"--data-dir", player->root, "--publish-as",
                                basename(player->player_folder)};
    memcpy((void *)arguments, (const void *)words.all, (size_t)words.count * sizeof *arguments);
    memcpy((void *)(arguments + words.count), (const void *)more, sizeof more);
    const pid_t process =
        program_start_into((Invocation){.arguments = arguments, .input = input}, output);
    buffer_free(&options);
    return process;
}

bool publisher_start(Publisher *publisher, const Store *player, const Caps *caps, Text text,
                     const char *name, Problem *problem) {
    if (publisher->process != 0) {
        return problem_set(problem, 0, 0, "Another level is still being proved. Wait for that.");
    }
    Buffer input = {0};
    buffer_add_printable(&input, text_of(name));
    buffer_add_string(&input, "\n");
    buffer_add(&input, text);
    const int output = memfd_create("outcome", MFD_CLOEXEC);
    const pid_t process =
        output >= 0 ? start_process(player, caps, buffer_text(&input), output) : -1;
    buffer_free(&input);
    if (process < 0) {
        file_problem(problem, "", "start the proof");
        close(output);
        return false;
    }
    *publisher = (Publisher){.process = process, .output = output};
    return true;
}

bool publisher_finish(Publisher *publisher, Phrase *outcome) {
    int status = 0;
    if (publisher->process == 0 || waitpid(publisher->process, &status, WNOHANG) == 0) {
        return false;
    }
    Buffer printed = {0};
    lseek(publisher->output, 0, SEEK_SET);
    file_read_up_to(publisher->output, PHRASE_SIZE, &printed);
    Text rest = buffer_text(&printed);
    Text line = text_of("");
    text_take_line(&rest, &line);
    if (status == 0) {
        *outcome = phrase_of("%.*s", TEXT_PRINTF(line));
    } else if (strncmp(line.start, COMPLAINT_PREFIX, strlen(COMPLAINT_PREFIX)) == 0) {
        *outcome = phrase_of("Not published: %.*s.",
                             TEXT_PRINTF(text_skip(line, strlen(COMPLAINT_PREFIX))));
    } else {
        *outcome = phrase_of("Not published: the proof was stopped.");
    }
    buffer_free(&printed);
    close(publisher->output);
    *publisher = (Publisher){0};
    return true;
}

void publisher_stop(Publisher *publisher) {
    if (publisher->process != 0) {
        kill(publisher->process, SIGKILL);
        waitpid(publisher->process, NULL, 0);
        close(publisher->output);
        *publisher = (Publisher){0};
    }
}

static bool publish_input(Submission submission, Buffer *input, Problem *problem) {
    const size_t most_bytes = PHRASE_SIZE + LEVEL_MAX_FILE_BYTES;
    if (!file_read_up_to(STDIN_FILENO, most_bytes, input)) {
        return file_problem(problem, "", "read the level");
    }
    if (input->length > most_bytes) {
        return problem_set(problem, 0, 0, "it is larger than the limit of %d bytes",
                           LEVEL_MAX_FILE_BYTES);
    }
    Text line = text_of("");
    submission.text = buffer_text(input);
    text_take_line(&submission.text, &line);
    const Phrase name = phrase_of("%.*s", TEXT_PRINTF(line));
    submission.name = name.text;
    Phrase outcome;
    return publish(&submission, &outcome, problem) && puts(outcome.text) >= 0;
}

ExitStatus publisher_run(const char *root, const char *key, const Caps *caps) {
    remote_caps_impose(caps, PUBLISH_NOUN, PUBLISH_ADVICE);
    PlayerFolder folder;
    const Store player = {
        .root = root, .player_folder = folder.path, .verifies = recording_verifies};
    Buffer input = {0};
    Problem problem;
    const bool is_published =
        name_or_key_find_player(root, text_of(key), &folder, &problem) &&
        publish_input((Submission){.player = &player, .caps = caps}, &input, &problem);
    buffer_free(&input);
    remote_caps_finish();
    return is_published ? EXIT_STATUS_FINE : report_problem(&problem);
}
