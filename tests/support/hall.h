// A real server on loopback, in a scratch folder, and the people who connect to it.
#pragma once

#include "pseudo_terminal.h"
#include "server/receiver.h"
#include "underheel/store/store.h"

typedef struct {
    Pty *server;
    Path root; // Its data folder.
    int port;
} Hall;

// Someone with a key. `name` is also that of the key's file, in the server's scratch home.
typedef struct {
    const Hall *hall;
    char name[PLAYER_NAME_SIZE];
    KeyId key;
    char home[sizeof STORE_GUESTS_FOLDER + KEY_ID_SIZE];
} Visitor;

// It admits any key. Under root, it runs as nobody.
Hall *hall_open(const char *options);
// The same, after a shell command.
Hall *hall_open_after(const char *preparation, const char *options);
// It admits those in the file `keys`, which only the test's user can read.
Hall *hall_open_with_keys(void);
// Runs a shell command in the folder that holds `keys`, the server's `log` and each visitor's key.
void hall_run(const Hall *hall, const char *command);
// Fails the test unless it stops cleanly.
void hall_stop(Hall *hall);
void hall_free(Hall *hall);
// The same, as a cmocka fixture.
int hall_teardown(void **state);
// Gives the server's account whatever the test has written in the data folder.
void hall_hand_over(const Hall *hall);

Visitor visitor_unnamed(const Hall *hall, const char *name);
// One who has already picked their name.
Visitor visitor_named(const Hall *hall, const char *name);
Store visitor_store(const Visitor *visitor);
// Stores a run that their next connection goes straight into.
void visitor_give_run(const Visitor *visitor, const World *world);
// Runs ssh -t on a terminal of its own. `command` is shell words.
Pty *visitor_connect(const Visitor *visitor, const char *command);
// The shell command that does so, by way of any port.
Path visitor_command(const Visitor *visitor, int port, const char *command);

// Follows their run as a watcher's process would.
Receiver visitor_follow(const Visitor *visitor);
