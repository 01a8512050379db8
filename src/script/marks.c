#include "script/marks.h"

#include <stdlib.h>
#include <string.h>

#include "underheel/base/memory.h"
#include "underheel/base/suggestion.h"

void marks_free(Marks *marks) {
    for (int i = 0; i < marks->count; i++) {
        free(marks->all[i].image);
    }
    free(marks->all);
    pack_release(marks->pack);
    *marks = (Marks){0};
}

void marks_set_pack(Marks *marks, const Pack *pack) {
    if (pack != marks->pack) {
        pack_release(marks->pack);
        marks->pack = pack_share(pack);
        marks->pack_fingerprint = 0;
    }
}

// It costs by the whole pack, and a program may mark and rewind on every tick.
static uint64_t present_fingerprint(Marks *marks) {
    if (marks->pack_fingerprint == 0 && marks->pack != NULL) {
        marks->pack_fingerprint = pack_fingerprint(marks->pack);
    }
    return marks->pack_fingerprint;
}

static NamedWorld *find(const Marks *marks, Text name) {
    for (int i = 0; i < marks->count; i++) {
        if (text_is(name, marks->all[i].name)) {
            return &marks->all[i];
        }
    }
    return NULL;
}

static NamedWorld *add(Marks *marks, Text name) {
    ARRAY_APPEND(marks->all, marks->count, (NamedWorld){0});
    NamedWorld *mark = &marks->all[marks->count - 1];
    memcpy(mark->name, name.start, name.length);
    return mark;
}

bool marks_keep(Marks *marks, Text name, const World *world, const RunHistory *history,
                Problem *problem) {
    if (name.length == 0 || name.length > MARK_MAX_NAME_BYTES) {
        return problem_set(problem, 0, 0, "a mark needs a name of 1 to %d bytes, as in 'mark door'",
                           MARK_MAX_NAME_BYTES);
    }
    NamedWorld *mark = find(marks, name);
    WorldImage *image = world_keep(world);
    const size_t bytes = marks->bytes + world_image_bytes(image) -
                         (mark != NULL ? world_image_bytes(mark->image) : 0);
    if ((mark == NULL && marks->count == MARKS_MAX) ||
        bytes > (size_t)MARKS_MAX_MEBIBYTES * MEBIBYTE) {
        free(image);
        return problem_set(problem, 0, 0,
                           "a script keeps at most %d marks, in %d MiB; use an earlier name again",
                           MARKS_MAX, MARKS_MAX_MEBIBYTES);
    }
    mark = mark != NULL ? mark : add(marks, name);
    free(mark->image);
    mark->image = image;
    mark->history = *history;
    mark->pack_fingerprint = world_has_next_level(world) ? present_fingerprint(marks) : 0;
    marks->bytes = bytes;
    return true;
}

bool marks_restore(Marks *marks, Text name, World *world, RunHistory *history, Problem *problem) {
    const NamedWorld *mark = find(marks, name);
    if (mark != NULL && mark->pack_fingerprint != 0 &&
        mark->pack_fingerprint != present_fingerprint(marks)) {
        return problem_set(problem, 0, 0, "that mark is in another pack; start that pack first");
    }
    if (mark != NULL) {
        world_restore(world, mark->image);
        *history = mark->history;
        return true;
    }
    if (marks->count == 0) {
        return problem_set(problem, 0, 0, "there is no mark yet; first write 'mark %.*s'",
                           EXCERPT_PRINTF(name.length > 0 ? name : text_of("NAME")));
    }
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < marks->count; i++) {
        suggestion_offer(&suggestion, marks->all[i].name);
    }
    return suggestion_refuse(&suggestion, "mark", problem);
}
