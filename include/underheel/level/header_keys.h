// The keys of a level file's header, for its parser and for whatever lists them.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/base/vocabulary.h"

typedef enum {
    HEADER_KEY_NAME,
    HEADER_KEY_AUTHOR,
    HEADER_KEY_HINT,
    HEADER_KEY_VIEW,
    HEADER_KEY_ZONE,
    HEADER_KEY_TORCH,
    HEADER_KEY_LIGHT,
    HEADER_KEY_EVENT,
    HEADER_KEY_GOAL,
    HEADER_KEY_FORK,
    HEADER_KEY_MEDALS,
    HEADER_KEY_COUNT,
} HeaderKey;

// Each has either `choices` or a `form`.
typedef struct {
    const char *name;
    const char *noun;          // For an error: "an event".
    const Vocabulary *choices; // Every value that it takes.
    const char *form;          // How a value is written.
} HeaderKeyType;

extern const HeaderKeyType header_key_types[HEADER_KEY_COUNT];

// What it takes, such as "top or side".
Phrase header_key_values(HeaderKey key);
