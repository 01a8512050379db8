#include "underheel/server/caps.h"

#include <assert.h>

enum {
    BYTES_PER_KIB = 1024,
    MOST_OTHER_OPTIONS = 8,
    MOST_SECONDS = 30 * 24 * 60 * 60,
    MOST_DISK_KIB = 1 << 30,
    MOST_MEMORY_MIB = 1 << 20,
};

static const struct {
    const char *option;
    int usual;
    int lowest;
    int highest;
} cap_table[CAP_COUNT] = {
    [CAP_CONNECTIONS] = {.option = "max-connections",
                         .usual = 512,
                         .lowest = 1,
                         .highest = MOST_CONNECTIONS},
    [CAP_KEY_CONNECTIONS] = {.option = "max-per-key",
                             .usual = 4,
                             .lowest = 1,
                             .highest = MOST_CONNECTIONS},
    [CAP_DISK_KIB] = {.option = "max-disk",
                      .usual = 50 * 1024,
                      .lowest = 128,
                      .highest = MOST_DISK_KIB},
    [CAP_IDLE_SECONDS] = {.option = "idle", .usual = 15 * 60, .lowest = 1, .highest = MOST_SECONDS},
    [CAP_SCRIPT_CPU_SECONDS] = {.option = "script-cpu",
                                .usual = 10,
                                .lowest = 1,
                                .highest = MOST_SECONDS},
    [CAP_SCRIPT_MIB] = {.option = "script-memory",
                        .usual = 128,
                        .lowest = 32,
                        .highest = MOST_MEMORY_MIB},
    [CAP_SCRIPT_SECONDS] = {.option = "script-time",
                            .usual = 10 * 60,
                            .lowest = 1,
                            .highest = MOST_SECONDS},
};

bool caps_parse(Caps *caps, const Option *others, int argc, char **argv, Problem *problem) {
    const char *typed[CAP_COUNT] = {0};
    Option options[MOST_OTHER_OPTIONS + CAP_COUNT + 1] = {0};
    int count = 0;
    for (; others[count].name != NULL; count++) {
        assert(count < MOST_OTHER_OPTIONS);
        options[count] = others[count];
    }
    for (Cap cap = 0; cap < CAP_COUNT; cap++) {
        options[count++] = (Option){.name = cap_table[cap].option, .value = &typed[cap]};
    }
    bool parsed = options_parse(options, argc, argv, NULL, problem);
    for (Cap cap = 0; cap < CAP_COUNT && parsed; cap++) {
        caps->of[cap] = cap_table[cap].usual;
        parsed = option_integer(cap_table[cap].option, typed[cap], cap_table[cap].lowest,
                                cap_table[cap].highest, &caps->of[cap], problem);
    }
    return parsed;
}

void caps_add_options(const Caps *caps, Buffer *line) {
    for (Cap cap = 0; cap < CAP_COUNT; cap++) {
        buffer_format(line, " --%s %d", cap_table[cap].option, caps->of[cap]);
    }
}

int64_t caps_disk_bytes(const Caps *caps) {
    return (int64_t)caps->of[CAP_DISK_KIB] * BYTES_PER_KIB;
}
