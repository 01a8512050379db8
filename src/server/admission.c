#include "underheel/server/admission.h"

#include <inttypes.h>
#include <string.h>

#include "server/sshd.h"
#include "underheel/base/hash.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"

enum { MOST_BYTES = 64 << 20 };

void admission_add_line(Buffer *authorized_keys, Text entry) {
    buffer_format(authorized_keys, "environment=\"" ADMISSION_VARIABLE "=%016" PRIx64 "\"%.*s\n",
                  hash_text(0, entry), TEXT_PRINTF(entry));
}

bool admission_is_listed(const Admission *admission, Text authorized_keys) {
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
                       admission_is_listed(admission, buffer_text(&keys));
    buffer_free(&keys);
    return holds || problem_set(problem, 0, 0, "%s", dismissal_message(DISMISSAL_REVOKED));
}
