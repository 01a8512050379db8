// The options before a key in an authorized_keys line. Only sshd can judge them, and it does so in
// silence as someone logs in, so they are checked here first.
#pragma once

#include <time.h>

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"

typedef struct {
    Buffer kept;       // Those that decide who gets in, each after a comma. The rest are dropped.
    time_t expires_at; // Or 0 for never.
    bool is_authority; // The key signs certificates, and does not log in itself.
    bool matches_no_address;
} KeyOptions;

// Start from {0}, and free `kept` in either case. False if they are malformed.
bool key_options_read(Text text, KeyOptions *options, Problem *problem);
// Takes from the front of `rest` up to the first of `ends` that is not between quotes.
Text key_options_take_field(Text *rest, const char *ends);
