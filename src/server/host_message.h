// What the host says to everyone who connects. It is the file `message`.
#pragma once

#include "underheel/store/store.h"
#include "underheel/ui/backend.h"

// Printable but for line breaks, and cut to fit, however the file was written. Empty for none.
void host_message_load(const char *root, char message[BULLETIN_MESSAGE_SIZE]);
// It refuses one that would be cut.
bool host_message_set(const char *root, Text typed, Problem *problem);
