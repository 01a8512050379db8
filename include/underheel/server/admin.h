// A host's commands, which work on the data folder whether or not its server is running.
#pragma once

#include "underheel/cli/options.h"
#include "underheel/io/report.h"
#include "underheel/store/store.h"

enum { ADMIN_MOST_WORDS = 2 };

typedef struct {
    Store store;                         // The root's own.
    const char *words[ADMIN_MOST_WORDS]; // Those after the verb. NULL where there is none.
    bool as_json;
} AdminRequest;

// Each text is an option as typed, or NULL.
typedef struct {
    const char *data_dir;
    const char *file;
    bool as_json;
    Operands operands; // The verb, and its words.
} AdminOptions;

// Root reads or makes only the file that is named, and then becomes the data folder's owner.
ExitStatus admin_run(const AdminOptions *options);
