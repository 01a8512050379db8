#include "underheel/server/key_id.h"

#include <string.h>

#include "server/program.h"

static const char FINGERPRINT_LABEL[] = " SHA256:";

bool key_fingerprints(Text public_keys, Buffer *output) {
    const Path keygen = program_find("ssh-keygen");
    const char *const arguments[] = {keygen.text, "-l", "-f", "-", NULL};
    return program_run((Invocation){.arguments = arguments, .input = public_keys}, output);
}

bool key_identify(Text public_key, KeyId *key) {
    Buffer said = {0};
    const bool is_key = key_fingerprints(public_key, &said);
    const char *label = is_key ? strstr(said.bytes, FINGERPRINT_LABEL) : NULL;
    label = label != NULL && strstr(label + 1, FINGERPRINT_LABEL) == NULL ? label : NULL;
    if (label != NULL) {
        text_copy_printable(key->text, sizeof key->text,
                            text_of(label + strlen(FINGERPRINT_LABEL)));
    }
    for (char *odd = strpbrk(key->text, "+/"); odd != NULL; odd = strpbrk(odd, "+/")) {
        *odd = *odd == '+' ? '-' : '_';
    }
    buffer_free(&said);
    return label != NULL;
}

bool key_equals(const KeyId *a, const KeyId *b) {
    return strncmp(a->text, b->text, KEY_ID_SIZE) == 0;
}

Path key_folder(const KeyId *key) {
    return path_of(STORE_GUESTS_FOLDER "/%s", key->text);
}

KeyId key_of_folder(const char *player_folder) {
    KeyId key;
    text_copy_printable(key.text, sizeof key.text, text_of(path_name(player_folder)));
    return key;
}
