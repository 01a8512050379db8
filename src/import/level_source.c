#include "underheel/import/level_source.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "import/foreign_file.h"
#include "import/start_and_exit.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/base/suggestion.h"
#include "underheel/io/file.h"
#include "underheel/io/path.h"
#include "underheel/level/bundle.h"
#include "underheel/level/pack.h"

static const char *const playable_folders[] = {"tutorial", "challenges"};

typedef struct {
    const Legend *legend;
    bool has_start;
    char fix[PROBLEM_TEXT_SIZE]; // For the character that could not be translated.
} Translation;

// A level's number changes as others are put before it, so any number will do.
static const char *without_number(const char *name) {
    const size_t digits = strspn(name, "0123456789");
    return digits > 0 && strspn(name + digits, "-_ ") > 0 ? name + digits + 1 : name;
}

typedef struct {
    const char *folder;
    const BundledFile *file; // NULL if there is none.
} BundledLevel;

static BundledLevel find_bundled(const char *name, Problem *problem) {
    Suggestion suggestion = {.typed = text_trim(text_of(name))};
    const Text wanted = text_trim(text_of(without_number(suggestion.typed.start)));
    for (int i = 0; i < COUNT_OF(playable_folders); i++) {
        const BundledFolder folder = bundle_folder(playable_folders[i]);
        for (const BundledFile *file = folder.files; file < folder.files + folder.count; file++) {
            if (text_is_name(wanted, without_number(file->name))) {
                return (BundledLevel){.folder = playable_folders[i], .file = file};
            }
            suggestion_offer(&suggestion, without_number(file->name));
        }
    }
    suggestion_refuse(&suggestion, "file or level", problem);
    return (BundledLevel){0};
}

bool level_source_find_bundled(const char *name, Buffer *text, Problem *problem) {
    const BundledFile *file = find_bundled(name, problem).file;
    if (file != NULL) {
        buffer_add(text, file->text);
    }
    return file != NULL;
}

bool level_source_is_bundled(const char *name) {
    Problem ignored;
    return find_bundled(name, &ignored).file != NULL;
}

// A folder never hides the bundled level of its name.
static bool names_a_file(const char *name, const char *path) {
    struct stat status;
    return strpbrk(name, "/.") != NULL || (stat(path, &status) == 0 && !S_ISDIR(status.st_mode));
}

const char *level_source_bundled_folder(const LevelSource *source) {
    char *path = path_beside(source->named_in, text_of(source->name));
    const bool is_file = !source->bundled_only && names_a_file(source->name, path);
    free(path);
    Problem ignored;
    return is_file ? NULL : find_bundled(source->name, &ignored).folder;
}

// How a file begins decides how long it may be.
static bool read_file(const char *path, Buffer *text, bool *has_folder, Problem *problem) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return file_problem(problem, path, "open it");
    }
    struct stat status;
    *has_folder = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
                  strcmp(path, "/dev/stdin") != 0 && strstr(path, "/dev/fd/") != path;
    const bool is_read =
        (file_read_up_to(descriptor, LEVEL_MAX_FILE_BYTES, text) &&
         (text->length <= LEVEL_MAX_FILE_BYTES ||
          file_read_up_to(descriptor, foreign_file_max_bytes(buffer_text(text)), text))) ||
        file_problem(problem, path, "read it");
    close(descriptor);
    return is_read;
}

static bool load_legend(const LevelSource *source, Legend *legend, Problem *problem) {
    if (source->bundled_only) {
        return problem_set(problem, 0, 0, "--legend names a file, which cannot be read here");
    }
    const char *path = source->legend_path;
    Buffer text = {0};
    const bool loaded =
        file_read(path, LEGEND_MAX_FILE_BYTES, &text, problem) &&
        (legend_parse(legend, buffer_text(&text), problem) || problem_in_file(problem, path));
    buffer_free(&text);
    return loaded;
}

static bool translate(void *context, uint32_t character, MapGlyph *glyph) {
    Translation *translation = context;
    const LegendEntry *entry = legend_find(translation->legend, character);
    if (entry == NULL) {
        (void)snprintf(translation->fix, sizeof translation->fix,
                       "the legend lacks it, so add it there with its tags");
        return false;
    }
    TileClass class;
    Problem problem;
    if (!legend_entry_class(entry, &class, &problem)) {
        (void)snprintf(translation->fix, sizeof translation->fix, "%s", problem.message);
        return false;
    }
    *glyph = class.glyph;
    glyph->is_start = glyph->is_start && !translation->has_start;
    translation->has_start = translation->has_start || glyph->is_start;
    return true;
}

// Whatever can be read as a level file is one.
static bool parse_any_format(const LevelSource *source, const ForeignFile *file, const View *view,
                             Level *level, Problem *problem) {
    Translation translation = {.legend = file->legend};
    Dialect dialect = {.view = view,
                       .refuses_comments = file->legend == NULL,
                       .start_optional =
                           source->start != NULL || file->legend != NULL || source->may_lack_start};
    if (file->legend != NULL) {
        dialect.read_glyph = translate;
        dialect.context = &translation;
        dialect.glyph_fix = translation.fix;
    }
    return ((level_parse_dialect(level, file->text, &dialect, problem) ||
             foreign_file_read(file, &dialect, level, problem)) &&
            level_place_start_and_exit(level, source->start, source->exit, problem)) ||
           problem_in_file(problem, source->name != NULL ? source->name : "");
}

// `path` is NULL for a text that has no folder.
static bool parse(const LevelSource *source, Text text, const char *path, Level *level,
                  Problem *problem) {
    View view = VIEW_TOP;
    if (source->view != NULL && !view_named(text_trim(text_of(source->view)), &view)) {
        return problem_set(problem, 0, 0, "--view takes top or side, not '%.*s'",
                           EXCERPT_PRINTF(text_of(source->view)));
    }
    Legend *legend = source->legend_path != NULL ? memory_reserve(sizeof *legend) : NULL;
    const ForeignFile file = {.text = text, .path = path, .legend = legend};
    const bool is_read =
        (legend == NULL || load_legend(source, legend, problem)) &&
        parse_any_format(source, &file, source->view != NULL ? &view : NULL, level, problem);
    free(legend);
    return is_read;
}

bool level_source_has_options(const LevelSource *source) {
    return source->legend_path != NULL || source->view != NULL || source->start != NULL ||
           source->exit != NULL;
}

bool level_file_is_foreign(const char *path) {
    static const char *const suffixes[] = {".csv", ".tsv", ".tmx", ".tmj", ".json"};
    bool is_foreign = false;
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        is_foreign |= path_has_suffix(path, suffixes[i]);
    }
    return is_foreign;
}

// If no such legend applies, the problem stays as it is.
static bool parse_with_legend_beside(LevelSource source, Text text, const char *path, Level *level,
                                     Problem *problem) {
    if (source.legend_path != NULL || !level_file_is_foreign(path)) {
        return false;
    }
    char *legend_path = path_beside(path, text_of("legend.json"));
    source.legend_path = legend_path;
    struct stat status;
    const bool is_read = strcmp(legend_path, path) != 0 && stat(legend_path, &status) == 0 &&
                         S_ISREG(status.st_mode) && parse(&source, text, path, level, problem);
    free(legend_path);
    return is_read;
}

// What a server prints of a pack fails as a level, for a cause that would mislead.
static void explain_if_pack(const LevelSource *source, Text text, Problem *problem) {
    Text first;
    int64_t line = 0;
    if (pack_take_level_text(&text, &first, &line)) {
        problem_set(problem, line, 0,
                    PACK_SEPARATOR " joins levels only for a server; split the file here, and put "
                                   "the parts in a folder");
        problem_in_file(problem, source->name);
    }
}

bool level_source_load(const LevelSource *source, Level *level, Problem *problem) {
    char *path = path_beside(source->named_in, text_of(source->name));
    Buffer text = {0};
    bool has_folder = false;
    const bool is_found = !source->bundled_only && names_a_file(source->name, path)
                              ? read_file(path, &text, &has_folder, problem)
                              : level_source_find_bundled(source->name, &text, problem);
    const Text contents = buffer_text(&text);
    const bool loaded =
        is_found &&
        (parse(source, contents, has_folder ? path : NULL, level, problem) ||
         (has_folder && parse_with_legend_beside(*source, contents, path, level, problem)));
    if (is_found && !loaded) {
        explain_if_pack(source, contents, problem);
    }
    buffer_free(&text);
    free(path);
    return loaded;
}

bool level_import_text(Level *level, Text text, const LevelSource *options, Problem *problem) {
    return parse(options, text, NULL, level, problem);
}
