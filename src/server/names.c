#include "server/names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "underheel/io/file.h"
#include "underheel/io/folder.h"
#include "underheel/view/canvas_text.h"

enum {
    MOST_COLUMNS = 13, // What the score tables show.
    FIRST_GREEK = 0x370,
    LAST_CYRILLIC = 0x52F,
};

// Release it with free(). NULL if the text is not UTF-8.
static char *normalise(Text text) {
    utf8proc_uint8_t *result = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text.start, (utf8proc_ssize_t)text.length, &result,
                 UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT);
    return (char *)result;
}

static bool is_separator(uint32_t character) {
    return character != 0 && character <= LAST_ASCII &&
           strchr(NAME_SEPARATORS, (int)character) != NULL;
}

static bool check_name(const char *name, Problem *problem) {
    bool has_latin = false;
    bool has_lookalikes = false;
    for (Text rest = text_of(name); rest.length > 0;) {
        const uint32_t character = text_take_character(&rest);
        const utf8proc_category_t kind = utf8proc_category((utf8proc_int32_t)character);
        const bool is_letter = kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_MC;
        if (!is_letter && kind != UTF8PROC_CATEGORY_ND && !is_separator(character) &&
            !text_is_joiner(character)) {
            return problem_set(problem, 0, 0, "Use only letters, digits, spaces and - _ . '");
        }
        has_latin |= is_letter && character <= LAST_ASCII;
        has_lookalikes |= character >= FIRST_GREEK && character <= LAST_CYRILLIC;
    }
    if (text_columns_of(name) > MOST_COLUMNS || strlen(name) >= PLAYER_NAME_SIZE) {
        return problem_set(problem, 0, 0, "That is too long: %d letters fit.", MOST_COLUMNS);
    }
    return !(has_latin && has_lookalikes) ||
           problem_set(problem, 0, 0, "Keep to one alphabet, so that nobody is mistaken.");
}

static Path link_target(const Store *store) {
    return path_of("../%s", store->player_folder);
}

static bool leads_to(const Path *link, const Store *store) {
    Path holder = {0};
    return readlink(link->text, holder.text, sizeof holder.text - 1) > 0 &&
           strcmp(holder.text, link_target(store).text) == 0;
}

static bool reserve(const Store *store, Text skeleton, Problem *problem) {
    const Path folder = path_of("%s/" NAMES_FOLDER, store->root);
    const Path link = path_of("%s/%.*s", folder.text, TEXT_PRINTF(skeleton));
    const Path home = link_target(store);
    if (skeleton.length == 0) {
        return problem_set(problem, 0, 0, "A name needs a letter or a digit.");
    }
    if (!file_make_folders(folder.text, problem)) {
        return false;
    }
    if (symlink(home.text, link.text) == 0) {
        file_sync_name(link.text);
        return true;
    }
    if (errno != EEXIST) {
        return file_problem(problem, link.text, "keep the name");
    }
    // It may be left from this player's own try, which was cut short.
    return leads_to(&link, store) ||
           problem_set(problem, 0, 0, "That name, or one much like it, is taken.");
}

bool name_claim(const Store *store, Text typed, char name[PLAYER_NAME_SIZE], Problem *problem) {
    const Path home = store_path(store, "");
    const Path path = store_path(store, NAME_FILE);
    char *normal = normalise(typed);
    const char *plain = normal != NULL ? normal : "?";
    const Phrase skeleton = name_skeleton(text_of(plain));
    const bool claimed =
        check_name(plain, problem) && reserve(store, text_of(skeleton.text), problem) &&
        file_make_folders(home.text, problem) && file_replace(path.text, text_of(plain), problem);
    free(normal);
    return claimed && name_load(store, name);
}

bool name_relink(const Store *store, const char *name, Problem *problem) {
    const Path folder = path_of("%s/" NAMES_FOLDER, store->root);
    const Path link = path_of("%s/%s", folder.text, name_skeleton(text_of(name)).text);
    const Path draft = path_of("%s/.draft", folder.text);
    unlink(draft.text);
    return file_make_folders(folder.text, problem) &&
           (symlink(link_target(store).text, draft.text) == 0 ||
            file_problem(problem, link.text, "keep the name")) &&
           file_rename(draft.text, link.text, problem);
}

int names_release(const Store *store, const char *kept_name) {
    const Phrase kept = name_skeleton(text_of(kept_name));
    const Path path = path_of("%s/" NAMES_FOLDER, store->root);
    StringList names = folder_list(path.text, "");
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        const Path link = path_of("%s/%s", path.text, names.all[i]);
        if (strcmp(names.all[i], kept.text) != 0 && leads_to(&link, store) &&
            unlink(link.text) == 0) {
            file_sync_name(link.text);
            count++;
        }
    }
    string_list_free(&names);
    return count;
}
