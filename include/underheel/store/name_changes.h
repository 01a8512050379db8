// Following a server's players from the names that runs recorded to those that they have now.
#pragma once

#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

// A party's record has only its members' names, so each change of a name is noted. An empty new
// name is a removal.
bool name_note_change(const char *root, const char *old_name, const char *new_name,
                      Problem *problem);
// Gives a guest's record the names that its player and its party have now. False if its player has
// none.
bool names_bring_up_to_date(const Store *owner, RunRecord *record);
