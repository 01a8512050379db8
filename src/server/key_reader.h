// A process that reads the keys file again whenever it changes. It stays the user who started the
// server, since the server's account may be unable to open the file, and it passes on only keys.
#pragma once

#include <sys/types.h>

#include "server/key_list.h"

// Start from {.pipe = -1}.
typedef struct {
    pid_t process;
    int pipe; // Readable when key_reader_take has work. -1 for a file that cannot change.
} KeyReader;

// Fills `first` as key_list_read does, and starts the process only if that succeeds.
bool key_reader_start(KeyReader *reader, const char *path, AdmittedKeys *first, Problem *problem);
// Replaces the keys with the newest. False if the process has gone.
bool key_reader_take(const KeyReader *reader, Buffer *admitted);
void key_reader_stop(KeyReader *reader);
