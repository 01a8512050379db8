// Which line of the keys file let a connection in. The connection lasts only as long as that line.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"
#include "underheel/server/dismissal.h"

// sshd sets it to the line's id.
#define ADMISSION_VARIABLE "UNDERHEEL_ADMISSION"

// Empty where no keys file of ours decides.
typedef struct {
    char id[sizeof "0123456789abcdef"];
} Admission;

// `entry` is all that follows in the line: any options, each after a comma, then " TYPE DATA".
void admission_add_line(Buffer *authorized_keys, Text entry);
bool admission_is_listed(const Admission *admission, Text authorized_keys);
// Ask once the slot is taken, so that no revocation falls between this and the signal. An SSH
// connection can start more sessions without showing its key again.
bool admission_check(const Admission *admission, const char *root, Problem *problem);
