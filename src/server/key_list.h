// The file of public keys that a server admits.
#pragma once

#include <time.h>

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"

// Start from {0}, and free `admitted`.
typedef struct {
    Buffer admitted;    // As sshd's authorized_keys, a line for each key.
    time_t next_expiry; // When the first of them lapses, or 0 for never.
} AdmittedKeys;

// False, with the first fault, unless there are keys and every line is good. The good lines are
// admitted in either case. A good line that admits nobody, such as an expired one, is left out with
// a note on standard error.
bool key_list_read(AdmittedKeys *list, const char *path, Problem *problem);
int key_list_count(const AdmittedKeys *list);
