#include "underheel/server/server_log.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/sshd.h"
#include "underheel/io/file.h"
#include "underheel/store/player_names.h"

enum { READ_BYTES = 1 << 16 };

static Path fifo_path(const char *root) {
    return path_of("%s/" SSHD_FOLDER "/log", root);
}

// Open for reading too, a FIFO neither ends nor raises SIGPIPE.
static int open_fifo(const char *root) {
    return open(fifo_path(root).text, O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

void server_log_line(const char *root, const char *line) {
    const int log = open_fifo(root);
    Buffer text = {0};
    buffer_add_printable(&text, text_of(line));
    buffer_add_string(&text, "\n");
    if (log >= 0) {
        file_write_all(log, buffer_text(&text));
        close(log);
    }
    buffer_free(&text);
}

void server_log_and_print(const char *root, const char *line) {
    printf("%s.\n", line);
    server_log_line(root, line);
}

Phrase server_log_player_line(const PlayerFolder *folder, const char *name, const char *event) {
    return phrase_of("%s (%s) %s", name[0] != '\0' ? name : "[no name]",
                     player_fingerprint(folder).text, event);
}

void server_log_player(const Store *player, const char *event) {
    const PlayerFolder folder = player_folder_read(player->root, player->player_folder);
    char name[PLAYER_NAME_SIZE];
    name_load(player, name);
    server_log_line(player->root, server_log_player_line(&folder, name, event).text);
}

int server_log_open(const char *root) {
    const Path path = fifo_path(root);
    unlink(path.text);
    return mkfifo(path.text, S_IRUSR | S_IWUSR) == 0 ? open_fifo(root) : -1;
}

void server_log_print(int log, Buffer *unread) {
    const ssize_t got = read(log, buffer_reserve(unread, READ_BYTES), READ_BYTES);
    buffer_commit(unread, got > 0 ? (size_t)got : 0);
    Text rest = buffer_text(unread);
    for (Text line;
         memchr(rest.start, '\n', rest.length) != NULL && text_take_line(&rest, &line);) {
        (void)fprintf(stderr, "underheel: %.*s\n", TEXT_PRINTF(line));
    }
    memmove(unread->bytes, rest.start, rest.length);
    unread->length = rest.length;
}
