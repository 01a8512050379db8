#include "underheel/party/lobby_news.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/folder.h"
#include "underheel/io/wake_pipe.h"
#include "underheel/store/party_folders.h"

// It has a FIFO for each process that listens.
static Path listeners_folder(const char *root) {
    return path_of("%s/" PARTIES_FOLDER "/listeners", root);
}

static Path own_path(const char *root, const char *prefix) {
    const Path folder = listeners_folder(root);
    return path_of("%s/%s%d", folder.text, prefix, (int)getpid());
}

// It is hidden until it is open, since one with no reader is taken for a dead process's.
int lobby_news_open(const char *root, Problem *problem) {
    const Path folder = listeners_folder(root);
    const Path hidden = own_path(root, ".");
    const Path path = own_path(root, "");
    if (!file_make_folders(folder.text, problem)) {
        return -1;
    }
    const int news_fd = wake_pipe_open_named(hidden.text);
    if (news_fd >= 0 && rename(hidden.text, path.text) == 0) {
        return news_fd;
    }
    file_problem(problem, folder.text, "listen for parties");
    if (news_fd >= 0) {
        close(news_fd);
    }
    return -1;
}

void lobby_news_close(const char *root, int news_fd) {
    const Path path = own_path(root, "");
    unlink(path.text);
    close(news_fd);
}

void lobby_news_take(int news_fd) {
    wake_pipe_drain(news_fd);
}

static void send_to(const Path *path) {
    const int probe = open(path->text, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (probe < 0) {
        if (errno == ENXIO) {
            unlink(path->text);
        }
        return;
    }
    const int fifo = wake_pipe_open_named(path->text);
    if (fifo >= 0) {
        wake_pipe_send(fifo, 0);
        close(fifo);
    }
    close(probe);
}

void lobby_news_send(const char *root) {
    const Path folder = listeners_folder(root);
    StringList listeners = folder_list(folder.text, "");
    for (int i = 0; i < listeners.count; i++) {
        const Path path = path_of("%s/%s", folder.text, listeners.all[i]);
        send_to(&path);
    }
    string_list_free(&listeners);
}
