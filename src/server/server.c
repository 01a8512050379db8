#include "underheel/server/server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "server/descendants.h"
#include "server/key_reader.h"
#include "server/sshd.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"
#include "underheel/replay/verify.h"
#include "underheel/saving/recovery.h"
#include "underheel/server/account.h"
#include "underheel/server/connections.h"
#include "underheel/server/host_levels.h"
#include "underheel/server/server_log.h"
#include "underheel/store/scores.h"

// Root's own home is closed to the account that it serves as.
#define ROOT_DATA_FOLDER "/var/lib/underheel"

enum { USUAL_SSH_PORT = 22, FILE_SCORES_EVERY_SECONDS = 10, POLL_MS = 1000 };

typedef struct {
    Sshd sshd;
    const char *keys_path; // NULL if anyone is admitted.
    AdmittedKeys keys;
    KeyReader key_reader;
    bool has_unwritten_keys;
    int level_count; // Of the host's levels and packs.
    int game;
    int lock;
    int log;
    Buffer unread_log;
    Buffer fingerprint;
    time_t scores_filed_at;
    Problem score_problem; // The last that was logged, or empty.
} Server;

Path server_data_folder(const char *typed) {
    const char *data_home = getenv("XDG_DATA_HOME");
    if (typed != NULL && typed[0] != '\0') {
        return path_of("%s", typed);
    }
    const bool has_data_home = data_home != NULL && data_home[0] == '/';
    return geteuid() == 0 && !has_data_home ? path_of(ROOT_DATA_FOLDER) : store_default_root();
}

static bool claim_data_folder(Server *server, const char *folder, Problem *problem) {
    Sshd *sshd = &server->sshd;
    const Path own = path_of("%s/" SSHD_FOLDER, folder);
    if (!file_make_folders(own.text, problem) || realpath(folder, sshd->root.text) == NULL ||
        access(folder, W_OK) != 0 || access(sshd->root.text, X_OK) != 0 ||
        chmod(own.text, S_IRWXU) != 0) {
        problem_set(problem, 0, 0,
                    "the account %s cannot use this data folder: %s; let it reach and own the "
                    "folder, or name another with --data-dir",
                    sshd->account, strerror(errno));
        return problem_in_file(problem, folder);
    }
    if (strpbrk(sshd->root.text, "\r\n") != NULL) {
        return problem_set(problem, 0, 0,
                           "sshd cannot take a line break in the data folder's path");
    }
    server->lock = open(own.text, O_RDONLY | O_CLOEXEC);
    if (flock(server->lock, LOCK_EX | LOCK_NB) != 0) {
        problem_set(problem, 0, 0,
                    "another server is using this data folder; stop it, or give this one its own "
                    "--data-dir");
        return problem_in_file(problem, folder);
    }
    return true;
}

// Root opens two files to read, and writes none.
static bool prepare(Server *server, const ServerOptions *options, Problem *problem) {
    Sshd *sshd = &server->sshd;
    const Path folder = server_data_folder(options->data_dir);
    const struct passwd *account = account_choose(options->user, problem);
    if (account == NULL || !address_choose(options->listen, &sshd->address, problem) ||
        !(sshd->admits_anyone ||
          key_reader_start(&server->key_reader, options->keys, &server->keys, problem))) {
        return false;
    }
    sshd->account = account->pw_name;
    server->game = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    return account_enter(account, folder.text, sshd->address.port, problem) &&
           claim_data_folder(server, folder.text, problem) &&
           host_levels_install(sshd->root.text, &options->level_folders, &server->level_count,
                               problem) &&
           sshd_prepare(sshd, server->game, &server->fingerprint, problem) &&
           sshd_admit(sshd, buffer_text(&server->keys.admitted), problem);
}

static void announce(const Server *server) {
    const Sshd *sshd = &server->sshd;
    const Address *address = &sshd->address;
    char machine[HOST_NAME_MAX + 1] = "";
    gethostname(machine, sizeof machine - 1);
    const Phrase port =
        address->port != USUAL_SSH_PORT ? phrase_of("-p %d ", address->port) : (Phrase){0};
    const Phrase keys =
        sshd->admits_anyone
            ? phrase_of("any; whoever makes another gets another try at the daily")
            : phrase_of("%d, from %s", key_list_count(&server->keys), server->keys_path);
    printf("Underheel is open. To play:\n\n    ssh %s" SSHD_USER_NAME "@%s\n\n", port.text,
           address->is_everywhere ? machine : address->host);
    printf("Host key  %s\nKeys      %s\nFiles     %s, as %s\n", server->fingerprint.bytes,
           keys.text, sshd->root.text, sshd->account);
    if (server->level_count > 0) {
        printf("Levels    %d from --levels, on the page \"The host's\"\n", server->level_count);
    }
    if (address->is_loopback) {
        printf("Only this machine can connect. To let others in: --listen 0.0.0.0:%d\n",
               address->port);
    }
    puts("Ctrl-C saves every player and stops.");
    (void)fflush(stdout);
}

static void apply_keys(Server *server) {
    const Text admitted = buffer_text(&server->keys.admitted);
    Problem problem;
    server->has_unwritten_keys = !sshd_admit(&server->sshd, admitted, &problem);
    connections_revoke_unlisted(server->sshd.root.text, admitted);
    if (server->has_unwritten_keys) {
        report_problem(&problem);
    } else {
        (void)fprintf(stderr, "underheel: keys admitted: %d\n", key_list_count(&server->keys));
    }
}

static bool follow_keys(Server *server, bool has_changed, Problem *problem) {
    if (has_changed && !key_reader_take(&server->key_reader, &server->keys.admitted)) {
        return problem_set(problem, 0, 0, "the process that reads the keys file has stopped");
    }
    if (has_changed || server->has_unwritten_keys) {
        apply_keys(server);
    }
    return true;
}

// Files the scores that a player's process could not, and logs each new reason why it cannot.
static void file_scores(Server *server) {
    const Store store = {
        .root = server->sshd.root.text, .player_folder = ".", .verifies = recording_verifies};
    Problem problem;
    recovery_restore_all(&store);
    if (scores_file_pending(&store, &problem)) {
        problem = (Problem){0};
    } else if (strcmp(problem.message, server->score_problem.message) != 0) {
        report_problem(&problem);
    }
    server->score_problem = problem;
    server->scores_filed_at = time(NULL);
}

static bool has_ended(pid_t sshd) {
    pid_t child = 0;
    do {
        child = waitpid(-1, NULL, WNOHANG);
    } while (child > 0 && child != sshd);
    return child != 0;
}

static int open_stop_signals(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    // Under nohup it is ignored, and must stay so.
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) {
        sigaddset(&stops, SIGHUP);
    }
    sigprocmask(SIG_BLOCK, &stops, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &stops, SFD_CLOEXEC);
}

static bool serve_until_stopped(Server *server, pid_t sshd, int stops, Problem *problem) {
    struct pollfd sources[] = {{.fd = stops, .events = POLLIN},
                               {.fd = server->key_reader.pipe, .events = POLLIN},
                               {.fd = server->log, .events = POLLIN}};
    bool is_well = true;
    while (is_well && (poll(sources, COUNT_OF(sources), POLL_MS) < 0 || sources[0].revents == 0)) {
        if (has_ended(sshd)) {
            return problem_set(problem, 0, 0, "sshd has stopped");
        }
        server_log_print(server->log, &server->unread_log);
        is_well = follow_keys(server, sources[1].revents != 0, problem);
        if (labs(time(NULL) - server->scores_filed_at) >= FILE_SCORES_EVERY_SECONDS) {
            file_scores(server);
        }
    }
    kill(sshd, SIGTERM);
    return is_well;
}

static bool serve(Server *server, Problem *problem) {
    const int stops = open_stop_signals();
    descendants_adopt();
    server->log = server_log_open(server->sshd.root.text);
    file_scores(server);
    const pid_t sshd = sshd_start(&server->sshd, problem);
    if (sshd > 0) {
        announce(server);
    }
    const bool is_well = sshd > 0 && serve_until_stopped(server, sshd, stops, problem);
    key_reader_stop(&server->key_reader);
    descendants_end();
    server_log_print(server->log, &server->unread_log);
    buffer_free(&server->unread_log);
    close(server->log);
    close(stops);
    return is_well;
}

ExitStatus server_run(const ServerOptions *options) {
    Server server = {.sshd = {.caps = options->caps, .admits_anyone = options->keys == NULL},
                     .keys_path = options->keys,
                     .key_reader.pipe = -1,
                     .game = -1,
                     .lock = -1};
    Problem problem;
    const bool served = prepare(&server, options, &problem) && serve(&server, &problem);
    key_reader_stop(&server.key_reader);
    buffer_free(&server.keys.admitted);
    buffer_free(&server.fingerprint);
    close(server.game);
    close(server.lock);
    return served ? EXIT_STATUS_FINE : report_problem(&problem);
}
