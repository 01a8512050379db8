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

// The same however the data folder is spelt, and whether or not it has been made yet.
static Phrase prefix_of(const char *root) {
    char *resolved = path_resolve(root);
    uint64_t hash = 0;
    for (Text rest = text_of(resolved), name; rest.length > 0;) {
        text_take_part(&rest, '/', &name);
        hash = name.length > 0 ? hash_text(hash, name) : hash;
    }
    free(resolved);
    return phrase_of("underheel-spare-%016" PRIx64 "-", hash);
}

// Of its folder, in any of the places.
static Phrase name_of(const Store *store, int run_id) {
    return phrase_of("%s%016" PRIx64 "-%d", prefix_of(store->root).text,
                     hash_text(0, text_of(store->player_folder)), run_id);
}

bool spare_drafts_folder(const Store *store, int place, bool makes_it, Path *folder) {
    *folder = path_of("%s/drafts-%s%016" PRIx64, places[place], prefix_of(store->root).text,
                      hash_text(0, text_of(store->player_folder)));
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
    const Phrase name = name_of(store, run_id);
    for (int i = 0; i < COUNT_OF(places) && run_id != 0; i++) {
        const Spare spare = {
            .folder = path_of("%s/%s", places[i], name.text), .run_id = run_id, .ownership = {-1}};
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
    const Phrase prefix = prefix_of(root);
    StringList folders = {0};
    for (int place = 0; place < COUNT_OF(places); place++) {
        StringList names = folder_list(places[place], prefix.text);
        for (int i = 0; i < names.count; i++) {
            const Path path = path_of("%s/%s", places[place], names.all[i]);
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
    spare->folder = path_of("%s/%s%s", place, name_of(store, spare->run_id).text,
                            spare->run_id == 0 ? "-XXXXXX" : "");
    const bool is_made = spare->run_id == 0 ? mkdtemp(spare->folder.text) != NULL
                                            : mkdir(spare->folder.text, S_IRWXU) == 0;
    if (is_made) {
        file_sync_name(spare->folder.text);
    }
    return is_private(&spare->folder);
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
    }
    ownership_release(&spare->ownership);
    *spare = SPARE_NONE;
}
