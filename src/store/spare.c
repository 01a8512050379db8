#include "underheel/store/spare.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/base/hash.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"
#include "underheel/io/folder.h"

#define SAVE_NAME "save"

enum {
    // For all the spares of a data folder, so that its guests cannot fill other disks too.
    MOST_BYTES = 256 << 20,
    OVERHEAD_BYTES = 8 << 10, // Of a folder, and of a file's last block.
};

// The most lasting first. No variable moves them, since a server and its guests must agree.
static const char *const places[SPARE_PLACE_COUNT] = {"/var/tmp", "/tmp", "/dev/shm"};

// Anyone can make a folder of that name first.
static bool is_private(const Path *folder) {
    struct stat status;
    return lstat(folder->text, &status) == 0 && S_ISDIR(status.st_mode) &&
           status.st_uid == geteuid() && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

// Of the folder that holds a data folder's spares, in any of the places, so that finding them takes
// no listing of /tmp. It is the same however the data folder is spelt, and before that is made.
static Phrase parent_name_of(const char *root) {
    char *resolved = path_resolve(root);
    uint64_t hash = 0;
    for (Text rest = text_of(resolved), name; rest.length > 0;) {
        text_take_part(&rest, '/', &name);
        hash = name.length > 0 ? hash_text(hash, name) : hash;
    }
    free(resolved);
    return phrase_of("underheel-spare-%016" PRIx64, hash);
}

static uint64_t hash_player(const Store *store) {
    return hash_text(0, text_of(store->player_folder));
}

static Path folder_in(const Path *parent, const Store *store, int run_id) {
    return path_of("%s/%016" PRIx64 "-%d", parent->text, hash_player(store), run_id);
}

bool spare_drafts_folder(const Store *store, int place, bool makes_it, Path *folder) {
    *folder = path_of("%s/drafts-%s-%016" PRIx64, places[place], parent_name_of(store->root).text,
                      hash_player(store));
    if (makes_it) {
        mkdir(folder->text, S_IRWXU);
    }
    return is_private(folder);
}

static Path file_of(const Spare *spare) {
    return path_of("%s/spare", spare->folder.text);
}

// An older one is left only where its own disk has stopped taking changes.
Spare spare_find(const Store *store, int run_id) {
    Spare newest = SPARE_NONE;
    time_t newest_time = 0;
    const Phrase parent_name = parent_name_of(store->root);
    for (int i = 0; i < COUNT_OF(places) && run_id != 0; i++) {
        const Path parent = path_of("%s/%s", places[i], parent_name.text);
        if (!is_private(&parent)) {
            continue;
        }
        const Spare spare = {
            .folder = folder_in(&parent, store, run_id), .run_id = run_id, .ownership = {-1}};
        struct stat status;
        if (is_private(&spare.folder) && stat(file_of(&spare).text, &status) == 0 &&
            status.st_mtime >= newest_time) {
            newest = spare;
            newest_time = status.st_mtime;
        }
    }
    return newest;
}

StringList spare_list(const char *root) {
    const Phrase parent_name = parent_name_of(root);
    StringList folders = {0};
    for (int place = 0; place < COUNT_OF(places); place++) {
        const Path parent = path_of("%s/%s", places[place], parent_name.text);
        StringList names = is_private(&parent) ? folder_list(parent.text, "") : (StringList){0};
        for (int i = 0; i < names.count; i++) {
            const Path path = path_of("%s/%s", parent.text, names.all[i]);
            if (is_private(&path)) {
                string_list_add(&folders, text_of(path.text));
            }
        }
        string_list_free(&names);
    }
    return folders;
}

// "ID PLAYER_FOLDER", and then for each part "NAME OFFSET LENGTH" and that many bytes.
void spare_add_heading(Buffer *text, const Store *store, int run_id, Text save) {
    buffer_format(text, "%d %s\n" SAVE_NAME " 0 %zu\n", run_id, store->player_folder, save.length);
    buffer_add(text, save);
}

void spare_add_end(Buffer *text, const char *name, const Journal *journal) {
    buffer_format(text, "%s %" PRId64 " %zu\n", name, journal->written_bytes,
                  journal->pending.length);
    buffer_add(text, buffer_text(&journal->pending));
}

static bool take_number(Text *line, int64_t most, int64_t *number) {
    return text_to_integer(text_take_word(line), number) && *number >= 0 && *number <= most;
}

static bool take_part(Text *rest, SpareContents *contents) {
    Text line;
    text_take_line(rest, &line);
    const Text name = text_take_word(&line);
    FileEnd end = {0};
    int64_t length = 0;
    if (!take_number(&line, INT64_MAX, &end.journal.written_bytes) ||
        !take_number(&line, (int64_t)rest->length, &length) || text_has_any(name, "/")) {
        return false;
    }
    const Text bytes = {rest->start, (size_t)length};
    *rest = text_skip(*rest, bytes.length);
    if (text_is(name, SAVE_NAME)) {
        buffer_add(&contents->save, bytes);
    } else {
        text_copy_printable(end.name, sizeof end.name, name);
        buffer_add(&end.journal.pending, bytes);
        ARRAY_APPEND(contents->ends, contents->end_count, end);
    }
    return true;
}

bool spare_read(const Spare *spare, SpareContents *contents) {
    Buffer text = {0};
    Problem ignored;
    bool is_sound =
        spare_exists(spare) && file_read(file_of(spare).text, MOST_BYTES, &text, &ignored);
    Text rest = buffer_text(&text);
    Text heading = text_of("");
    int64_t run_id = 0;
    is_sound =
        is_sound && text_take_line(&rest, &heading) && take_number(&heading, INT_MAX, &run_id);
    contents->run_id = (int)run_id;
    contents->player_folder = path_of("%.*s", TEXT_PRINTF(text_trim(heading)));
    while (is_sound && rest.length > 0) {
        is_sound = take_part(&rest, contents);
    }
    buffer_free(&text);
    return is_sound;
}

void spare_contents_free(SpareContents *contents) {
    for (int i = 0; i < contents->end_count; i++) {
        buffer_free(&contents->ends[i].journal.pending);
    }
    free(contents->ends);
    buffer_free(&contents->save);
    *contents = (SpareContents){0};
}

// Runs with no number yet each need a name of their own.
static bool make_folder(Spare *spare, const char *place, const Store *store) {
    const Path parent = path_of("%s/%s", place, parent_name_of(store->root).text);
    mkdir(parent.text, S_IRWXU);
    if (!is_private(&parent)) {
        return false;
    }
    spare->folder = path_of("%s%s", folder_in(&parent, store, spare->run_id).text,
                            spare->run_id == 0 ? "-XXXXXX" : "");
    const bool is_made = spare->run_id == 0 ? mkdtemp(spare->folder.text) != NULL
                                            : mkdir(spare->folder.text, S_IRWXU) == 0;
    if (is_made) {
        file_sync_name(spare->folder.text);
        file_sync_name(parent.text);
    }
    // Until it held this folder, the parent could have gone with its last spare.
    return is_private(&parent) && is_private(&spare->folder);
}

static bool write_file(const Spare *spare, Text text) {
    Problem ignored;
    return file_replace(file_of(spare).text, text, &ignored);
}

static bool is_within_limit(const Spare *replaced, const Store *store, Text text) {
    StringList folders = spare_list(store->root);
    int64_t total_bytes = (int64_t)text.length;
    for (int i = 0; i < folders.count; i++) {
        const Spare other = {.folder = path_of("%s", folders.all[i])};
        struct stat status;
        if (strcmp(other.folder.text, replaced->folder.text) != 0 &&
            stat(file_of(&other).text, &status) == 0) {
            total_bytes += status.st_size + OVERHEAD_BYTES;
        }
    }
    string_list_free(&folders);
    return total_bytes <= MOST_BYTES;
}

bool spare_write(Spare *spare, const Store *store, int run_id, Text text) {
    if (!is_within_limit(spare, store, text)) {
        return false;
    }
    if (spare_exists(spare) && spare->run_id == run_id && write_file(spare, text)) {
        return true;
    }
    for (int i = 0; i < COUNT_OF(places); i++) {
        Spare next = {.run_id = run_id, .ownership = {-1}};
        if (!make_folder(&next, places[i], store) ||
            strcmp(next.folder.text, spare->folder.text) == 0 ||
            !ownership_take_if_free(&next.ownership, &next.folder)) {
            continue;
        }
        if (write_file(&next, text)) {
            spare_remove(spare);
            *spare = next;
            return true;
        }
        spare_remove(&next);
    }
    return false;
}

void spare_remove(Spare *spare) {
    if (spare_exists(spare)) {
        Problem ignored;
        file_remove_folder(spare->folder.text, &ignored);
        rmdir(path_folder(spare->folder.text).text); // Unless it holds others.
    }
    ownership_release(&spare->ownership);
    *spare = SPARE_NONE;
}
