// Any text is refused with a message, or else is a level that survives being written and read.
#include <assert.h>

#include "../support/same_level.h"
#include "harness.h"
#include "import/start_and_exit.h"
#include "underheel/level/level_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Level level;
    static Level again;
    Problem problem = {0};
    if (!level_parse(&level, (Text){(const char *)data, size}, &problem)) {
        assert(problem.message[0] != '\0');
        return 0;
    }
    Buffer text = {0};
    level_write(&level, &text);
    const bool reads_back = level_parse(&again, buffer_text(&text), &problem);
    assert(reads_back && same_level(&level, &again));
    buffer_free(&text);

    const char *const exits[] = {"left", "top", "right", "bottom", "1,1"};
    level.info.start_tile = (Point){-1, -1};
    if (level_place_start_and_exit(&level, NULL, exits[size % 5], &problem)) {
        assert(grid_contains(&level.grid, level.info.start_tile));
    }
    return 0;
}
