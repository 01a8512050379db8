// A name is held by a link in names/, called by what is left of the name once all that is easily
// overlooked has gone, and leading to its player's folder.
#include "server/names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "underheel/io/file.h"
#include "underheel/view/canvas_text.h"

enum {
    MOST_COLUMNS = 13, // What the score tables show.
    FIRST_GREEK = 0x370,
    LAST_CYRILLIC = 0x52F,
};

static const char SEPARATORS[] = " -_.'";
static const char NAME_FILE[] = "name";

// Release it with free(). NULL if the text is not UTF-8.
static char *normalise(Text text, utf8proc_option_t more) {
    utf8proc_uint8_t *result = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text.start, (utf8proc_ssize_t)text.length, &result,
                 UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | more);
    return (char *)result;
}

static bool is_separator(uint32_t character) {
    return character != 0 && character <= LAST_ASCII && strchr(SEPARATORS, (int)character) != NULL;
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

static void add_skeleton(Buffer *skeleton, const char *name) {
    char *folded =
        normalise(text_of(name), UTF8PROC_IGNORE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    for (Text rest = text_of(folded != NULL ? folded : ""); rest.length > 0;) {
        const uint32_t character = text_take_character(&rest);
        if (!is_separator(character)) {
            buffer_add_character(skeleton, character);
        }
    }
    free(folded);
}

static bool reserve(const Store *store, Text skeleton, Problem *problem) {
    const Path folder = path_of("%s/names", store->root);
    const Path link = path_of("%s/%.*s", folder.text, TEXT_PRINTF(skeleton));
    const Path home = path_of("../%s", store->player_folder);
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
    Path holder = {0};
    return (readlink(link.text, holder.text, sizeof holder.text - 1) > 0 &&
            strcmp(holder.text, home.text) == 0) ||
           problem_set(problem, 0, 0, "That name, or one much like it, is taken.");
}

bool name_claim(const Store *store, Text typed, char name[PLAYER_NAME_SIZE], Problem *problem) {
    const Path home = store_path(store, "");
    const Path path = store_path(store, NAME_FILE);
    char *normal = normalise(typed, 0);
    const char *plain = normal != NULL ? normal : "?";
    Buffer skeleton = {0};
    add_skeleton(&skeleton, plain);
    const bool claimed =
        check_name(plain, problem) && reserve(store, buffer_text(&skeleton), problem) &&
        file_make_folders(home.text, problem) && file_replace(path.text, text_of(plain), problem);
    buffer_free(&skeleton);
    free(normal);
    return claimed && name_load(store, name);
}

bool name_load(const Store *store, char name[PLAYER_NAME_SIZE]) {
    const Path path = store_path(store, NAME_FILE);
    Buffer text = {0};
    Problem ignored;
    file_read(path.text, PATH_MAX, &text, &ignored);
    text_copy_printable(name, PLAYER_NAME_SIZE, text_trim(buffer_text(&text)));
    buffer_free(&text);
    return name[0] != '\0';
}
