// Any text is refused with a message, or else is a level that can be written and read again.
#include <assert.h>
#include <stdlib.h>

#include "harness.h"
#include "import/foreign_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Legend legend;
    static Level level;
    Problem problem = {0};
    legend_parse(&legend, text_of("{\"tiles\": {\"1\": [\"solid\"], \"ground:5\": [\"rat\"]}}"),
                 &problem);
    const ForeignFile file = {.text = {(const char *)data, size},
                              .legend = size % 2 == 0 ? &legend : NULL};
    problem_set(&problem, 0, 0, "it is no level file");
    if (!foreign_file_read(&file, &(Dialect){0}, &level, &problem)) {
        assert(problem.message[0] != '\0');
        return 0;
    }
    const uint64_t fingerprint = level_fingerprint(&level);
    Buffer text = {0};
    level_write(&level, &text);
    const bool is_read = level_parse(&level, buffer_text(&text), &problem);
    assert(is_read && level_fingerprint(&level) == fingerprint);
    buffer_free(&text);
    return 0;
}
