#include "hall_commands.h"

#include <string.h>

#include "cmocka_all.h"
#include "server/program.h"

Buffer said;

void run_shell(const Hall *hall, bool should_succeed, Path command) {
    hall_hand_over(hall);
    // The leak checker cannot examine a process that has changed its user.
    const Path line = path_of("cd '%s' && export ASAN_OPTIONS=detect_leaks=0 TESTS='%s' && "
                              "u() { '%s' \"$@\"; } && %s",
                              (const char *)hall->server->home, getenv("TESTS"),
                              getenv("UNDERHEEL"), command.text);
    const char *const arguments[] = {"/bin/sh", "-c", line.text, NULL};
    if (program_run((Invocation){.arguments = arguments}, &said) != should_succeed) {
        fail_msg("%s: %s", command.text, said.bytes);
    }
}

void says(const char *text) {
    if (strstr(said.bytes, text) == NULL) {
        fail_msg("'%s' is not in: %s", text, said.bytes);
    }
}

void never_says(const char *text) {
    if (strstr(said.bytes, text) != NULL) {
        fail_msg("'%s' is in: %s", text, said.bytes);
    }
}

void host(const Hall *hall, const char *command) {
    run_shell(hall, true, path_of("u %s --data-dir data", command));
}

void host_is_refused(const Hall *hall, const char *command, const char *cause) {
    run_shell(hall, false, path_of("u %s --data-dir data", command));
    says(cause);
}

void fetch(const Visitor *visitor, const char *command) {
    run_shell(visitor->hall, true, visitor_command(visitor, visitor->hall->port, command));
}

void fetch_is_refused(const Visitor *visitor, const char *command, const char *cause) {
    run_shell(visitor->hall, false, visitor_command(visitor, visitor->hall->port, command));
    says(cause);
}

void leave(Pty *pty) {
    pty_type(pty, "\003");
    pty_await_exit(pty);
    pty_free(pty);
}

Pty *connect_and_see(const Visitor *visitor, const char *options, const char *text) {
    Pty *pty = visitor_connect(visitor, options);
    pty_await_text(pty, text);
    return pty;
}
