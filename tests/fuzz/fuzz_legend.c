// Any text is refused with a message, or else is a legend that knows each of its characters.
#include <assert.h>

#include "harness.h"
#include "import/legend.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Legend legend;
    Problem problem = {0};
    if (!legend_parse(&legend, (Text){(const char *)data, size}, &problem)) {
        assert(problem.message[0] != '\0');
        return 0;
    }
    for (int i = 0; i < legend.count; i++) {
        assert(legend_find(&legend, legend.entries[i].character) == &legend.entries[i]);
    }
    return 0;
}
