#include "underheel/ui/level_page.h"

#include <string.h>

// "Ann", or "Ann and others".
static Phrase authors_of(const Pack *pack) {
    const char *first = "";
    for (int number = 1; number <= pack_count(pack); number++) {
        const char *author = pack_level(pack, number)->info.author;
        if (first[0] == '\0') {
            first = author;
        } else if (author[0] != '\0' && strcmp(author, first) != 0) {
            return phrase_of("%s and others", first);
        }
    }
    return phrase_copy(first);
}

LevelRow level_row_of(const Pack *pack) {
    const Level *first = pack_level(pack, 1);
    LevelRow row = {.about = phrase_copy(first->info.hint),
                    .level_count = pack_count(pack),
                    .view = first->grid.view,
                    .medals = pack_medals(pack),
                    .fingerprint = pack_fingerprint(pack)};
    text_copy_printable(row.name, sizeof row.name, text_of(pack_name(pack)));
    text_copy_printable(row.author, sizeof row.author, text_of(authors_of(pack).text));
    return row;
}
