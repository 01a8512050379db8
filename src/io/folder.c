#include "underheel/io/folder.h"
#include "underheel/base/string_list.h"

#include <dirent.h>
#include <string.h>

StringList folder_list(const char *path, const char *prefix) {
    StringList names = {0};
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return names;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] != '.' && strncmp(entry->d_name, prefix, strlen(prefix)) == 0) {
            string_list_add(&names, text_of(entry->d_name));
        }
    }
    closedir(folder);
    return names;
}
