#include "import/tiled/document.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "import/tiled/tree_cost.h"
#include "import/tiled/xml.h"
#include "underheel/base/ascii.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"
#include "underheel/io/path.h"

enum {
    LONGEST_NUMBER_BYTES = 40,
    LONGEST_TEXT_BYTES = 4096,
};

static const double largest_number = 0x1p33;

void documents_free(Documents *documents) {
    json_decref(documents->by_path);
}

bool tiled_is_document(Text text) {
    text = text_trim(text_without_byte_order_mark(text));
    if (text.length < 2) {
        return false;
    }
    const char next = text_trim(text_skip(text, 1)).start[0];
    const bool opens_tag = next == '?' || next == '!' || ascii_is_small(next);
    return (text.start[0] == '<' && opens_tag) || (text.start[0] == '{' && next == '"');
}

// jansson has no limit of its own on memory, and takes up to 80 times the size of the text.
static bool check_json_cost(Text text, size_t *bytes, Problem *problem) {
    int depth = 0;
    bool is_in_string = false;
    for (size_t i = 0; i < text.length && depth <= TREE_MAX_DEPTH; i++) {
        const char byte = text.start[i];
        if (is_in_string) {
            is_in_string = byte != '"';
            i += byte == '\\' ? 1 : 0;
        } else if (byte == '"') {
            is_in_string = true;
            *bytes += TREE_STRING_BYTES;
        } else if (byte == '{' || byte == '[') {
            depth++;
            *bytes += TREE_CONTAINER_BYTES;
        } else if (byte == '}' || byte == ']') {
            depth--;
        } else if (byte == ',' || byte == ':') {
            *bytes += byte == ',' ? TREE_ELEMENT_BYTES : TREE_MEMBER_BYTES;
        }
    }
    return tree_check_cost(depth, *bytes, problem);
}

static json_t *parse_json(Text text, size_t *tree_bytes, Problem *problem) {
    if (!check_json_cost(text, tree_bytes, problem)) {
        return NULL;
    }
    json_error_t error;
    json_t *root = json_loadb(text.start, text.length, 0, &error);
    if (root == NULL) {
        problem_set(problem, error.line, error.column, "this is not sound JSON: %s",
                    error.text[0] != '\0' ? error.text : "out of memory");
    }
    return root;
}

static json_t *parse_and_keep(Documents *documents, const char *path, Text text, Problem *problem) {
    documents->text_bytes += text.length;
    if (documents->text_bytes > TILED_MAX_BYTES) {
        problem_set(problem, 0, 0, "the map and its files are larger than the limit of %d bytes",
                    TILED_MAX_BYTES);
        return NULL;
    }
    text = text_without_byte_order_mark(text);
    if (!tiled_is_document(text)) {
        problem_set(problem, 0, 0, "it is neither XML nor JSON");
        return NULL;
    }
    json_t *root = text_trim(text).start[0] == '<'
                       ? tiled_parse_xml(text_trim(text), &documents->tree_bytes, problem)
                       : parse_json(text, &documents->tree_bytes, problem);
    documents->by_path = documents->by_path != NULL ? documents->by_path : json_object();
    if (root != NULL && json_object_set_new_nocheck(documents->by_path, path, root) != 0) {
        problem_set(problem, 0, 0, "out of memory");
        return NULL;
    }
    return root;
}

json_t *documents_parse(Documents *documents, Text text, Problem *problem) {
    return parse_and_keep(documents, "", text, problem);
}

// Opening a FIFO would wait for a writer, and opening a device may set it going.
static bool read_regular_file(const char *path, Buffer *text, Problem *problem) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return problem_set(problem, 0, 0, "it is not a regular file");
    }
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0) {
        return file_problem(problem, path, "open it");
    }
    const bool is_read = file_read_up_to(descriptor, TILED_MAX_BYTES, text) ||
                         file_problem(problem, path, "read it");
    close(descriptor);
    return is_read;
}

static json_t *load(Documents *documents, const char *path, Problem *problem) {
    json_t *root = json_object_get(documents->by_path, path);
    if (root != NULL) {
        return root;
    }
    if (json_object_size(documents->by_path) > TILED_MAX_FILES) {
        problem_set(problem, 0, 0, "more than the limit of %d files", TILED_MAX_FILES);
        return NULL;
    }
    Buffer text = {0};
    if (read_regular_file(path, &text, problem)) {
        root = parse_and_keep(documents, path, buffer_text(&text), problem);
    }
    buffer_free(&text);
    return root;
}

json_t *documents_load(Documents *documents, const char *named_in, Text name, Problem *problem) {
    if (named_in == NULL) {
        problem_set(problem, 0, 0,
                    "the map needs the file \"%.*s\", but came with no folder; in Tiled, embed its "
                    "tilesets and detach its templates",
                    EXCERPT_PRINTF(name));
        return NULL;
    }
    char *path = path_beside(named_in, name);
    json_t *root = load(documents, path, problem);
    free(path);
    if (root == NULL) {
        char cause[PROBLEM_TEXT_SIZE];
        problem->file[0] = '\0';
        problem_describe(problem, cause);
        problem_set(problem, 0, 0, "the file \"%.*s\": %s", EXCERPT_PRINTF(name), cause);
    }
    return root;
}

Text tiled_text(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    const size_t length = json_string_length(value);
    return (Text){length > 0 ? json_string_value(value) : "",
                  length < LONGEST_TEXT_BYTES ? length : LONGEST_TEXT_BYTES};
}

static double clamped(double number) {
    return fmax(-largest_number, fmin(number, largest_number));
}

static double number_of(const json_t *value, double fallback) {
    if (json_is_boolean(value)) {
        return json_is_true(value) ? 1 : 0;
    }
    return json_is_number(value) ? clamped(json_number_value(value)) : fallback;
}

double tiled_number(const json_t *object, const char *key, double fallback) {
    const Text text = tiled_text(object, key);
    if (text.length == 0 || text.length > LONGEST_NUMBER_BYTES) {
        return number_of(json_object_get(object, key), fallback);
    }
    int64_t whole = 0;
    if (text_to_integer(text, &whole)) {
        return clamped((double)whole);
    }
    json_t *value =
        json_loadb(text.start, text.length, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    const double number = number_of(value, fallback);
    json_decref(value);
    return number;
}

int64_t tiled_integer(const json_t *object, const char *key, int64_t fallback) {
    return (int64_t)tiled_number(object, key, (double)fallback);
}

Text tiled_class(const json_t *object) {
    const Text class = text_trim(tiled_text(object, "class"));
    return class.length > 0 ? class : text_trim(tiled_text(object, "type"));
}

static void add_property(json_t *values, Text name, json_t *value) {
    Phrase key = phrase_of("%.*s", EXCERPT_PRINTF(text_trim(name)));
    for (char *letter = key.text; *letter != '\0'; letter++) {
        *letter = ascii_small(*letter);
    }
    if (json_is_string(value)) {
        json_object_set(values, key.text, value);
    } else if (json_is_number(value) || json_is_boolean(value)) {
        json_object_set_new(values, key.text, json_sprintf("%.10g", number_of(value, 0)));
    }
}

json_t *tiled_properties(json_t *object) {
    static const char kept_as[] = "properties by name";
    if (object == NULL || json_object_get(object, kept_as) != NULL) {
        return json_object_get(object, kept_as);
    }
    json_t *values = json_object();
    json_t *properties = json_object_get(object, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        add_property(values, tiled_text(property, "name"), json_object_get(property, "value"));
    }
    // Before Tiled 1.2 they were an object.
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(properties, name, value) {
        add_property(values, text_of(name), value);
    }
    json_object_set_new(object, kept_as, values);
    return json_object_get(object, kept_as);
}
