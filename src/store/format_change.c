// Adding, moving and dropping the members of a JSON object by their paths.
#include <string.h>

#include "underheel/base/ascii.h"
#include "underheel/base/text.h"
#include "underheel/store/upgrade.h"

#define EACH_ELEMENT ".*."

static json_t *child_of(const json_t *parent, Text name) {
    int64_t index = 0;
    return text_to_integer(name, &index) ? json_array_get(parent, (size_t)index)
                                         : json_object_getn(parent, name.start, name.length);
}

static json_t *find(json_t *json, Text path) {
    for (Text name; path.length > 0; json = child_of(json, name)) {
        text_take_part(&path, '.', &name);
    }
    return json;
}

// Takes the reference to `child`. In a list it goes in before the element at that index.
static void add_child(json_t *parent, Text name, json_t *child) {
    int64_t index = 0;
    if (text_to_integer(name, &index)) {
        json_array_insert_new(parent, (size_t)index, child);
    } else {
        json_object_setn_new(parent, name.start, name.length, child);
    }
}

static json_t *container_for(Text path) {
    return ascii_is_digit(path.start[0]) ? json_array() : json_object();
}

// Takes the reference to `value`, and makes the objects and lists on the way to it.
static void put(json_t *json, Text path, json_t *value) {
    Text name;
    while (text_take_part(&path, '.', &name)) {
        if (child_of(json, name) == NULL) {
            add_child(json, name, container_for(path));
        }
        json = child_of(json, name);
    }
    add_child(json, name, value);
}

static void drop(json_t *json, Text path) {
    Text name;
    while (text_take_part(&path, '.', &name)) {
        json = child_of(json, name);
    }
    json_object_deln(json, name.start, name.length);
}

static void change_member(const FormatChange *change, json_t *object) {
    json_t *value = change->from != NULL ? json_deep_copy(find(object, text_of(change->from)))
                                         : json_loads(change->value, JSON_DECODE_ANY, NULL);
    if (change->from != NULL && !change->copies) {
        drop(object, text_of(change->from));
    }
    if (change->to != NULL && value != NULL) {
        put(object, text_of(change->to), json_incref(value));
    }
    json_decref(value);
}

// NOLINTNEXTLINE(misc-no-recursion): once for each `*` in the path.
static void change_members(FormatChange change, json_t *object) {
    const char *path = change.from != NULL ? change.from : change.to;
    const char *star = strstr(path, EACH_ELEMENT);
    if (star == NULL) {
        change_member(&change, object);
        return;
    }
    const Text list_path = {path, (size_t)(star - path)};
    const json_t *list = find(object, list_path);
    const size_t prefix_length = list_path.length + strlen(EACH_ELEMENT);
    change.from = change.from != NULL ? change.from + prefix_length : NULL;
    change.to = change.to != NULL ? change.to + prefix_length : NULL;
    for (size_t i = 0; i < json_array_size(list); i++) {
        change_members(change, json_array_get(list, i));
    }
}

void upgrade_apply(const FormatChange *changes, json_t *object) {
    for (const FormatChange *change = changes;; change++) {
        if (change->convert != NULL) {
            change->convert(object);
        } else if (change->from != NULL || change->to != NULL) {
            change_members(*change, object);
        } else {
            return;
        }
    }
}
