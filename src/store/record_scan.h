// Reading a record straight from its text, for listings of thousands. It is many times quicker than
// building a tree of JSON, but knows only the text that fields_add_json writes today.
#pragma once

#include "underheel/game/state/fields.h"

// Takes the record from the front of `rest`. False for any other layout or format, an escape in a
// string, a list, a grid or a bad value. The caller then parses the JSON, which finds any fault.
bool record_scan(const Field *fields, void *record, Text *rest);
