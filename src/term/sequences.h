// Escape sequences that several files send, and that every supported terminal knows.
#pragma once

#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"
