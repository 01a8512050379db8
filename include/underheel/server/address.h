// Where a server listens.
#pragma once

#include <netdb.h>

#include "underheel/base/problem.h"

#define DEFAULT_LISTEN_HOST "127.0.0.1"
#define DEFAULT_LISTEN_PORT "2222"

typedef struct {
    char host[NI_MAXHOST]; // Numeric.
    int port;
    bool is_loopback;
    bool is_everywhere;
} Address;

// Reads "HOST:PORT", "[IPV6]:PORT", either part alone, or NULL, and checks that this process could
// listen there. Port 0 becomes a free one.
bool address_choose(const char *text, Address *address, Problem *problem);
