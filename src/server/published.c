#include "server/published.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

#include "server/bans.h"
#include "underheel/base/json_writer.h"
#include "underheel/io/file.h"
#include "underheel/level/level_text.h"
#include "underheel/store/json_parse.h"
#include "underheel/store/player_names.h"

enum {
    MOST_SUMMARY_BYTES = 4096,
    MOST_SUMMARY_VALUES = 32,
    MOST_FILE_BYTES = MOST_SUMMARY_BYTES + LEVEL_MAX_FILE_BYTES,
};

// A combining mark goes with what it follows.
static bool is_kept_in_slug(uint32_t character, bool follows_kept) {
    const utf8proc_category_t kind = utf8proc_category((utf8proc_int32_t)character);
    const bool is_mark = kind >= UTF8PROC_CATEGORY_MN && kind <= UTF8PROC_CATEGORY_ME;
    return is_mark ? follows_kept : kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_NO;
}

Slug slug_of(Text name) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name.start, (utf8proc_ssize_t)name.length, &folded,
                 UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE |
                     UTF8PROC_CASEFOLD);
    Buffer words = {0};
    bool has_gap = true;
    for (Text rest = text_of(folded != NULL ? (const char *)folded : ""); rest.length > 0;) {
        const uint32_t character = text_take_character(&rest);
        const bool is_kept = is_kept_in_slug(character, !has_gap);
        if (is_kept && words.length + 1 + LONGEST_CHARACTER_BYTES < sizeof(Slug)) {
            buffer_add_string(&words, has_gap && words.length > 0 ? "-" : "");
            buffer_add_character(&words, character);
        }
        has_gap = !is_kept;
    }
    Slug slug;
    text_copy_printable(slug.text, sizeof slug.text, buffer_text(&words));
    buffer_free(&words);
    free(folded);
    return slug;
}

Publication publication_of(const char *owner, Text name) {
    Publication publication = {.slug = slug_of(name)};
    text_copy_printable(publication.owner, sizeof publication.owner, text_of(owner));
    return publication;
}

Path published_folder(const char *root, const char *owner) {
    return path_of("%s/%s/published", root, owner);
}

static Path path_in(const char *root, const Publication *publication) {
    return path_of("%s/%s", published_folder(root, publication->owner).text,
                   publication->slug.text);
}

static void add_folder(const char *root, const char *owner, Publications *list) {
    DIR *folder = opendir(published_folder(root, owner).text);
    if (folder == NULL) {
        return;
    }
    Publication each = publication_of(owner, text_of(""));
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        struct stat status;
        if (entry->d_name[0] != '.' && fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
            S_ISREG(status.st_mode)) {
            text_copy_printable(each.slug.text, sizeof each.slug.text, text_of(entry->d_name));
            each.published_at = status.st_mtim;
            ARRAY_APPEND(list->all, list->count, each);
        }
    }
    closedir(folder);
}

static int compare_by_name(const void *first, const void *second) {
    const Publication *a = first;
    const Publication *b = second;
    const int order = strverscmp(a->slug.text, b->slug.text);
    return order != 0 ? order : strcmp(a->owner, b->owner);
}

static int compare_newest_first(const void *first, const void *second) {
    const struct timespec a = ((const Publication *)first)->published_at;
    const struct timespec b = ((const Publication *)second)->published_at;
    if (a.tv_sec != b.tv_sec) {
        return a.tv_sec > b.tv_sec ? -1 : 1;
    }
    return a.tv_nsec != b.tv_nsec ? (int)(b.tv_nsec - a.tv_nsec) : compare_by_name(first, second);
}

static void sort_from(Publications *list, int first, int (*compare)(const void *, const void *)) {
    if (list->count > first) {
        qsort(list->all + first, (size_t)(list->count - first), sizeof *list->all, compare);
    }
}

void published_list_host(const char *root, Publications *list) {
    const int first = list->count;
    add_folder(root, PUBLISHED_HOST_FOLDER, list);
    sort_from(list, first, compare_by_name);
}

void published_list_player(const Store *player, Publications *list) {
    const int first = list->count;
    add_folder(player->root, player->player_folder, list);
    sort_from(list, first, compare_newest_first);
}

static bool is_banned(const char *root, const char *owner) {
    const KeyId key = key_of_folder(owner);
    return ban_holds(root, &key);
}

void published_list_players(const char *root, bool with_banned, Publications *list) {
    const int first = list->count;
    const PlayerFolders players = player_folders_list(root);
    // The first folder is the root's own.
    for (int i = 1; i < players.count; i++) {
        if (with_banned || !is_banned(root, players.all[i].path)) {
            add_folder(root, players.all[i].path, list);
        }
    }
    free(players.all);
    sort_from(list, first, compare_newest_first);
}

bool publication_is_hosts(const Publication *publication) {
    return strcmp(publication->owner, PUBLISHED_HOST_FOLDER) == 0;
}

bool publication_is_hidden(const char *root, const Publication *publication) {
    return !publication_is_hosts(publication) && is_banned(root, publication->owner);
}

int64_t publication_bytes(const char *root, const Publication *publication) {
    struct stat status;
    return stat(path_in(root, publication).text, &status) == 0 && S_ISREG(status.st_mode)
               ? status.st_size
               : 0;
}

static bool look_in(const Store *viewer, const char *owner, const char *name, Publication *found) {
    *found = publication_of(owner, text_of(name));
    return publication_bytes(viewer->root, found) > 0 &&
           !(store_is_guests(viewer) && publication_is_hidden(viewer->root, found));
}

bool published_find(const Store *viewer, const char *reference, Publication *found,
                    Problem *problem) {
    const char *slash = strchr(reference, '/');
    PlayerFolder owner;
    const bool is_found =
        slash == NULL
            ? look_in(viewer, PUBLISHED_HOST_FOLDER, reference, found) ||
                  look_in(viewer, viewer->player_folder, reference, found)
            : name_or_key_find_player(viewer->root, (Text){reference, (size_t)(slash - reference)},
                                      &owner, problem) &&
                  look_in(viewer, owner.path, slash + 1, found);
    return is_found || problem_set(problem, 0, 0, "nothing is published as '%.*s'; '%s' lists all",
                                   EXCERPT_PRINTF(text_of(reference)),
                                   store_is_guests(viewer) ? "levels" : "admin levels");
}

static bool load_author(const char *root, const Publication *publication,
                        char author[PLAYER_NAME_SIZE]) {
    return name_load(&(Store){.root = root, .player_folder = publication->owner}, author);
}

Phrase publication_reference(const char *root, const Publication *publication) {
    char author[PLAYER_NAME_SIZE];
    if (publication_is_hosts(publication)) {
        return phrase_copy(publication->slug.text);
    }
    const Phrase owner = load_author(root, publication, author)
                             ? name_skeleton(text_of(author))
                             : phrase_copy(basename(publication->owner));
    return phrase_of("%s/%s", owner.text, publication->slug.text);
}

void publication_encode(const Pack *pack, Buffer *contents) {
    const LevelRow row = level_row_of(pack);
    Buffer medals = {0};
    if (medals_exist(&row.medals)) {
        medals_write(&row.medals, &medals);
    }
    JsonWriter json = {.output = contents};
    json_begin_object(&json, NULL);
    json_write_string(&json, "name", row.name);
    json_write_string(&json, "author", row.author);
    json_write_string(&json, "hint", row.about.text);
    json_write_integer(&json, "levels", row.level_count);
    json_write_string(&json, "view", view_name(row.view));
    json_write_text(&json, "medals", buffer_text(&medals));
    json_write_string(&json, "fingerprint", phrase_of("%016" PRIx64, row.fingerprint).text);
    json_end_object(&json);
    json_end_line(&json);
    buffer_free(&medals);
    pack_write(pack, contents);
}

static Text member_text(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text_of(text != NULL ? text : "");
}

static bool decode_summary(Text line, LevelRow *row, Problem *problem) {
    json_t *json = json_parse(line, MOST_SUMMARY_VALUES, problem);
    const json_int_t count = json_integer_value(json_object_get(json, "levels"));
    text_copy_printable(row->name, sizeof row->name, member_text(json, "name"));
    text_copy_printable(row->author, sizeof row->author, member_text(json, "author"));
    text_copy_printable(row->about.text, sizeof row->about.text, member_text(json, "hint"));
    row->fingerprint = strtoull(member_text(json, "fingerprint").start, NULL, HEXADECIMAL);
    if (!medals_parse(member_text(json, "medals"), &row->medals)) {
        row->medals = (Medals){0};
    }
    const bool is_good =
        count > 0 && count <= PACK_MAX_LEVELS && view_named(member_text(json, "view"), &row->view);
    row->level_count = is_good ? (int)count : 0;
    json_decref(json);
    return is_good || problem_set(problem, 0, 0, "its file on the server is damaged");
}

// Leaves in `rest` what it has read of the levels' text.
static bool read_start(const char *root, const Publication *publication, size_t most_bytes,
                       Buffer *contents, Text *rest, LevelRow *row, Problem *problem) {
    const int file = open(path_in(root, publication).text, O_RDONLY | O_CLOEXEC);
    const bool is_read = file >= 0 && file_read_up_to(file, most_bytes, contents);
    const int error = errno;
    if (file >= 0) {
        close(file);
    }
    if (!is_read) {
        return error == ENOENT ? problem_set(problem, 0, 0, "it is no longer published")
                               : problem_set(problem, 0, 0, "cannot read it: %s", strerror(error));
    }
    Text line = text_of("");
    *rest = buffer_text(contents);
    text_take_line(rest, &line);
    const bool is_good = decode_summary(line, row, problem);
    if (!publication_is_hosts(publication)) {
        load_author(root, publication, row->author);
    }
    return is_good;
}

bool publication_describe(const char *root, const Publication *publication, LevelRow *row,
                          Problem *problem) {
    Buffer contents = {0};
    Text rest = {0};
    *row = (LevelRow){0};
    const bool is_read =
        read_start(root, publication, MOST_SUMMARY_BYTES, &contents, &rest, row, problem);
    buffer_free(&contents);
    if (!is_read) {
        memcpy(row->name, publication->slug.text, sizeof row->name);
    }
    return is_read;
}

Pack *publication_load(const char *root, const Publication *publication, Problem *problem) {
    Buffer contents = {0};
    Text rest = {0};
    LevelRow row = {0};
    Pack *pack = read_start(root, publication, MOST_FILE_BYTES, &contents, &rest, &row, problem)
                     ? pack_parse(rest, problem)
                     : NULL;
    buffer_free(&contents);
    if (pack != NULL) {
        pack_set_name(pack, text_of(row.name));
    }
    if (pack != NULL && !publication_is_hosts(publication)) {
        pack_set_author(pack, text_of(row.author));
    }
    return pack;
}

// With one name for the draft, a writer that is killed leaves at most one behind.
bool publication_write(const char *root, const Publication *publication, Text contents,
                       Problem *problem) {
    const Path folder = published_folder(root, publication->owner);
    const Path draft = path_of("%s/.draft", folder.text);
    const bool is_written = file_make_folders(folder.text, problem) &&
                            file_write(draft.text, contents, problem) &&
                            file_rename(draft.text, path_in(root, publication).text, problem);
    unlink(draft.text);
    return is_written;
}

bool publication_remove(const char *root, const Publication *publication, Problem *problem) {
    const Path path = path_in(root, publication);
    if (unlink(path.text) != 0) {
        return errno == ENOENT ? problem_set(problem, 0, 0, "it is no longer published")
                               : file_problem(problem, "", "remove it");
    }
    file_sync_name(path.text);
    return true;
}
