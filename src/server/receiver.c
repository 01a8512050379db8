#include "server/receiver.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/watch_channel.h"
#include "underheel/game/timeline.h"
#include "underheel/store/world_json.h"

void receiver_connect(Receiver *receiver, const char *root, const KeyId *key) {
    receiver->socket = watch_channel_connect(root, key);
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
