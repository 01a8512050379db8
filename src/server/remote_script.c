#include "underheel/server/remote_script.h"

#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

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

ExitStatus remote_script_run(const RunRequest *request, const Caps *caps) {
    static char output[OUTPUT_BYTES];
    (void)setvbuf(stdout, output, _IOFBF, sizeof output);
    remote_caps_impose(caps, "script", "shorten it, or run it on your own machine");
    hint_if_no_script_comes();
    const ExitStatus status = playtest_run(request, STDIN_FILENO);
    remote_caps_finish();
    return status;
}
