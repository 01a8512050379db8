#include "underheel/server/admission.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "server/sshd.h"
#include "underheel/base/hash.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"
#include "underheel/server/connections.h"

enum { MOST_BYTES = 64 << 20 };

void admission_add_line(Buffer *authorized_keys, Text entry) {
    buffer_format(authorized_keys, "environment=\"" ADMISSION_VARIABLE "=%016" PRIx64 "\"%.*s\n",
                  hash_text(0, entry), TEXT_PRINTF(entry));
}

static bool is_listed(const Admission *admission, Text authorized_keys) {
    const Phrase setting = phrase_of(ADMISSION_VARIABLE "=%s\"", admission->id);
    return authorized_keys.length > 0 && memmem(authorized_keys.start, authorized_keys.length,
                                                setting.text, strlen(setting.text)) != NULL;
}

bool admission_check(const Admission *admission, const char *root, Problem *problem) {
    if (admission->id[0] == '\0') {
        return true;
    }
    const Path path = path_of("%s/" SSHD_FOLDER "/" SSHD_KEYS_FILE, root);
    Buffer keys = {0};
    const bool holds = file_read(path.text, MOST_BYTES, &keys, problem) &&
                       is_listed(admission, buffer_text(&keys));
    buffer_free(&keys);
    return holds || problem_set(problem, 0, 0, ADMISSION_REVOKED_MESSAGE);
}

void admission_revoke_others(const char *root, Text authorized_keys) {
    const Connections connections = connections_list(root);
    for (int i = 0; i < connections.count; i++) {
        const Connection *connection = &connections.all[i];
        if (connection->admission.id[0] != '\0' &&
            !is_listed(&connection->admission, authorized_keys)) {
            kill(connection->process, ADMISSION_REVOKED_SIGNAL);
        }
    }
    free(connections.all);
}
