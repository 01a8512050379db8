// The file of public keys that a server admits.
#pragma once

#include <sys/stat.h>

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"

typedef struct {
    const char *path;
    int descriptor; // Kept, since the server's account may be unable to open the file again.
    struct stat as_read;
    Buffer admitted; // As sshd's authorized_keys.
    int count;
} KeyList;

bool key_list_open(KeyList *list, const char *path, Problem *problem);
void key_list_close(KeyList *list);
// False, with the first fault, unless there are keys and every line is good. The good lines are
// admitted in either case.
bool key_list_read(KeyList *list, Problem *problem);
// Whether the file has been edited or replaced since it was read.
bool key_list_has_changed(KeyList *list);
// Whether it has been replaced by a file that this account cannot open, or removed.
bool key_list_is_cut_off(const KeyList *list);
