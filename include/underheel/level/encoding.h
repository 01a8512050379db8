// Checks that a file is UTF-8 text, and names what it is if not.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/base/text.h"

// Refuses UTF-16, binary data, bytes that are not UTF-8 and lines that end in a bare CR.
bool encoding_check(Text text, Problem *problem);
