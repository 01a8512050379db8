#include "hall.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "cmocka_all.h"
#include "server/names.h"
#include "server/program.h"
#include "underheel/base/memory.h"
#include "underheel/saving/autosave.h"

static void run_shell(const Path *command, Buffer *said) {
    if (!program_run(
            (Invocation){.arguments = (const char *[]){"/bin/sh", "-c", command->text, NULL}},
            said)) {
        fail_msg("%s: %s", command->text, said->bytes);
    }
}

static Hall *start(const char *preparation, const char *options) {
    // The leak checker cannot examine a process that has changed its user.
    const bool is_root = geteuid() == 0;
    const Path command =
        path_of("chmod 755 ~ && %s && %s exec \"$UNDERHEEL\" serve --listen 0 --data-dir ~/data "
                "%s %s 2>~/log",
                preparation, is_root ? "ASAN_OPTIONS=detect_leaks=0" : "",
                is_root ? "--user nobody" : "", options);
    Hall *hall = memory_zeroed(1, sizeof *hall);
    hall->server = pty_start(command.text);
    hall->root = path_of("%s/data", (const char *)hall->server->home);
    pty_await_text(hall->server, "Ctrl-C");
    hall->port = (int)pty_number_after(hall->server, "ssh -p ");
    return hall;
}

Hall *hall_open(const char *options) {
    return hall_open_after("true", options);
}

Hall *hall_open_after(const char *preparation, const char *options) {
    const Path all = path_of("--open %s", options);
    return start(preparation, all.text);
}

Hall *hall_open_with_keys(void) {
    return start("ssh-keygen -q -t ed25519 -N '' -f ~/host && install -m 600 ~/host.pub ~/keys",
                 "--keys ~/keys");
}

void hall_run(const Hall *hall, const char *command) {
    const Path line = path_of("cd '%s' && %s", (const char *)hall->server->home, command);
    Buffer said = {0};
    run_shell(&line, &said);
    buffer_free(&said);
}

void hall_stop(Hall *hall) {
    if (!hall->server->has_exited) {
        pty_type(hall->server, "\003");
    }
    assert_int_equal(pty_await_exit(hall->server), 0);
}

void hall_free(Hall *hall) {
    hall_stop(hall);
    pty_free(hall->server);
    free(hall);
}

int hall_teardown(void **state) {
    hall_free(*state);
    return 0;
}

void hall_hand_over(const Hall *hall) {
    // A file that a running game removes meanwhile is no failure.
    const Path command =
        path_of("chown -fhR --reference='%s' '%s'; true", hall->root.text, hall->root.text);
    Buffer said = {0};
    run_shell(&command, &said);
    buffer_free(&said);
}

Visitor visitor_unnamed(const Hall *hall, const char *name) {
    const Path command = path_of("cd '%s' && ssh-keygen -t ed25519 -N '' -f '%s' | "
                                 "sed -n 's/^SHA256:\\([^ ]*\\).*/\\1/p' | tr +/ -_",
                                 (const char *)hall->server->home, name);
    Visitor visitor = {.hall = hall};
    Buffer said = {0};
    run_shell(&command, &said);
    text_copy_printable(visitor.name, sizeof visitor.name, text_of(name));
    text_copy_printable(visitor.key.text, KEY_ID_SIZE, buffer_text(&said));
    (void)snprintf(visitor.home, sizeof visitor.home, STORE_GUESTS_FOLDER "/%s", visitor.key.text);
    buffer_free(&said);
    return visitor;
}

Visitor visitor_named(const Hall *hall, const char *name) {
    Visitor visitor = visitor_unnamed(hall, name);
    const Store store = visitor_store(&visitor);
    Problem problem;
    assert_true(name_claim(&store, text_of(name), visitor.name, &problem));
    return visitor;
}

Store visitor_store(const Visitor *visitor) {
    return (Store){.root = visitor->hall->root.text, .player_folder = visitor->home};
}

void visitor_give_run(const Visitor *visitor, const World *world) {
    const Store store = visitor_store(visitor);
    RunRecord record = {.run_class = CLASS_UNRANKED};
    text_copy_printable(record.player, sizeof record.player, text_of(visitor->name));
    assert_false(autosave_close(autosave_start(&store, &record, world, NULL, -1)).failing);
    store_set_flag(&store, "in-run");
}

Path visitor_command(const Visitor *visitor, int port, const char *command) {
    return path_of(
        "exec ssh -t -F /dev/null -i '%s/%s' -o IdentitiesOnly=yes -o IdentityAgent=none "
        "-o UserKnownHostsFile=/dev/null -o StrictHostKeyChecking=no -o LogLevel=ERROR "
        "-o KexAlgorithms=curve25519-sha256 -o SendEnv=LANG -p %d play@127.0.0.1 -- %s",
        (const char *)visitor->hall->server->home, visitor->name, port, command);
}

Pty *visitor_connect(const Visitor *visitor, const char *command) {
    hall_hand_over(visitor->hall);
    const Path line = visitor_command(visitor, visitor->hall->port, command);
    return pty_start(line.text);
}

Receiver visitor_follow(const Visitor *visitor) {
    Receiver receiver = receiver_create();
    receiver_connect(&receiver, visitor->hall->root.text, &visitor->key);
    while (receiver.state == RECEIVER_CONNECTING) {
        poll(&(struct pollfd){.fd = receiver.socket, .events = POLLIN}, 1, -1);
        receiver_read(&receiver);
    }
    assert_int_equal(receiver.state, RECEIVER_LIVE);
    return receiver;
}
