// Holding a guest's script or command to its caps.
#pragma once

#include "underheel/server/caps.h"

// Past a cap, or once dismissed, the process says why and exits with EXIT_STATUS_BAD_INPUT.
void remote_caps_impose(const Caps *caps, const char *noun, const char *advice);
// Only the cap by the clock goes on, for a client that never reads the last of its output.
void remote_caps_finish(void);
