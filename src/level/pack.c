#include "underheel/level/pack.h"

#include <assert.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "underheel/base/hash.h"
#include "underheel/base/memory.h"
#include "underheel/level/level_text.h"

struct Pack {
    atomic_int holders;
    char name[LEVEL_NAME_SIZE];
    int count;
    int cell_count;
    Level *levels[PACK_MAX_LEVELS];
};

Pack *pack_create(void) {
    Pack *pack = memory_zeroed(1, sizeof *pack);
    atomic_init(&pack->holders, 1);
    return pack;
}

Pack *pack_of_level(const Level *level) {
    if (level == NULL) {
        return NULL;
    }
    Pack *pack = pack_create();
    Problem ignored; // Any one level fits.
    pack_add(pack, level, &ignored);
    return pack;
}

const Pack *pack_share(const Pack *pack) {
    if (pack != NULL) {
        atomic_fetch_add(&((Pack *)pack)->holders, 1);
    }
    return pack;
}

void pack_release(const Pack *pack) {
    Pack *own = (Pack *)pack;
    if (own == NULL || atomic_fetch_sub(&own->holders, 1) > 1) {
        return;
    }
    for (int i = 0; i < own->count; i++) {
        free(own->levels[i]);
    }
    free(own);
}

bool pack_add(Pack *pack, const Level *level, Problem *problem) {
    const int cell_count = pack->cell_count + level->grid.width * level->grid.height;
    if (pack->count == PACK_MAX_LEVELS) {
        return problem_set(problem, 0, 0, "a pack holds at most %d levels; split it",
                           PACK_MAX_LEVELS);
    }
    if (cell_count > PACK_MAX_CELLS) {
        return problem_set(problem, 0, 0, "a pack holds at most %d tiles in all; split it",
                           PACK_MAX_CELLS);
    }
    const size_t bytes = offsetof(Level, grid) + grid_used_bytes(&level->grid);
    pack->levels[pack->count++] = memcpy(memory_reserve(bytes), level, bytes);
    pack->cell_count = cell_count;
    return true;
}

void pack_set_name(Pack *pack, Text name) {
    text_copy_printable(pack->name, sizeof pack->name, name);
}

void pack_set_author(Pack *pack, Text author) {
    for (int i = 0; i < pack->count; i++) {
        LevelInfo *info = &pack->levels[i]->info;
        text_copy_printable(info->author, sizeof info->author, author);
    }
}

int pack_count(const Pack *pack) {
    return pack->count;
}

const Level *pack_level(const Pack *pack, int number) {
    assert(number >= 1 && number <= pack->count);
    return pack->levels[number - 1];
}

const char *pack_name(const Pack *pack) {
    return pack->name[0] != '\0' ? pack->name : pack_level(pack, 1)->info.name;
}

Medals pack_medals(const Pack *pack) {
    Medals sums = {0};
    for (int i = 0; i < pack->count; i++) {
        const Medals *medals = &pack->levels[i]->medals;
        // Bronze is the longest time.
        if (!medals_exist(medals) ||
            medals->within_ms[MEDAL_BRONZE] > INT_MAX - sums.within_ms[MEDAL_BRONZE]) {
            return (Medals){0};
        }
        for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
            sums.within_ms[medal] += medals->within_ms[medal];
        }
    }
    return sums;
}

uint64_t pack_fingerprint(const Pack *pack) {
    uint64_t hash = level_fingerprint(pack_level(pack, 1));
    for (int i = 1; i < pack->count; i++) {
        hash = hash_finish(hash_add(hash_finish(hash), level_fingerprint(pack->levels[i]))) | 1U;
    }
    return hash;
}

void pack_write(const Pack *pack, Buffer *text) {
    for (int i = 0; i < pack->count; i++) {
        if (i > 0) {
            buffer_format(text, "%s\n", PACK_SEPARATOR);
        }
        level_write(pack->levels[i], text);
    }
}

bool pack_take_level_text(Text *rest, Text *text, int64_t *line_count) {
    *text = *rest;
    for (Text line; text_take_line(rest, &line);) {
        ++*line_count;
        if (text_is(text_trim(line), PACK_SEPARATOR)) {
            text->length = (size_t)(line.start - text->start);
            return true;
        }
    }
    return false;
}

Pack *pack_parse(Text text, Problem *problem) {
    Pack *pack = pack_create();
    Level *level = level_create();
    int64_t line_count = 0;
    for (bool has_more = true; has_more && pack != NULL;) {
        const int64_t lines_before = line_count;
        Text own;
        has_more = pack_take_level_text(&text, &own, &line_count);
        if (!level_parse(level, own, problem) || !pack_add(pack, level, problem)) {
            problem->line += problem->line > 0 ? lines_before : 0;
            pack_release(pack);
            pack = NULL;
        }
    }
    free(level);
    return pack;
}
