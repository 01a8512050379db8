#include "server/remote_levels.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/level_times.h"
#include "server/publish.h"
#include "server/published_table.h"
#include "underheel/io/clock.h"
#include "underheel/io/file.h"
#include "underheel/level/level_text.h"

// The input must come within the grace, and a millisecond more for each SLOWEST_BYTES_PER_MS.
enum { INPUT_GRACE_MS = 5000, SLOWEST_BYTES_PER_MS = 32, CHUNK_BYTES = 1 << 16 };

// A name may have spaces, and ssh drops the quotes that a user's shell would need.
static Phrase join(Operands operands) {
    Phrase joined = {""};
    for (int i = 0; i < operands.count; i++) {
        phrase_add(&joined, " ", operands.words[i]);
    }
    return joined;
}

static bool print_text(const Store *viewer, const Publication *publication, Problem *problem) {
    const Pack *pack = publication_load(viewer->root, publication, problem);
    if (pack == NULL) {
        return false;
    }
    Buffer text = {0};
    pack_write(pack, &text);
    (void)fputs(text.bytes, stdout);
    buffer_free(&text);
    pack_release(pack);
    return true;
}

bool remote_levels(const RemoteCall *call, Problem *problem) {
    bool as_json = false;
    bool wants_times = false;
    const Option options[] = {
        {.name = "json", .flag = &as_json}, {.name = "times", .flag = &wants_times}, {0}};
    Operands operands;
    Publication publication;
    if (!options_parse(options, call->argc, call->argv, &operands, problem)) {
        return false;
    }
    if (wants_times ? operands.count == 0 : as_json && operands.count > 0) {
        return problem_set(problem, 0, 0,
                           "usage: levels [--json], levels ID, or levels ID --times [--json]");
    }
    if (operands.count > 0) {
        return published_find(call->store, join(operands).text, &publication, problem) &&
               (wants_times ? level_times_print(call->store, &publication, as_json, problem)
                            : print_text(call->store, &publication, problem));
    }
    Publications list = {0};
    published_list_host(call->store->root, &list);
    published_list_players(call->store->root, false, &list);
    published_table_print(call->store->root, &list, as_json);
    free(list.all);
    return true;
}

static bool await_input(int64_t started_ms, const Buffer *so_far, Problem *problem) {
    const int64_t end_ms =
        started_ms + INPUT_GRACE_MS + (int64_t)so_far->length / SLOWEST_BYTES_PER_MS;
    int ready = -1;
    while (ready < 0) {
        const int64_t left_ms = end_ms - clock_now_ms();
        ready = poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1,
                     left_ms > 0 ? (int)left_ms : 0);
    }
    return ready > 0 ||
           problem_set(problem, 0, 0, "%s; pipe in a file: ssh HOST publish < FILE",
                       so_far->length > 0 ? "the level came too slowly" : "no level came");
}

static bool read_input(Buffer *text, Problem *problem) {
    const int64_t started_ms = clock_now_ms();
    for (ssize_t got = isatty(STDIN_FILENO) ? 0 : 1; got != 0;) {
        if (!await_input(started_ms, text, problem)) {
            return false;
        }
        got = read(STDIN_FILENO, buffer_reserve(text, CHUNK_BYTES), CHUNK_BYTES);
        if (got < 0 && errno != EINTR) {
            return file_problem(problem, "", "read the level");
        }
        buffer_commit(text, got > 0 ? (size_t)got : 0);
        if (text->length > LEVEL_MAX_FILE_BYTES) {
            return problem_set(problem, 0, 0, "the level is larger than the limit of %d bytes",
                               LEVEL_MAX_FILE_BYTES);
        }
    }
    return text->length > 0 ||
           problem_set(problem, 0, 0,
                       "no level came; pipe in a file, without -t: ssh HOST publish < FILE");
}

bool remote_publish(const RemoteCall *call, Problem *problem) {
    Submission submission = {.player = call->store, .caps = call->caps};
    bool is_private = false;
    const Option options[] = {
        {.name = "private", .flag = &is_private}, LEVEL_OPTIONS(submission.options), {0}};
    Operands operands;
    Buffer text = {0};
    Phrase outcome;
    bool is_done = options_parse(options, call->argc, call->argv, &operands, problem) &&
                   read_input(&text, problem);
    if (is_done) {
        const Phrase name = join(operands);
        submission.name = operands.count > 0 ? name.text : NULL;
        submission.text = buffer_text(&text);
        is_done = (is_private ? publish_privately : publish)(&submission, &outcome, problem);
    }
    buffer_free(&text);
    return is_done && puts(outcome.text) >= 0;
}

bool remote_withdraw(const RemoteCall *call, Problem *problem) {
    const Operands operands = {.words = call->argv + 1, .count = call->argc - 1};
    if (operands.count == 0) {
        return problem_set(problem, 0, 0, "say which: withdraw NAME; 'levels' lists them");
    }
    const Store *player = call->store;
    const Phrase reference = join(operands);
    // One of the host's may have the same name.
    Publication publication = publication_of(player->player_folder, text_of(reference.text));
    const bool is_own_name =
        strchr(reference.text, '/') == NULL && publication_bytes(player->root, &publication) > 0;
    Phrase outcome;
    return (is_own_name || published_find(player, reference.text, &publication, problem)) &&
           publish_withdraw(player, &publication, &outcome, problem) && puts(outcome.text) >= 0;
}
