#include "underheel/base/string_list.h"

#include <stdlib.h>

void string_list_add(StringList *list, Text text) {
    ARRAY_APPEND(list->all, list->count, text_duplicate(text));
}

void string_list_free(StringList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->all[i]);
    }
    free(list->all);
    *list = (StringList){0};
}
