#include "server/watch_channel.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "underheel/server/connections.h"

// With no backlog it connects.
static int open_channel(const char *root, const KeyId *key, int backlog) {
    const bool listens = backlog > 0;
    // A socket's path must be short, so it goes by way of the folder's descriptor.
    const Path path = path_of("%s/" SLOTS_FOLDER, root);
    const int folder = open(path.text, O_PATH | O_CLOEXEC);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    (void)snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s.live", folder,
                   key->text);
    const struct sockaddr *place = (const struct sockaddr *)&address;
    const int channel = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listens) {
        unlink(address.sun_path);
    }
    const bool is_open =
        listens ? bind(channel, place, sizeof address) == 0 && listen(channel, backlog) == 0
                : connect(channel, place, sizeof address) == 0;
    close(folder);
    if (!is_open) {
        close(channel);
    }
    return is_open ? channel : -1;
}

int watch_channel_listen(const char *root, const KeyId *key, int backlog) {
    return open_channel(root, key, backlog);
}

int watch_channel_connect(const char *root, const KeyId *key) {
    return open_channel(root, key, 0);
}
