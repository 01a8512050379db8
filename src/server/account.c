#include "underheel/server/account.h"

#include "underheel/io/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { PASSABLE_FOLDER_MODE = S_IRWXU | S_IXGRP | S_IXOTH };

const struct passwd *account_choose(const char *name, Problem *problem) {
    const uid_t me = geteuid();
    const struct passwd *account = name != NULL ? getpwnam(name) : getpwuid(me);
    if (account == NULL) {
        problem_set(problem, 0, 0,
                    "there is no account '%.64s'; root can make one with: useradd -r",
                    name != NULL ? name : "for this user");
    } else if (account->pw_uid == 0) {
        problem_set(problem, 0, 0,
                    "the game never runs as root; name another account with --user, as in "
                    "--user games");
    } else if (me != 0 && account->pw_uid != me) {
        problem_set(problem, 0, 0, "only root can serve as another account; leave out --user");
    } else {
        return account;
    }
    return NULL;
}

// Makes what is missing. It follows no link, since the account may have planted one. -1 on failure.
static int open_folders(const char *path) {
    Path names = path_of("%s", path);
    char *rest = NULL;
    int folder = open(path[0] == '/' ? "/" : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (const char *name = strtok_r(names.text, "/", &rest); name != NULL && folder >= 0;
         name = strtok_r(NULL, "/", &rest)) {
        const int parent = folder;
        mkdirat(parent, name, PASSABLE_FOLDER_MODE);
        folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        close(parent);
    }
    return folder;
}

// Whether it worked shows when the account tries the folder.
static void hand_over_if_empty(const struct passwd *account, const char *path) {
    enum { DOT_ENTRIES = 2 };
    const mode_t mask = umask(0);
    const int descriptor = open_folders(path);
    umask(mask);
    DIR *folder = descriptor >= 0 ? fdopendir(descriptor) : NULL;
    if (folder == NULL) {
        return;
    }
    int entries = 0;
    while (entries <= DOT_ENTRIES && readdir(folder) != NULL) {
        entries++;
    }
    struct stat status;
    if (entries <= DOT_ENTRIES && fstat(descriptor, &status) == 0 && status.st_uid == 0 &&
        (status.st_mode & S_ISVTX) == 0 &&
        fchown(descriptor, account->pw_uid, account->pw_gid) == 0) {
        fchmod(descriptor, S_IRWXU);
    }
    closedir(folder);
}

static bool keep_only_port_right(void) {
    const uint32_t right = 1U << CAP_NET_BIND_SERVICE;
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {
        {.effective = right, .permitted = right, .inheritable = right}};
    return syscall(SYS_capset, &header, sets) == 0 &&
           prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, CAP_NET_BIND_SERVICE, 0, 0) == 0;
}

bool account_enter(const struct passwd *account, const char *data_folder, int port,
                   Problem *problem) {
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (geteuid() != 0) {
        return true;
    }
    hand_over_if_empty(account, data_folder);
    const bool has_low_port = port < IPPORT_RESERVED;
    const bool entered = prctl(PR_SET_KEEPCAPS, has_low_port, 0, 0, 0) == 0 &&
                         initgroups(account->pw_name, account->pw_gid) == 0 &&
                         setgid(account->pw_gid) == 0 && setuid(account->pw_uid) == 0 &&
                         (!has_low_port || keep_only_port_right());
    return entered ||
           problem_set(problem, 0, 0, "cannot become %s: %s", account->pw_name, strerror(errno));
}

bool account_become_owner(const char *data_folder, Problem *problem) {
    struct stat status;
    if (stat(data_folder, &status) != 0) {
        problem_set(problem, 0, 0,
                    "cannot use this data folder: %s; name the server's with --data-dir",
                    strerror(errno));
        return problem_in_file(problem, data_folder);
    }
    if (status.st_uid == geteuid()) {
        return true;
    }
    const struct passwd *account = getpwuid(status.st_uid);
    if (geteuid() != 0 || account == NULL) {
        problem_set(
            problem, 0, 0, "%s",
            account == NULL
                ? "no account owns this data folder; give it to the server's"
                : "another account owns this data folder; run this as that account, or as root");
        return problem_in_file(problem, data_folder);
    }
    return account_enter(account, data_folder, IPPORT_RESERVED, problem) &&
           (access(data_folder, R_OK | X_OK) == 0 ||
            file_problem(problem, data_folder, "reach it as its owner"));
}

void account_drop_port_right(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    syscall(SYS_capset, &header, none);
}
