#include "underheel/server/address.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "underheel/base/phrase.h"
#include "underheel/base/text.h"

static const char EXAMPLE[] = "--listen takes an address and a port, as in 0.0.0.0:2222";

static void split(const char *text, Phrase *host, Phrase *port) {
    const char *colon = strrchr(text, ':');
    Text name = text_of(text);
    *port = phrase_of(DEFAULT_LISTEN_PORT);
    if (text[0] != '\0' && text[strspn(text, "0123456789")] == '\0') {
        *port = phrase_copy(text);
        name.length = 0;
    } else if (colon != NULL && (colon == strchr(text, ':') || colon[-1] == ']')) {
        *port = phrase_copy(colon + 1);
        name.length = (size_t)(colon - text);
    }
    if (name.length >= 2 && name.start[0] == '[' && name.start[name.length - 1] == ']') {
        name = (Text){name.start + 1, name.length - 2};
    }
    *host = name.length > 0 ? phrase_of("%.*s", TEXT_PRINTF(name)) : phrase_of(DEFAULT_LISTEN_HOST);
}

// False with errno set.
static bool try_binding(const struct addrinfo *place, Address *address) {
    const int probe = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char port[NI_MAXSERV];
    const bool is_free =
        probe >= 0 && setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(probe, place->ai_addr, place->ai_addrlen) == 0 &&
        getsockname(probe, (struct sockaddr *)&bound, &size) == 0 &&
        getnameinfo((struct sockaddr *)&bound, size, address->host, sizeof address->host, port,
                    sizeof port, NI_NUMERICHOST | NI_NUMERICSERV) == 0 &&
        text_to_int(text_of(port), 0, UINT16_MAX, &address->port);
    if (probe >= 0) {
        close(probe);
    }
    return is_free;
}

static bool explain_refusal(const char *host, const char *port, Problem *problem) {
    switch (errno) {
    case EADDRINUSE:
        return problem_set(problem, 0, 0,
                           "port %s of %s is taken by another program; stop that, or choose "
                           "another port with --listen",
                           port, host);
    case EACCES:
        return problem_set(problem, 0, 0,
                           "only root may listen on port %s; choose one from 1024 up, or start as "
                           "root with --user",
                           port);
    case EADDRNOTAVAIL:
        return problem_set(problem, 0, 0,
                           "%s is not an address of this machine; 0.0.0.0 stands for them all",
                           host);
    default:
        return problem_set(problem, 0, 0, "cannot listen on %s: %s", host, strerror(errno));
    }
}

bool address_choose(const char *text, Address *address, Problem *problem) {
    Phrase host;
    Phrase port;
    int number = 0;
    split(text != NULL ? text : "", &host, &port);
    if (!text_to_int(text_of(port.text), 0, UINT16_MAX, &number)) {
        return problem_set(problem, 0, 0, "'%.32s' is not a port; %s", port.text, EXAMPLE);
    }
    struct addrinfo *places = NULL;
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    if (getaddrinfo(host.text, port.text, &hints, &places) != 0) {
        return problem_set(problem, 0, 0, "'%.64s' is not an address; %s", host.text, EXAMPLE);
    }
    *address = (Address){0};
    const bool is_free =
        try_binding(places, address) || explain_refusal(host.text, port.text, problem);
    freeaddrinfo(places);
    address->is_loopback =
        strncmp(address->host, "127.", strlen("127.")) == 0 || strcmp(address->host, "::1") == 0;
    address->is_everywhere =
        strcmp(address->host, "0.0.0.0") == 0 || strcmp(address->host, "::") == 0;
    return is_free;
}
