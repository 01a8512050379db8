#include "underheel/store/drafts.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/base/hash.h"
#include "underheel/io/file.h"
#include "underheel/io/folder.h"
#include "underheel/level/level_text.h"
#include "underheel/store/spare.h"

// The first line is this, the base's hash and the key. It is a comment, so a draft is a level too.
static const char HEADING[] = "# draft ";
static const char SUFFIX[] = ".txt";

enum {
    PLACE_COUNT = 1 + SPARE_PLACE_COUNT,
    MOST_DRAFT_BYTES = LEVEL_MAX_FILE_BYTES + 2 * PATH_MAX,
    MOST_SPARE_DRAFTS = 8, // They are on a disk that no cap covers.
};

DraftKey draft_key(const Store *store, const char *level_path) {
    char *folder = path_resolve(store_levels_folder(store).text);
    char *level = path_resolve(level_path);
    const size_t length = strlen(folder);
    const bool is_inside = strncmp(level, folder, length) == 0 && level[length] == '/';
    const DraftKey key = {path_of("%s", is_inside ? level + length + 1 : level)};
    free(folder);
    free(level);
    return key;
}

static uint64_t hash_of(const DraftKey *key) {
    return hash_finish(hash_text(0, text_of(key->path.text)));
}

// False if a spare place has no such folder that is private.
static bool find_folder(const Store *store, int place, bool makes_it, Path *folder) {
    if (place > 0) {
        return spare_drafts_folder(store, place - 1, makes_it, folder);
    }
    *folder = store_path(store, "drafts");
    return true;
}

static Path file_in(const Path *folder, const DraftKey *key) {
    return path_of("%s/%016" PRIx64 "%s", folder->text, hash_of(key), SUFFIX);
}

void draft_encode(const DraftKey *key, uint64_t base_hash, Text text, Buffer *contents) {
    buffer_format(contents, "%s%016" PRIx64 " ", HEADING, base_hash);
    buffer_add_printable(contents, text_of(key->path.text));
    buffer_add_string(contents, "\n");
    buffer_add(contents, text);
}

static bool decode(Text contents, uint64_t *base_hash, Text *key, Text *text) {
    if (strncmp(contents.start, HEADING, strlen(HEADING)) != 0) {
        return false;
    }
    *text = text_skip(contents, strlen(HEADING));
    *base_hash = strtoull(text->start, NULL, HEXADECIMAL);
    Text hash;
    return text_take_part(text, ' ', &hash) && text_take_part(text, '\n', key);
}

static void remove_but_from(const Store *store, const DraftKey *key, int kept_place) {
    for (int place = 0; place < PLACE_COUNT; place++) {
        Path folder;
        if (place != kept_place && find_folder(store, place, false, &folder) &&
            unlink(file_in(&folder, key).text) == 0 && place > 0) {
            rmdir(folder.text);
        }
    }
}

bool draft_exists(const Store *store, const DraftKey *key) {
    bool exists = false;
    for (int place = 0; place < PLACE_COUNT && !exists; place++) {
        Path folder;
        exists = find_folder(store, place, false, &folder) &&
                 access(file_in(&folder, key).text, F_OK) == 0;
    }
    return exists;
}

void draft_remove(const Store *store, const DraftKey *key) {
    remove_but_from(store, key, -1);
}

static void add_paths_of_drafts(const Path *folder, StringList *paths) {
    StringList names = folder_list(folder->text, "");
    for (int i = 0; i < names.count; i++) {
        if (path_has_suffix(names.all[i], SUFFIX)) {
            string_list_add(paths, text_of(path_of("%s/%s", folder->text, names.all[i]).text));
        }
    }
    string_list_free(&names);
}

static bool has_room_for(const Path *spare_folder, const DraftKey *key) {
    StringList drafts = {0};
    add_paths_of_drafts(spare_folder, &drafts);
    const bool is_full = drafts.count >= MOST_SPARE_DRAFTS;
    string_list_free(&drafts);
    return !is_full || access(file_in(spare_folder, key).text, F_OK) == 0;
}

static bool write_spare(const Store *store, int place, const DraftKey *key, Text contents) {
    Path folder;
    Problem ignored;
    const bool is_written = find_folder(store, place, true, &folder) &&
                            has_room_for(&folder, key) &&
                            file_replace(file_in(&folder, key).text, contents, &ignored);
    if (!is_written) {
        rmdir(folder.text);
    }
    return is_written;
}

bool draft_write(const Store *store, const DraftKey *key, Text contents, Problem *problem) {
    Path folder;
    int place = 0;
    find_folder(store, place, true, &folder);
    bool is_written = file_make_folders(folder.text, problem) &&
                      file_replace(file_in(&folder, key).text, contents, problem);
    while (!is_written && ++place < PLACE_COUNT) {
        is_written = write_spare(store, place, key, contents);
    }
    if (is_written) {
        remove_but_from(store, key, place);
    }
    return is_written;
}

// A spare comes first: the one in drafts/ outlasts it only where it could not be removed.
bool draft_read(const Store *store, const DraftKey *key, uint64_t *base_hash, Buffer *text) {
    Buffer contents = {0};
    bool is_read = false;
    for (int place = PLACE_COUNT - 1; place >= 0 && !is_read; place--) {
        Path folder;
        Problem ignored;
        Text written_key;
        Text work;
        is_read = find_folder(store, place, false, &folder) &&
                  file_read(file_in(&folder, key).text, MOST_DRAFT_BYTES, &contents, &ignored) &&
                  decode(buffer_text(&contents), base_hash, &written_key, &work);
        if (is_read) {
            buffer_add(text, work);
        }
    }
    buffer_free(&contents);
    return is_read;
}

static bool read_own_level_path(const Store *store, const char *draft_path, Path *level_path) {
    Buffer contents = {0};
    Problem ignored;
    uint64_t base_hash = 0;
    Text key;
    Text work;
    const bool is_own = file_read(draft_path, MOST_DRAFT_BYTES, &contents, &ignored) &&
                        decode(buffer_text(&contents), &base_hash, &key, &work) && key.length > 0 &&
                        key.start[0] != '/' && key.start[0] != '.';
    if (is_own) {
        *level_path = path_of("%s/%.*s", store_levels_folder(store).text, TEXT_PRINTF(key));
    }
    buffer_free(&contents);
    return is_own;
}

bool draft_find_own(const Store *store, Path *level_path) {
    StringList paths = {0};
    for (int place = 0; place < PLACE_COUNT; place++) {
        Path folder;
        if (find_folder(store, place, false, &folder)) {
            add_paths_of_drafts(&folder, &paths);
        }
    }
    time_t newest = 0;
    for (int i = 0; i < paths.count; i++) {
        struct stat status;
        if (stat(paths.all[i], &status) == 0 && status.st_mtime > newest &&
            read_own_level_path(store, paths.all[i], level_path)) {
            newest = status.st_mtime;
        }
    }
    string_list_free(&paths);
    return newest > 0;
}

// Each level has a byte of one empty file, so that no lock is left behind.
pid_t draft_lock(const Store *store, const DraftKey *key, int *descriptor) {
    Path folder;
    Problem ignored;
    find_folder(store, 0, true, &folder);
    file_make_folders(folder.text, &ignored);
    *descriptor =
        open(path_of("%s/lock", folder.text).text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    struct flock lock = {.l_type = F_WRLCK,
                         .l_whence = SEEK_SET,
                         .l_start = (off_t)(hash_of(key) % INT32_MAX),
                         .l_len = 1};
    if (*descriptor < 0 || fcntl(*descriptor, F_SETLK, &lock) == 0 ||
        fcntl(*descriptor, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK) {
        return 0;
    }
    close(*descriptor);
    *descriptor = -1;
    return lock.l_pid;
}
