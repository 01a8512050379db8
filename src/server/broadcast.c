// The first packet is JSON, with the rules number and the world. Each later one has the hash that
// its commands lead to, and then a byte for each command.
#include "underheel/server/broadcast.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "underheel/game/run.h"
#include "underheel/server/seats.h"
#include "underheel/store/world_json.h"

// A socket that listens, or one that is connected. -1 on failure.
static int open_channel(const char *root, const KeyId *key, bool listens) {
    // A socket's path must be short, so it goes by way of the folder's descriptor.
    const Path path = path_of("%s/" SEATS_FOLDER, root);
    const int folder = open(path.text, O_PATH | O_CLOEXEC);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    (void)snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s.live", folder,
                   key->text);
    const struct sockaddr *place = (const struct sockaddr *)&address;
    const int channel = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listens) {
        unlink(address.sun_path);
    }
    const bool is_open = listens ? bind(channel, place, sizeof address) == 0 &&
                                       listen(channel, BROADCAST_MOST_WATCHERS) == 0
                                 : connect(channel, place, sizeof address) == 0;
    close(folder);
    if (!is_open) {
        close(channel);
    }
    return is_open ? channel : -1;
}

void broadcast_open(Broadcast *broadcast, const char *root, const KeyId *key) {
    broadcast->listener = open_channel(root, key, true);
}

void broadcast_close(Broadcast *broadcast) {
    for (int i = 0; i < broadcast->watcher_count; i++) {
        close(broadcast->watchers[i]);
    }
    if (broadcast->listener >= 0) {
        close(broadcast->listener);
    }
    buffer_free(&broadcast->commands);
    *broadcast = (Broadcast){.listener = -1};
}

// A watcher that cannot take it at once is dropped.
static bool send_or_drop(int watcher, Text packet) {
    const bool sent = send(watcher, packet.start, packet.length, MSG_DONTWAIT | MSG_NOSIGNAL) >= 0;
    if (!sent) {
        close(watcher);
    }
    return sent;
}

// While the game is paused nothing is sent, so nothing else shows that they have left.
static void drop_departed(Broadcast *broadcast) {
    int kept = 0;
    for (int i = 0; i < broadcast->watcher_count; i++) {
        if (poll(&(struct pollfd){.fd = broadcast->watchers[i]}, 1, 0) > 0) {
            close(broadcast->watchers[i]);
        } else {
            broadcast->watchers[kept++] = broadcast->watchers[i];
        }
    }
    broadcast->watcher_count = kept;
}

void broadcast_welcome(Broadcast *broadcast, const World *world) {
    broadcast_flush(broadcast, world);
    drop_departed(broadcast);
    const int watcher = accept4(broadcast->listener, NULL, NULL, SOCK_CLOEXEC);
    if (watcher < 0) {
        return;
    }
    if (broadcast->watcher_count == BROADCAST_MOST_WATCHERS) {
        close(watcher);
        return;
    }
    Buffer packet = {0};
    JsonWriter json = {.output = &packet, .layout = JSON_LAYOUT_COMPACT};
    json_begin_object(&json, NULL);
    json_write_integer(&json, "rules", RULES_NUMBER);
    record_write_json(&json, "world", world_fields, world);
    json_end_object(&json);
    if (send_or_drop(watcher, buffer_text(&packet))) {
        broadcast->watchers[broadcast->watcher_count++] = watcher;
    }
    buffer_free(&packet);
}

void broadcast_add(Broadcast *broadcast, Command command) {
    Buffer *commands = &broadcast->commands;
    if (broadcast->watcher_count == 0) {
        return;
    }
    if (commands->length == 0) {
        buffer_reserve(commands, sizeof(uint64_t));
        buffer_commit(commands, sizeof(uint64_t));
    }
    buffer_add(commands, (Text){&(char){(char)command}, 1});
}

void broadcast_flush(Broadcast *broadcast, const World *world) {
    if (broadcast->commands.length == 0) {
        return;
    }
    const uint64_t hash = world_hash(world);
    memcpy(broadcast->commands.bytes, &hash, sizeof hash);
    int kept = 0;
    for (int i = 0; i < broadcast->watcher_count; i++) {
        if (send_or_drop(broadcast->watchers[i], buffer_text(&broadcast->commands))) {
            broadcast->watchers[kept++] = broadcast->watchers[i];
        }
    }
    broadcast->watcher_count = kept;
    buffer_clear(&broadcast->commands);
}

void receiver_tune(Receiver *receiver, const char *root, const KeyId *key) {
    receiver->socket = open_channel(root, key, false);
    receiver->reception = receiver->socket >= 0 ? RECEPTION_TUNING : RECEPTION_OFF_AIR;
}

static void receiver_stop(Receiver *receiver) {
    if (receiver->socket >= 0) {
        close(receiver->socket);
    }
    receiver->socket = -1;
    receiver->reception = RECEPTION_OFF_AIR;
}

Receiver receiver_create(void) {
    return (Receiver){.socket = -1, .world = world_create(), .scene = scene_create()};
}

void receiver_free(Receiver *receiver) {
    receiver_stop(receiver);
    scene_free(receiver->scene);
    free(receiver->world);
}

static bool take_world(Receiver *receiver, Text packet) {
    Problem ignored;
    json_t *json = json_parse(packet, record_most_values(world_fields), &ignored);
    const bool is_ours = json_integer_value(json_object_get(json, "rules")) == RULES_NUMBER &&
                         world_from_json(receiver->world, json_object_get(json, "world"), &ignored);
    json_decref(json);
    if (is_ours) {
        scene_reset(receiver->scene, viewpoint_of(receiver->world, 0));
    }
    return is_ours;
}

static bool take_commands(Receiver *receiver, Text packet) {
    for (size_t i = sizeof(uint64_t); i < packet.length; i++) {
        Events events;
        run_step(receiver->world, commands_for(0, (unsigned char)packet.start[i]), &events);
        scene_observe(receiver->scene, viewpoint_of(receiver->world, 0), &events);
    }
    const uint64_t hash = world_hash(receiver->world);
    return packet.length > sizeof hash && memcmp(packet.start, &hash, sizeof hash) == 0;
}

void receiver_take(Receiver *receiver) {
    Buffer bytes = {0};
    while (receiver->socket >= 0) {
        ssize_t size = recv(receiver->socket, NULL, 0, MSG_PEEK | MSG_TRUNC);
        if (size < 0 && errno == EAGAIN) {
            break;
        }
        if (size > 0) {
            size = recv(receiver->socket, buffer_reserve(&bytes, (size_t)size), (size_t)size, 0);
        }
        const Text packet = {bytes.bytes, (size_t)size};
        if (size <= 0) {
            receiver_stop(receiver);
        } else if (receiver->reception == RECEPTION_TUNING ? take_world(receiver, packet)
                                                           : take_commands(receiver, packet)) {
            receiver->reception = RECEPTION_LIVE;
        } else {
            receiver_stop(receiver);
            receiver->reception = RECEPTION_FOREIGN;
        }
    }
    buffer_free(&bytes);
}
