// The order in which people expect names, whatever the locale: 2 before 10, and a beside A and á.
#pragma once

#include "underheel/base/text.h"

// Release it with free().
char *name_order_key(Text name);
// As strcmp, of two keys.
int name_order_compare(const char *first, const char *second);
