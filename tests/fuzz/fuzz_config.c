// Any settings file gives usable settings, and complaints that are safe to print.
#include <assert.h>
#include <string.h>

#include "harness.h"
#include "underheel/player/config.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ConfigProblems complaints = {0};
    const Settings settings =
        config_parse((Text){(const char *)data, size}, "config.ini", &complaints);
    assert(settings.speed_percent >= SLOWEST_SPEED_PERCENT &&
           settings.speed_percent <= FULL_SPEED_PERCENT);
    assert(strchr(settings.name, '\033') == NULL);
    assert(strchr(buffer_text(&complaints.all).start, '\033') == NULL);
    buffer_free(&complaints.all);
    return 0;
}
