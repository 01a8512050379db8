#include "relay.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cmocka_all.h"
#include "underheel/base/memory.h"
#include "underheel/io/clock.h"

enum { PACKET_BYTES = 256, MOST_PACKETS = 4096, GLANCE_MS = 2, US_PER_MS = 1000 };

typedef struct {
    int64_t due_ms;
    int size;
    char bytes[PACKET_BYTES];
} Packet;

// One direction.
typedef struct {
    int from;
    int to;
    Packet packets[MOST_PACKETS];
    int taken;
    int delivered;
    int queued_bytes;
    int64_t busy_until_us;
} Lane;

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static void take_packets(const Relay *relay, Lane *lane) {
    while (lane->taken - lane->delivered < MOST_PACKETS) {
        Packet *packet = &lane->packets[lane->taken % MOST_PACKETS];
        packet->size = (int)recv(lane->from, packet->bytes, PACKET_BYTES, MSG_DONTWAIT);
        if (packet->size <= 0) {
            return;
        }
        const int rate = relay->bytes_per_second;
        lane->busy_until_us = clock_later(lane->busy_until_us, clock_now_ms() * US_PER_MS) +
                              (rate > 0 ? (int64_t)packet->size * US_PER_MS * US_PER_MS / rate : 0);
        packet->due_ms = lane->busy_until_us / US_PER_MS + relay->delay_ms;
        lane->queued_bytes += packet->size;
        lane->taken++;
    }
}

// Returns the bytes.
static int deliver_packets(const Relay *relay, Lane *lane) {
    const int before = lane->queued_bytes;
    for (; lane->delivered < lane->taken && !relay->is_silent; lane->delivered++) {
        const Packet *packet = &lane->packets[lane->delivered % MOST_PACKETS];
        if (packet->due_ms > clock_now_ms()) {
            break;
        }
        send(lane->to, packet->bytes, (size_t)packet->size, MSG_NOSIGNAL);
        lane->queued_bytes -= packet->size;
    }
    return before - lane->queued_bytes;
}

static void carry(Relay *relay, int client, int server) {
    Lane *up = memory_zeroed(2, sizeof *up);
    Lane *down = up + 1;
    up->from = down->to = client;
    up->to = down->from = server;
    setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    while (!relay->is_closing) {
        take_packets(relay, up);
        take_packets(relay, down);
        if (relay->bytes_per_second > 0 && down->queued_bytes > relay->most_queued_bytes) {
            relay->most_queued_bytes = down->queued_bytes;
        }
        deliver_packets(relay, up);
        relay->carried_bytes += deliver_packets(relay, down);
        poll(NULL, 0, GLANCE_MS);
    }
    free(up);
}

static void *run_relay(void *argument) {
    Relay *relay = argument;
    const int client = accept4(relay->listener, NULL, NULL, SOCK_CLOEXEC);
    const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const struct sockaddr_in address = loopback(relay->server_port);
    if (connect(server, (const struct sockaddr *)&address, sizeof address) == 0) {
        carry(relay, client, server);
    }
    close(client);
    close(server);
    return NULL;
}

Relay *relay_open(int server_port) {
    Relay *relay = memory_zeroed(1, sizeof *relay);
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    relay->server_port = server_port;
    relay->listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(relay->listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(relay->listener, 1), 0);
    assert_int_equal(getsockname(relay->listener, (struct sockaddr *)&address, &size), 0);
    relay->port = ntohs(address.sin_port);
    assert_int_equal(pthread_create(&relay->thread, NULL, run_relay, relay), 0);
    return relay;
}

void relay_close(Relay *relay) {
    relay->is_closing = true;
    pthread_join(relay->thread, NULL);
    close(relay->listener);
    free(relay);
}
