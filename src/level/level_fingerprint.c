#include <string.h>

#include "underheel/base/hash.h"
#include "underheel/level/level_text.h"

// Text names every kind, so no change to an enum's order moves a level to a new table.
uint64_t level_fingerprint(const Level *level) {
    Buffer text = {0};
    level_write(level, &text);
    Text rest = buffer_text(&text);
    // The name, the author, the hint and the medals are the lines before the view.
    for (Text line; strncmp(rest.start, "view:", strlen("view:")) != 0;) {
        text_take_line(&rest, &line);
    }
    const uint64_t hash = hash_finish(hash_text(0, rest));
    buffer_free(&text);
    return hash | 1U;
}
