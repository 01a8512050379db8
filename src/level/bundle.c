#include "underheel/level/bundle.h"

#include <string.h>

BundledFolder bundle_folder(const char *folder) {
    BundledFolder found = {.files = bundled_files};
    for (int i = bundled_file_count - 1; i >= 0; i--) {
        if (strcmp(bundled_files[i].folder, folder) == 0) {
            found = (BundledFolder){.files = &bundled_files[i], .count = found.count + 1};
        }
    }
    return found;
}

const BundledFile *bundle_find(const char *folder, Text name) {
    const BundledFolder found = bundle_folder(folder);
    for (int i = 0; i < found.count; i++) {
        if (text_is_name(name, found.files[i].name)) {
            return &found.files[i];
        }
    }
    return NULL;
}
