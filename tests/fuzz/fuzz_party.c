// Any bytes in a party's log or among its offers are skipped, or else are entries that are in range
// and are written back the same. A log adds up to the same however it is split into reads.
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "harness.h"
#include "underheel/party/state.h"

static void check_round_trip(Text line) {
    Entry entry;
    if (!entry_decode(line, &entry)) {
        return;
    }
    Buffer first = {0};
    Buffer second = {0};
    entry_encode(&entry, &first);
    const bool reads_back = entry_decode((Text){first.bytes, first.length - 1}, &entry);
    assert(reads_back);
    entry_encode(&entry, &second);
    assert(first.length == second.length && memcmp(first.bytes, second.bytes, first.length) == 0);
    buffer_free(&first);
    buffer_free(&second);
}

// Past the checksums, or no change would get any further.
static void add_checked_lines(Text rest, Buffer *log) {
    for (Text line; text_take_line(&rest, &line);) {
        const size_t start = log->length;
        buffer_add(log, line);
        buffer_format(log, " %lu", crc32_z(0, (const Bytef *)line.start, line.length));
        check_round_trip(text_skip(buffer_text(log), start));
        buffer_add_string(log, "\n");
    }
}

static void check_state(const PartyState *state, const PartyState *again) {
    assert(state->phase == again->phase && state->tick == again->tick &&
           state->epoch == again->epoch && state->seatings == again->seatings);
    assert(state->phase == PARTY_UNKNOWN ||
           (state->size >= PARTY_FEWEST_MEMBERS && state->size <= HEROES_MAX));
    assert(strpbrk(state->terms.word.text, "./") == NULL);
    for (int back = 1; back <= state->tick_count; back++) {
        assert(party_state_tick(state, state->tick - back)->tick == state->tick - back);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Text text = {(const char *)data, size};
    Buffer log = {0};
    add_checked_lines(text, &log);
    buffer_add(&log, text);

    PartyState state = {0};
    PartyState again = {0};
    party_state_read(&state, buffer_text(&log));
    const size_t split = log.length / 3;
    const Text unread = party_state_read(&again, (Text){log.bytes, split});
    party_state_read(&again, text_skip(buffer_text(&log), split - unread.length));
    check_state(&state, &again);

    party_state_free(&state);
    party_state_free(&again);
    buffer_free(&log);
    return 0;
}
