#include "underheel/player/editing.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "player/edited_file.h"
#include "player/level_files.h"
#include "underheel/document/document.h"
#include "underheel/import/level_folder.h"
#include "underheel/io/file.h"
#include "underheel/level/level_text.h"
#include "underheel/store/drafts.h"

static Text stem_of(const char *path) {
    return level_file_stem(path_name(path));
}

static bool open_copy(Player *player, const char *folder, Text name, Text text, bool ends_session,
                      Problem *problem) {
    const FileToEdit wanted = {.path = level_files_free_path(folder, name),
                               .text = text,
                               .is_copy = true,
                               .name = "",
                               .ends_session = ends_session};
    return document_can_hold(text, problem) && edited_file_open(player, &wanted, problem);
}

// A blank file is a new level too.
static bool open_text(Player *player, const LevelSource *source, Text text, bool ends_session,
                      Problem *problem) {
    char name[LEVEL_NAME_SIZE];
    text_copy_printable(name, sizeof name, stem_of(source->name));
    View view = VIEW_TOP;
    Buffer blank_level = {0};
    if (source->view != NULL && view_named(text_of(source->view), &view)) {
        document_write_new(name, view, &blank_level);
    }
    const FileToEdit wanted = {
        .path = level_file_is_foreign(source->name)
                    ? level_files_free_path(path_folder(source->name).text, stem_of(source->name))
                    : path_of("%s", source->name),
        .text = text,
        .unsaved_text = buffer_text(&blank_level),
        .name = name,
        .ends_session = ends_session};
    const bool is_open = edited_file_open(player, &wanted, problem);
    buffer_free(&blank_level);
    return is_open;
}

// Adds the level in our own format.
static bool convert(const LevelSource *source, Buffer *text, Problem *problem) {
    Level *level = level_create();
    const bool is_loaded = level_source_load(source, level, problem);
    if (is_loaded) {
        level_write_file(level, text);
    }
    free(level);
    return is_loaded;
}

static bool is_sound_level(Text text) {
    Level *level = level_create();
    Problem ignored;
    const bool is_sound = level_parse(level, text, &ignored);
    free(level);
    return is_sound;
}

// What is neither a sound level nor in another format is a level with a fault.
static bool open_file(Player *player, const LevelSource *source, bool ends_session,
                      Problem *problem) {
    const char *path = source->name;
    Buffer text = {0};
    Buffer converted = {0};
    Problem import_problem;
    const bool must_convert = level_file_is_foreign(path) || level_source_has_options(source);
    const bool is_read = !must_convert && file_read(path, LEVEL_MAX_FILE_BYTES, &text, problem);
    LevelSource foreign = *source;
    foreign.may_lack_start = must_convert;
    bool is_open = false;
    if (!(is_read && is_sound_level(buffer_text(&text))) &&
        convert(&foreign, &converted, must_convert ? problem : &import_problem)) {
        is_open = open_copy(player, path_folder(path).text, stem_of(path), buffer_text(&converted),
                            ends_session, problem);
    } else if (is_read) {
        is_open =
            (document_can_hold(buffer_text(&text), problem) || problem_in_file(problem, path)) &&
            open_text(player, source, buffer_text(&text), ends_session, problem);
    }
    buffer_free(&converted);
    buffer_free(&text);
    return is_open;
}

static bool open_path(Player *player, const LevelSource *source, bool ends_session,
                      Problem *problem) {
    struct stat status;
    if (!level_files_check_link(source->name, problem)) {
        return false;
    }
    if (stat(source->name, &status) != 0) {
        return errno == ENOENT ? open_text(player, source, text_of(""), ends_session, problem)
                               : file_problem(problem, source->name, "open it");
    }
    if (!S_ISREG(status.st_mode)) {
        problem_set(problem, 0, 0, "%s",
                    S_ISDIR(status.st_mode)
                        ? "this is a folder; name one level in it"
                        : "this is not an ordinary file, so it could not be saved");
        return problem_in_file(problem, source->name);
    }
    return open_file(player, source, ends_session, problem);
}

// False, with nothing opened and no problem, if no bundled level has the name.
static bool open_if_bundled(Player *player, const LevelSource *source, const char *folder,
                            bool ends_session, bool *is_open, Problem *problem) {
    Buffer text = {0};
    const bool is_bundled = level_source_find_bundled(source->name, &text, problem);
    if (is_bundled && level_source_has_options(source)) {
        buffer_clear(&text);
        convert(source, &text, problem);
    }
    *is_open = text.length > 0 && open_copy(player, folder, text_of(source->name),
                                            buffer_text(&text), ends_session, problem);
    buffer_free(&text);
    return is_bundled;
}

static bool check_new_file(const LevelSource *source, Problem *problem) {
    LevelSource others = *source;
    others.view = NULL;
    View view = VIEW_TOP;
    struct stat status;
    if (level_source_has_options(&others) || path_name(source->name)[0] == '\0' ||
        stat(path_folder(source->name).text, &status) != 0) {
        errno = ENOENT;
        return file_problem(problem, source->name, "open it");
    }
    return source->view == NULL || view_named(text_of(source->view), &view) ||
           problem_set(problem, 0, 0, "--view takes top or side, not '%.*s'",
                       EXCERPT_PRINTF(text_of(source->view)));
}

bool editing_open_named(Player *player, const LevelSource *source, Problem *problem) {
    bool is_open = false;
    if (level_files_exists(source->name)) {
        return open_path(player, source, true, problem);
    }
    if (strpbrk(source->name, "/.") == NULL &&
        open_if_bundled(player, source, ".", true, &is_open, problem)) {
        return is_open;
    }
    return check_new_file(source, problem) && open_path(player, source, true, problem);
}

// A guest is not shown where their files are.
static bool name_only_file(Problem *problem) {
    const Problem original = *problem;
    return problem_in_file(problem, path_name(original.file));
}

bool editing_open_own(Player *player, const Path *path, Problem *problem) {
    return open_path(player, &(LevelSource){.name = path->text}, false, problem) ||
           name_only_file(problem);
}

bool editing_open_bundled(Player *player, const char *name, Problem *problem) {
    bool is_open = false;
    open_if_bundled(player, &(LevelSource){.name = name}, store_levels_folder(&player->store).text,
                    false, &is_open, problem);
    return is_open;
}

bool editing_open_own_named(Player *player, Text name, Problem *problem) {
    Path folder = store_levels_folder(&player->store);
    Text rest = name;
    Text pack;
    const bool is_in_pack = text_take_part(&rest, '/', &pack);
    name = is_in_pack ? rest : name;
    if (!level_files_check_name(pack, problem) || !level_files_check_name(name, problem)) {
        return false;
    }
    folder = is_in_pack ? path_of("%s/%.*s", folder.text, TEXT_PRINTF(pack)) : folder;
    const Path path = level_files_path(folder.text, name);
    const Phrase bundled = phrase_of("%.*s", TEXT_PRINTF(name));
    bool is_open = false;
    if (!level_files_exists(path.text) &&
        open_if_bundled(player, &(LevelSource){.name = bundled.text}, folder.text, false, &is_open,
                        problem)) {
        return is_open;
    }
    return editing_open_own(player, &path, problem);
}

void editing_resume(Player *player) {
    Path path;
    Problem ignored; // Another terminal has it.
    if (draft_find_own(&player->store, &path)) {
        editing_open_own(player, &path, &ignored);
    }
}
