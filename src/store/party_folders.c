#include "underheel/store/party_folders.h"

#include <inttypes.h>
#include <unistd.h>

#include "underheel/io/file.h"

Path party_folder(const char *root, uint64_t party_id) {
    return path_of("%s/" PARTIES_FOLDER "/%016" PRIx64, root, party_id);
}

Path party_log_path(const char *root, uint64_t party_id) {
    const Path folder = party_folder(root, party_id);
    return path_of("%s/log", folder.text);
}

static Path over_path(const char *root, uint64_t party_id) {
    const Path folder = party_folder(root, party_id);
    return path_of("%s/over", folder.text);
}

bool party_is_over(const char *root, uint64_t party_id) {
    const Path folder = party_folder(root, party_id);
    const Path over = over_path(root, party_id);
    return access(over.text, F_OK) == 0 || access(folder.text, F_OK) != 0;
}

void party_mark_over(const char *root, uint64_t party_id) {
    const Path over = over_path(root, party_id);
    Problem ignored; // The last member to leave removes the folder, which says the same.
    file_write(over.text, text_of(""), &ignored);
}
