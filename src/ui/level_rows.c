#include "ui/level_rows.h"

#include <stdlib.h>

#include "ui/level_series.h"
#include "underheel/base/memory.h"

void level_rows_clear(LevelRows *rows) {
    for (int i = 0; i < rows->count; i++) {
        free(rows->rows[i]);
    }
    free((void *)rows->rows);
    *rows = (LevelRows){0};
}

int level_rows_open(LevelRows *rows, const LevelPage *page, int selected) {
    LevelListing listing = {.selected = selected};
    level_rows_clear(rows);
    if (page != NULL) {
        page->open(page->context, &listing);
    } else {
        listing.count = level_series_challenges(0).levels.count;
    }
    *rows = (LevelRows){.page = page, .empty = listing.empty, .count = listing.count};
    rows->rows = (TimedRow **)memory_zeroed((size_t)rows->count + 1, sizeof(TimedRow *));
    return int_clamp(listing.selected, 0, int_max(rows->count - 1, 0));
}

static LevelRow describe(const LevelPage *page, int index) {
    LevelRow row = {0};
    if (page != NULL) {
        page->describe(page->context, index, &row);
        return row;
    }
    Problem ignored; // Choosing it will tell.
    const Pack *pack = level_series_load(level_series_challenges(index), &ignored);
    if (pack != NULL) {
        row = level_row_of(pack);
    }
    pack_release(pack);
    return row;
}

// With one query, since each opens the score database.
static void read_times(LevelRows *rows, const Backend *backend, int first, int count) {
    LevelBest *bests = memory_zeroed((size_t)count, sizeof *bests);
    for (int i = 0; i < count; i++) {
        const LevelRow *level = &rows->rows[first + i]->level;
        bests[i].fingerprint = level->fingerprint;
        if (rows->page == NULL) {
            text_copy_printable(bests[i].name, sizeof bests[i].name, text_of(level->name));
        }
    }
    backend->read_best_times(backend->context, bests, count);
    for (int i = 0; i < count; i++) {
        rows->rows[first + i]->best_ticks = bests[i].ticks;
    }
    free(bests);
}

void level_rows_read(LevelRows *rows, const Backend *backend, int first, int last) {
    first = int_max(first, 0);
    last = int_min(last, rows->count - 1);
    bool has_new = false;
    for (int i = first; i <= last; i++) {
        if (rows->rows[i] == NULL) {
            rows->rows[i] = memory_zeroed(1, sizeof(TimedRow));
            rows->rows[i]->level = describe(rows->page, i);
            has_new = true;
        }
    }
    if (has_new && backend->read_best_times != NULL) {
        read_times(rows, backend, first, last - first + 1);
    }
}
