// A bad link on loopback, for one connection. Like a router's, its queue takes all that is sent.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    int port; // For the client.
    // These may be changed at any time.
    atomic_int bytes_per_second; // Each way, or 0 for no limit.
    atomic_int delay_ms;         // Each way.
    atomic_bool is_silent;

    // Towards the client.
    atomic_int carried_bytes;
    atomic_int most_queued_bytes; // While there is a limit.

    int listener;
    int server_port;
    atomic_bool is_closing;
    pthread_t thread;
} Relay;

Relay *relay_open(int server_port);
void relay_close(Relay *relay);
