#include "underheel/server/broadcast.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/watch_channel.h"
#include "underheel/store/world_json.h"

void broadcast_open(Broadcast *broadcast, const char *root, const KeyId *key) {
    broadcast->listener = watch_channel_listen(root, key, BROADCAST_MOST_WATCHERS);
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
