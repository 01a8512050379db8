// Finding and loading the level that a command line names.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"
#include "underheel/base/text.h"
#include "underheel/level/pack.h"

typedef struct LevelSource LevelSource;

// Where a server looks for a name that no bundled level has. `load` gives NULL on failure.
typedef struct {
    const void *context;
    Pack *(*load)(const void *context, const LevelSource *source, Problem *problem);
} PackFinder;

// Each is an option's text as typed, or NULL.
struct LevelSource {
    const char *name; // A path, or a bundled level's name.
    const char *legend_path;
    const char *view;
    const char *start;
    const char *exit;
    const char *named_in; // The file whose folder `name` counts from, or NULL for the current one.
    bool may_lack_start;  // One is then chosen, as it is with a legend.
    bool bundled_only;    // For a remote user, who may name no file.
    const PackFinder *published; // Or NULL.
};

// Whether any of --legend, --view, --start and --exit is given.
bool level_source_has_options(const LevelSource *source);
// A bundled level's number may be left out of its name. The second adds its text.
bool level_source_is_bundled(const char *name);
bool level_source_find_bundled(const char *name, Buffer *text, Problem *problem);
// The folder of the bundled level that it would load, or NULL if it would load none.
const char *level_source_bundled_folder(const LevelSource *source);
// A file wins over a bundled level of the same name, whose number may be left out. It is a
// level file, a spreadsheet or a map from Tiled.
bool level_source_load(const LevelSource *source, Level *level, Problem *problem);
// The same for a text that came with no folder, in any of the formats. The options have no name. It
// reads no file but a legend that they may name.
bool level_import_text(Level *level, Text text, const LevelSource *options, Problem *problem);
// Whether its name marks it as a spreadsheet or as a map of Tiled's.
bool level_file_is_foreign(const char *path);
