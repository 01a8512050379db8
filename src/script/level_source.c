#include "underheel/script/level_source.h"

#include "underheel/io/file.h"
#include "underheel/level/level_text.h"

bool level_source_load(const LevelSource *source, Level *level, Problem *problem) {
    Buffer text = {0};
    const bool loaded =
        !source->bundled_only && file_read(source->name, LEVEL_MAX_FILE_BYTES, &text, problem) &&
        (level_parse(level, buffer_text(&text), problem) || problem_in_file(problem, source->name));
    buffer_free(&text);
    return loaded;
}
