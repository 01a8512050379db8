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
// Whether one of them has expired since it was read.
bool key_list_has_lapsed(const AdmittedKeys *list);

// The lines of some files that may have let one client in. Start from {0}, and free
// `keys.admitted`.
typedef struct {
    AdmittedKeys keys;
    bool is_listed;      // There is such a line, even if it has expired.
    bool has_conditions; // One of them has options that decide who gets in.
} KeyMatches;

// Adds the file's lines for this key, given as "TYPE DATA". For a certificate, those are the lines
// of all signers. It prints nothing, and a file that cannot be read has no lines.
void key_list_match(KeyMatches *matches, const char *path, Text public_key);
