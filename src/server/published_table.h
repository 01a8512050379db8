// Publications as a table or as lines of JSON, for players and the host alike.
#pragma once

#include "server/published.h"

// On standard output.
void published_table_print(const char *root, const Publications *list, bool as_json);
