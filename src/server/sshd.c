// sshd runs without privileges, and nss_wrapper shows it a list of accounts of our making. So the
// real account may be locked or have no shell, no start-up file of its is read, and handing out a
// terminal needs no tty group.
#include "server/sshd.h"

#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/program.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"

enum { MOST_GAME_BYTES = 1 << 30, POLL_MS = 5 };

// An sshd that is too old to know one of these is started without it.
static const char *const newer_options[] = {
    // From 9.2. Ends connections that never ask for a game.
    "-oUnusedConnectionTimeout=10",
    // From 9.8. A few refused keys would lock out every player who shares their address.
    "-oPerSourcePenalties=no",
};

// Must stay where it is, since it points into itself.
typedef struct {
    Path passwd;
    Path group;
    const char *variables[4];
} Environment;

static const char *const *make_environment(const Sshd *sshd, Environment *environment) {
    *environment = (Environment){
        .passwd = path_of("NSS_WRAPPER_PASSWD=%s/" SSHD_FOLDER "/passwd", sshd->root.text),
        .group = path_of("NSS_WRAPPER_GROUP=%s/" SSHD_FOLDER "/group", sshd->root.text),
        .variables = {"LD_PRELOAD=libnss_wrapper.so", environment->passwd.text,
                      environment->group.text},
    };
    return environment->variables;
}

static bool write_file(const Sshd *sshd, const char *name, Text text, Problem *problem) {
    const Path path = sshd_path(sshd, name);
    return file_replace(path.text, text, problem);
}

static bool write_accounts(const Sshd *sshd, Problem *problem) {
    const Phrase entry = phrase_of(":*:%u:%u::/:/bin/sh\n", geteuid(), getegid());
    const Phrase passwd = phrase_of(SSHD_USER_NAME "%s%s%s", entry.text, sshd->account, entry.text);
    const Phrase group = phrase_of(SSHD_USER_NAME ":*:%u:\n", getegid());
    return write_file(sshd, "passwd", text_of(passwd.text), problem) &&
           write_file(sshd, "group", text_of(group.text), problem);
}

static bool check_programs(const Sshd *sshd, Buffer *said, Problem *problem) {
    Environment environment;
    const Path getent = program_find("getent");
    const Invocation look_up = {.arguments =
                                    (const char *[]){getent.text, "passwd", SSHD_USER_NAME, NULL},
                                .environment = make_environment(sshd, &environment)};
    return (access(program_find("sshd").text, X_OK) == 0 && program_run(look_up, said)) ||
           problem_set(problem, 0, 0,
                       "hosting needs sshd and nss_wrapper; on Debian, install the packages "
                       "openssh-server and libnss-wrapper");
}

// A copy also lets the original be rebuilt or upgraded under a running server.
static bool copy_game(const Sshd *sshd, int game, Buffer *bytes, Problem *problem) {
    const Path copy = sshd_path(sshd, "underheel");
    buffer_clear(bytes);
    if (!file_read_up_to(game, MOST_GAME_BYTES, bytes)) {
        return file_problem(problem, copy.text, "copy the game there");
    }
    return file_replace(copy.text, buffer_text(bytes), problem) &&
           ((chmod(copy.text, S_IRWXU) == 0 && access(copy.text, X_OK) == 0) ||
            file_problem(problem, copy.text, "run it (is the disk mounted noexec?)"));
}

static bool keep_host_key(const Sshd *sshd, Buffer *fingerprint, Problem *problem) {
    const Path key = sshd_path(sshd, "host_key");
    const Path keygen = program_find("ssh-keygen");
    const char *const make[] = {keygen.text, "-q",        "-t", "ed25519", "-N", "",
                                "-C",        "underheel", "-f", key.text,  NULL};
    const char *const show[] = {keygen.text, "-l", "-f", key.text, NULL};
    // A key restored from a backup may have lost its mode, and sshd would refuse it.
    const bool exists = chmod(key.text, S_IRUSR | S_IWUSR) == 0;
    const bool is_made = exists || program_run((Invocation){.arguments = make}, fingerprint);
    // The fingerprint would come from this, even if it were an earlier key's.
    const Path public_half = sshd_path(sshd, "host_key.pub");
    unlink(public_half.text);
    if (is_made && program_run((Invocation){.arguments = show}, fingerprint)) {
        Text words = buffer_text(fingerprint);
        text_take_word(&words);
        const Phrase word = phrase_of("%.*s", (int)strcspn(words.start + 1, " "), words.start + 1);
        buffer_clear(fingerprint);
        buffer_add_string(fingerprint, word.text);
        return true;
    }
    problem_set(problem, 0, 0, "restore or remove this host key: %.*s",
                TEXT_PRINTF(text_trim(buffer_text(fingerprint))));
    return problem_in_file(problem, key.text);
}

bool sshd_prepare(const Sshd *sshd, int game, Buffer *fingerprint, Problem *problem) {
    Buffer text = {0};
    sshd_add_configuration(sshd, &text);
    const bool prepared = write_file(sshd, "sshd_config", buffer_text(&text), problem) &&
                          write_accounts(sshd, problem) && check_programs(sshd, &text, problem) &&
                          copy_game(sshd, game, &text, problem) &&
                          keep_host_key(sshd, fingerprint, problem);
    buffer_free(&text);
    return prepared;
}

bool sshd_admit(const Sshd *sshd, Text authorized_keys, Problem *problem) {
    const Path path = sshd_path(sshd, SSHD_KEYS_FILE);
    const bool written = file_replace(path.text, authorized_keys, problem);
    if (!written) {
        unlink(path.text);
    }
    return written;
}

static bool knows_option(const char *configuration, const char *const *environment,
                         const char *option) {
    const Path program = program_find("sshd");
    const char *const arguments[] = {program.text, "-t", "-f", configuration, option, NULL};
    Buffer said = {0};
    const bool knows =
        program_run((Invocation){.arguments = arguments, .environment = environment}, &said);
    buffer_free(&said);
    return knows;
}

pid_t sshd_start(const Sshd *sshd, Problem *problem) {
    enum { FIXED_ARGUMENTS = 4 };
    const Path configuration = sshd_path(sshd, "sshd_config");
    const Path pid_file = sshd_path(sshd, "sshd.pid");
    const Path path = program_find("sshd");
    const char *arguments[FIXED_ARGUMENTS + COUNT_OF(newer_options) + 1] = {path.text, "-De", "-f",
                                                                            configuration.text};
    Environment environment;
    const Invocation program = {.arguments = arguments,
                                .environment = make_environment(sshd, &environment)};
    for (int i = 0, count = FIXED_ARGUMENTS; i < COUNT_OF(newer_options); i++) {
        if (knows_option(configuration.text, program.environment, newer_options[i])) {
            arguments[count++] = newer_options[i];
        }
    }

    unlink(pid_file.text);
    const pid_t process = program_start(program);
    while (access(pid_file.text, F_OK) != 0) {
        if (process < 0 || waitpid(process, NULL, WNOHANG) != 0) {
            problem_set(problem, 0, 0, "sshd would not start; its reason is above");
            return -1;
        }
        poll(NULL, 0, POLL_MS);
    }
    return process;
}
