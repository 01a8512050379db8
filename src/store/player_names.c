#include "underheel/store/player_names.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "underheel/io/file.h"

enum { KEY_LENGTH = 43 };

#define LINK_PREFIX "../"
static const char KEY_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

bool name_load(const Store *store, char name[PLAYER_NAME_SIZE]) {
    const Path path = store_path(store, NAME_FILE);
    Buffer text = {0};
    Problem ignored;
    file_read(path.text, PATH_MAX, &text, &ignored);
    text_copy_printable(name, PLAYER_NAME_SIZE, text_trim(buffer_text(&text)));
    buffer_free(&text);
    return name[0] != '\0';
}

Phrase name_skeleton(Text name) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name.start, (utf8proc_ssize_t)name.length, &folded,
                 UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE |
                     UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    size_t kept = 0;
    for (size_t i = 0; folded != NULL && folded[i] != '\0'; i++) {
        if (strchr(NAME_SEPARATORS, folded[i]) == NULL) {
            folded[kept++] = folded[i];
        }
    }
    const Phrase skeleton = phrase_of("%.*s", (int)kept, kept > 0 ? (const char *)folded : "");
    free(folded);
    return skeleton;
}

bool name_find_player(const char *root, Text name, PlayerFolder *player, Problem *problem) {
    static const char start[] = LINK_PREFIX STORE_GUESTS_FOLDER "/";
    const Phrase skeleton = name_skeleton(name);
    const Path link = path_of("%s/" NAMES_FOLDER "/%s", root, skeleton.text);
    char target[PLAYER_FOLDER_SIZE] = "";
    const bool is_link =
        strchr(skeleton.text, '/') == NULL && readlink(link.text, target, sizeof target - 1) > 0;
    const char *key = target + strlen(start);
    if (!is_link || strncmp(target, start, strlen(start)) != 0 || key[0] == '\0' ||
        key[strspn(key, KEY_CHARACTERS)] != '\0') {
        return problem_set(problem, 0, 0,
                           "no player is called '%.*s'; 'scores --players' lists them",
                           EXCERPT_PRINTF(name));
    }
    *player = player_folder_read(root, target + strlen(LINK_PREFIX));
    return true;
}

static void replace_bytes(char *text, const char *from, const char *to) {
    for (char *at = strpbrk(text, from); at != NULL; at = strpbrk(at + 1, from)) {
        *at = to[strchr(from, *at) - from];
    }
}

bool name_or_key_find_player(const char *root, Text word, PlayerFolder *player, Problem *problem) {
    Phrase typed = phrase_of("%.*s", TEXT_PRINTF(word));
    const bool has_prefix = strncmp(typed.text, KEY_PREFIX, strlen(KEY_PREFIX)) == 0;
    char *key = typed.text + (has_prefix ? strlen(KEY_PREFIX) : 0);
    replace_bytes(key, "+/", "-_");
    if (strlen(key) == KEY_LENGTH && strspn(key, KEY_CHARACTERS) == KEY_LENGTH) {
        *player = player_folder_read(root, path_of(STORE_GUESTS_FOLDER "/%s", key).text);
        return true;
    }
    return has_prefix
               ? problem_set(problem, 0, 0,
                             "a key's fingerprint has %d characters after " KEY_PREFIX, KEY_LENGTH)
               : name_find_player(root, word, player, problem);
}

Phrase player_fingerprint(const PlayerFolder *player) {
    Phrase fingerprint = phrase_of(KEY_PREFIX "%s", path_name(player->path));
    replace_bytes(fingerprint.text, "-_", "+/");
    return fingerprint;
}
