#include "server/admin_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/bans.h"
#include "underheel/base/json_writer.h"
#include "underheel/player/columns.h"
#include "underheel/server/connections.h"
#include "underheel/store/player_names.h"
#include "underheel/store/runs.h"
#include "underheel/view/canvas_text.h"

typedef struct {
    char name[PLAYER_NAME_SIZE];
    PlayerFolder folder;
    const char *state;
    bool is_banned;
    int run_count;
} Entry;

static const char *state_of(const Connections *connections, const KeyId *key) {
    const char *state = "away";
    for (int i = 0; i < connections->count; i++) {
        const Connection *connection = &connections->all[i];
        if (key_equals(&connection->key, key)) {
            if (connection->is_playing) {
                return "playing";
            }
            state = "connected";
        }
    }
    return state;
}

static Entry entry_of(const char *root, const PlayerFolder *folder,
                      const Connections *connections) {
    const Store store = {.root = root, .player_folder = folder->path};
    const KeyId key = key_of_folder(folder->path);
    const RunIds ids = runs_list(&store);
    Entry entry = {.folder = *folder,
                   .state = state_of(connections, &key),
                   .is_banned = ban_holds(root, &key),
                   .run_count = ids.count};
    name_load(&store, entry.name);
    free(ids.all);
    return entry;
}

static Entry *list_entries(const char *root, int *count) {
    const PlayerFolders folders = player_folders_list(root);
    const Connections connections = connections_list(root);
    const Bans bans = bans_list(root);
    Entry *entries = NULL;
    // The first folder is the root's own.
    for (int i = 1; i < folders.count; i++) {
        ARRAY_APPEND(entries, *count, entry_of(root, &folders.all[i], &connections));
    }
    for (int i = 0; i < bans.count; i++) {
        const Path path = key_folder(&bans.all[i].key);
        Entry entry = {
            .folder = player_folder_read(root, path.text), .state = "gone", .is_banned = true};
        memcpy(entry.name, bans.all[i].name, sizeof entry.name);
        if (!player_folder_exists(root, &entry.folder)) {
            ARRAY_APPEND(entries, *count, entry);
        }
    }
    free(folders.all);
    free(connections.all);
    free(bans.all);
    return entries;
}

static int compare_by_name(const void *a, const void *b) {
    return strcasecmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static void add_json(Buffer *text, const Entry *entry) {
    JsonWriter json = {.output = text};
    json_begin_object(&json, NULL);
    json_write_string(&json, "name", entry->name[0] != '\0' ? entry->name : NULL);
    json_write_string(&json, "key", player_fingerprint(&entry->folder).text);
    json_write_string(&json, "state", entry->state);
    json_write_bool(&json, "banned", entry->is_banned);
    json_write_integer(&json, "runs", entry->run_count);
    json_end_object(&json);
    json_end_line(&json);
}

static void add_row(Buffer *text, const Entry *entry) {
    buffer_add_string(
        text, text_fitted(entry->name[0] != '\0' ? entry->name : "[no name]", NAME_COLUMNS).text);
    buffer_format(text, "%-9s%5d %s\n", entry->is_banned ? "banned" : entry->state,
                  entry->run_count, player_fingerprint(&entry->folder).text);
}

bool admin_list(const AdminRequest *request, Problem *problem) {
    (void)problem;
    int count = 0;
    Entry *entries = list_entries(request->store.root, &count);
    if (count > 0) {
        qsort(entries, (size_t)count, sizeof *entries, compare_by_name);
    }
    Buffer text = {0};
    const char *heading = count > 0 ? "Name          State     Runs Key\n" : "No players yet.\n";
    buffer_add_string(&text, request->as_json ? "" : heading);
    for (int i = 0; i < count; i++) {
        (request->as_json ? add_json : add_row)(&text, &entries[i]);
    }
    (void)fputs(text.bytes, stdout);
    buffer_free(&text);
    free(entries);
    return true;
}
