// A spare holds what a run's own folder could not take, in a place that may lie on another disk.
// Only this account can reach it, so it is trusted as far as the data folder is.
#pragma once

#include "underheel/base/string_list.h"
#include "underheel/store/journal.h"
#include "underheel/store/ownership.h"

// The part of one of a run's files that is not in its folder.
typedef struct {
    char name[NAME_MAX + 1];
    Journal journal;
} FileEnd;

// Start from {0}, and release it with spare_contents_free.
typedef struct {
    Path player_folder;
    int run_id; // 0 if the run never got a folder.
    Buffer save;
    FileEnd *ends;
    int end_count;
} SpareContents;

// Start from SPARE_NONE.
typedef struct {
    Path folder; // Empty for none.
    int run_id;
    Ownership ownership;
} Spare;

#define SPARE_NONE ((Spare){.ownership = {-1}})

static inline bool spare_exists(const Spare *spare) {
    return spare->folder.text[0] != '\0';
}

// These two take no ownership.
Spare spare_find(const Store *store, int run_id);
// The folders of all the spares of this data folder.
StringList spare_list(const char *root);

enum { SPARE_PLACE_COUNT = 3 };

// The player's folder for the editor's drafts in one of the spares' places. False unless it is
// there and private.
bool spare_drafts_folder(const Store *store, int place, bool makes_it, Path *folder);

bool spare_read(const Spare *spare, SpareContents *contents);
void spare_contents_free(SpareContents *contents);

// The text of a spare is its heading, and then any number of ends.
void spare_add_heading(Buffer *text, const Store *store, int run_id, Text save);
void spare_add_end(Buffer *text, const char *name, const Journal *journal);
// Replaces the spare, in the first place that takes it, and owns it. After a failure it is as it
// was.
bool spare_write(Spare *spare, const Store *store, int run_id, Text text);
void spare_remove(Spare *spare);
