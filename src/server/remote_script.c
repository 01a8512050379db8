#include "underheel/server/remote_script.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "server/published.h"
#include "server/remote_caps.h"
#include "underheel/script/playtest.h"

enum { HINT_AFTER_MS = 1000, OUTPUT_BYTES = 64 * 1024 };

static void hint_if_no_script_comes(void) {
    int waiting_bytes = 0;
    poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, HINT_AFTER_MS);
    if (ioctl(STDIN_FILENO, FIONREAD, &waiting_bytes) == 0 && waiting_bytes == 0) {
        (void)fputs("underheel: with no terminal, this reads a playtest script; to play, connect "
                    "with ssh -t\n",
                    stderr);
    }
}

static Pack *load_published(const void *context, const LevelSource *source, Problem *problem) {
    const Store *viewer = context;
    Publication publication;
    if (!published_find(viewer, source->name, &publication, problem)) {
        // A bare name is more likely a bundled level's, misspelt.
        if (strchr(source->name, '/') == NULL) {
            level_source_find_bundled(source->name, &(Buffer){0}, problem);
        }
        return NULL;
    }
    if (level_source_has_options(source)) {
        problem_set(problem, 0, 0, "a published level takes no --view, --start or --exit");
        return NULL;
    }
    return publication_load(viewer->root, &publication, problem);
}

ExitStatus remote_script_run(const Store *store, RunRequest request, const Caps *caps) {
    const PackFinder published = {.context = store, .load = load_published};
    request.source.published = &published;
    static char output[OUTPUT_BYTES];
    (void)setvbuf(stdout, output, _IOFBF, sizeof output);
    remote_caps_impose(caps, "script", "shorten it, or run it on your own machine");
    hint_if_no_script_comes();
    const ExitStatus status = playtest_run(&request, STDIN_FILENO);
    remote_caps_finish();
    return status;
}
