// A packet is a header, the commands of some ticks, and perhaps the keyframe that they end in, as
// JSON. A watcher's first packet has a keyframe and no ticks.
#include "underheel/server/broadcast.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "underheel/server/connections.h"
#include "underheel/store/world_json.h"

typedef struct {
    int16_t rules;
    int16_t hero_index;
    int32_t tick_count;
    uint64_t hash; // Of the world that the packet leads to.
} PacketHeader;

// A socket that listens, or one that is connected. -1 on failure.
static int open_channel(const char *root, const KeyId *key, bool listens) {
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
    timeline_clear(&broadcast->unsent);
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

static void add_ticks(Buffer *packet, const Broadcast *broadcast, const World *world) {
    const Timeline *timeline = &broadcast->unsent;
    const PacketHeader header = {.rules = RULES_NUMBER,
                                 .hero_index = (int16_t)broadcast->hero_index,
                                 .tick_count = timeline->tick_count,
                                 .hash = world_hash(world)};
    buffer_add(packet, (Text){(const char *)&header, sizeof header});
    for (int tick = 0; tick < timeline->tick_count; tick++) {
        buffer_add(packet, (Text){(const char *)&timeline->commands[tick], sizeof(Commands)});
    }
}

void broadcast_accept(Broadcast *broadcast, const World *world) {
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
    add_ticks(&packet, broadcast, world);
    fields_add_json(&packet, world_fields, world);
    if (send_or_drop(watcher, buffer_text(&packet))) {
        broadcast->watchers[broadcast->watcher_count++] = watcher;
    }
    buffer_free(&packet);
}

void broadcast_add(Broadcast *broadcast, Commands commands, const World *world) {
    if (broadcast->watcher_count == 0) {
        return;
    }
    timeline_add_tick(&broadcast->unsent, commands, world);
    if (broadcast->unsent.keyframe_count > 0) {
        broadcast_flush(broadcast, world); // A keyframe must end its packet.
    }
}

void broadcast_flush(Broadcast *broadcast, const World *world) {
    if (broadcast->unsent.tick_count == 0) {
        return;
    }
    Buffer packet = {0};
    add_ticks(&packet, broadcast, world);
    if (broadcast->unsent.keyframe_count > 0) {
        fields_add_json(&packet, world_fields, world);
    }
    int kept = 0;
    for (int i = 0; i < broadcast->watcher_count; i++) {
        if (send_or_drop(broadcast->watchers[i], buffer_text(&packet))) {
            broadcast->watchers[kept++] = broadcast->watchers[i];
        }
    }
    broadcast->watcher_count = kept;
    buffer_free(&packet);
    timeline_clear(&broadcast->unsent);
}

void receiver_connect(Receiver *receiver, const char *root, const KeyId *key) {
    receiver->socket = open_channel(root, key, false);
    receiver->state = receiver->socket >= 0 ? RECEIVER_CONNECTING : RECEIVER_DISCONNECTED;
}

static void receiver_stop(Receiver *receiver) {
    if (receiver->socket >= 0) {
        close(receiver->socket);
    }
    receiver->socket = -1;
    receiver->state = RECEIVER_DISCONNECTED;
}

Receiver receiver_create(void) {
    return (Receiver){.socket = -1, .world = world_create(), .scene = scene_create()};
}

void receiver_free(Receiver *receiver) {
    receiver_stop(receiver);
    scene_free(receiver->scene);
    free(receiver->world);
}

static bool read_keyframe(Text text, Timeline *timeline) {
    Problem ignored;
    World *world = world_create();
    json_t *json = json_parse(text, fields_most_values(world_fields), &ignored);
    const bool is_read = json != NULL && world_from_json(world, json, &ignored);
    if (is_read) {
        timeline_add_keyframe(timeline, world);
    }
    json_decref(json);
    free(world);
    return is_read;
}

static bool read_packet(Text packet, PacketHeader *header, Timeline *timeline) {
    if (packet.length < sizeof *header) {
        return false;
    }
    memcpy(header, packet.start, sizeof *header);
    Text rest = text_skip(packet, sizeof *header);
    if (header->rules != RULES_NUMBER ||
        (size_t)header->tick_count > rest.length / sizeof(Commands)) {
        return false;
    }
    for (int tick = 0; tick < header->tick_count; tick++) {
        Commands commands;
        memcpy(&commands, rest.start, sizeof commands);
        ARRAY_APPEND(timeline->commands, timeline->tick_count, commands);
        rest = text_skip(rest, sizeof commands);
    }
    return rest.length == 0 || read_keyframe(rest, timeline);
}

static bool follow(Receiver *receiver, const Timeline *timeline, int hero_index) {
    if (timeline_keyframe_before(timeline, 0) != NULL) {
        timeline_seek(timeline, 0, receiver->world);
        receiver->hero_index = int_clamp(hero_index, 0, receiver->world->hero_count - 1);
        scene_reset(receiver->scene, viewpoint_of(receiver->world, receiver->hero_index));
    } else if (receiver->state != RECEIVER_LIVE) {
        return false;
    }
    for (int tick = 0; tick < timeline->tick_count; tick++) {
        Events events;
        if (!timeline_step(timeline, tick, receiver->world, &events)) {
            return false;
        }
        scene_observe(receiver->scene, viewpoint_of(receiver->world, receiver->hero_index),
                      &events);
    }
    return true;
}

static bool take_packet(Receiver *receiver, Text packet) {
    PacketHeader header;
    Timeline timeline = {0};
    const bool is_in_step = read_packet(packet, &header, &timeline) &&
                            follow(receiver, &timeline, header.hero_index) &&
                            world_hash(receiver->world) == header.hash;
    timeline_clear(&timeline);
    return is_in_step;
}

void receiver_read(Receiver *receiver) {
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
        } else if (take_packet(receiver, packet)) {
            receiver->state = RECEIVER_LIVE;
        } else {
            receiver_stop(receiver);
            receiver->state = RECEIVER_INCOMPATIBLE;
        }
    }
    buffer_free(&bytes);
}
