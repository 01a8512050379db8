#include "underheel/server/login.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "underheel/base/array.h"
#include "underheel/io/file.h"

enum { MOST_AUTHENTICATION_BYTES = 64 * 1024, VALUE_SIZE = 64 };

static const char PROGRAM_NAME[] = "underheel";
static const char NAME_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-_.@";

// The file has a line for each way in which the client proved itself.
static bool read_key(Login *login, Problem *problem) {
    const char *path = getenv("SSH_USER_AUTH");
    if (path == NULL) {
        return problem_set(problem, 0, 0,
                           "guest is for an sshd with 'ExposeAuthInfo yes' to run as its "
                           "ForceCommand; to host the game, use: underheel serve");
    }
    Buffer proofs = {0};
    bool has_key = false;
    file_read(path, MOST_AUTHENTICATION_BYTES, &proofs, problem);
    Text rest = buffer_text(&proofs);
    for (Text line; !has_key && text_take_line(&rest, &line);) {
        has_key = text_is(text_take_word(&line), "publickey") &&
                  key_identify(text_trim(line), &login->key);
        buffer_add(&login->public_key, has_key ? line : text_of(""));
    }
    struct stat status;
    if (stat(path, &status) == 0) {
        login->authenticated_at = status.st_mtim;
    }
    buffer_free(&proofs);
    return has_key || problem_set(problem, 0, 0,
                                  "players are known by their public keys; make one with "
                                  "ssh-keygen, and connect with it");
}

// ncurses and libc would take some values for paths, and other variables may name more.
static void clean_environment(void) {
    static const char *const kept[] = {"TERM", "LANG", "LC_ALL", "LC_CTYPE"};
    char values[COUNT_OF(kept)][VALUE_SIZE] = {0};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        const char *value = getenv(kept[i]);
        if (value != NULL && value[0] != '.' && value[strspn(value, NAME_CHARACTERS)] == '\0') {
            text_copy_printable(values[i], VALUE_SIZE, text_of(value));
        }
    }
    clearenv();
    for (int i = 0; i < COUNT_OF(kept); i++) {
        setenv(kept[i], values[i], 1);
    }
}

bool login_read(Login *login, Problem *problem) {
    const char *typed = getenv("SSH_ORIGINAL_COMMAND");
    const Text command = text_of(typed != NULL ? typed : "");
    Text after_name = command;
    const bool has_name = text_is(text_take_word(&after_name), PROGRAM_NAME);
    buffer_format(&login->command, "%s %s", PROGRAM_NAME,
                  has_name ? after_name.start : command.start);
    const bool is_known = read_key(login, problem);
    const char *admission = getenv(ADMISSION_VARIABLE);
    text_copy_printable(login->admission.id, sizeof login->admission.id,
                        text_of(admission != NULL ? admission : ""));
    login->home = path_of("%s", store_home_folder());
    clean_environment();
    return is_known && options_split(login->command.bytes, &login->arguments, problem);
}

void login_free(Login *login) {
    buffer_free(&login->public_key);
    buffer_free(&login->command);
}

bool login_has_option(const Login *login, const char *option) {
    return login->arguments.count > 1 && strcmp(login->arguments.all[1], option) == 0;
}

bool login_take_edited_name(Login *login, const char **name, Problem *problem) {
    enum { TAKEN_WORDS = 2 };
    Arguments *arguments = &login->arguments;
    if (!login_has_option(login, "edit")) {
        return true;
    }
    char **rest = arguments->all + 1 + TAKEN_WORDS;
    if (arguments->count <= TAKEN_WORDS ||
        (arguments->count > 1 + TAKEN_WORDS && rest[0][0] != '-')) {
        return problem_set(problem, 0, 0,
                           "edit takes one level's name, in quotes if it has spaces: edit cave, or "
                           "edit PACK/cave");
    }
    *name = arguments->all[TAKEN_WORDS];
    arguments->count -= TAKEN_WORDS;
    memmove(arguments->all + 1, rest, (size_t)arguments->count * sizeof *rest);
    return true;
}

bool login_parse_run_request(Login *login, RunRequest *request, Problem *problem) {
    Arguments *arguments = &login->arguments;
    if (login_has_option(login, "edit")) {
        return problem_set(problem, 0, 0, "edit needs a terminal; use ssh -t");
    }
    if (arguments->count > 1 && arguments->all[1][0] != '-') {
        return problem_set(problem, 0, 0,
                           "this server runs only the game, not '%.*s'; connect with no command, "
                           "with scores, runs, record, replay, edit, levels, publish or withdraw, "
                           "or with run options: ssh HOST -- --seed 7",
                           EXCERPT_PRINTF(text_of(arguments->all[1])));
    }
    request->source.bundled_only = true;
    return run_request_parse_for_script(request, arguments->count, arguments->all, problem) &&
           (!request->watch ||
            problem_set(problem, 0, 0, "--watch works only on your own machine; leave it out"));
}
