#include "server/bans.h"

#include <string.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/folder.h"

static Path ban_path(const char *root, const char *key) {
    return path_of("%s/bans/%s", root, key);
}

bool ban_holds(const char *root, const KeyId *key) {
    return access(ban_path(root, key->text).text, F_OK) == 0;
}

bool ban_add(const char *root, const KeyId *key, const char *name, Problem *problem) {
    return file_make_folders(ban_path(root, "").text, problem) &&
           file_replace(ban_path(root, key->text).text, text_of(name), problem);
}

bool ban_lift(const char *root, const KeyId *key, Problem *problem) {
    const Path path = ban_path(root, key->text);
    if (unlink(path.text) != 0) {
        return file_problem(problem, path.text, "delete it");
    }
    file_sync_name(path.text);
    return true;
}

Bans bans_list(const char *root) {
    Bans bans = {0};
    StringList keys = folder_list(ban_path(root, "").text, "");
    Buffer name = {0};
    Problem ignored;
    for (int i = 0; i < keys.count; i++) {
        if (strchr(keys.all[i], '.') == NULL &&
            file_read(ban_path(root, keys.all[i]).text, PATH_MAX, &name, &ignored)) {
            Ban ban;
            text_copy_printable(ban.key.text, sizeof ban.key.text, text_of(keys.all[i]));
            text_copy_printable(ban.name, sizeof ban.name, buffer_text(&name));
            ARRAY_APPEND(bans.all, bans.count, ban);
        }
    }
    buffer_free(&name);
    string_list_free(&keys);
    return bans;
}
