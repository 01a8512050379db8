// Entries, and which of them count.
#include <string.h>

#include "../support/cmocka_all.h"
#include "underheel/party/state.h"

static const Entry terms = {
    .kind = ENTRY_TERMS,
    .terms = {.word = {"word"}, .options = {.depth = 1, .companions = 1}, .rules = 1}};

static void take(PartyState *state, Entry entry) {
    Buffer line = {0};
    entry_encode(&entry, &line);
    assert_int_equal(party_state_read(state, buffer_text(&line)).length, 0);
    buffer_free(&line);
}

TEST(a_line_that_is_cut_or_altered_is_no_entry) {
    const Entry sent = {.kind = ENTRY_SEAT, .seat = 3, .member = {.name = "Zoë \"z\" 1"}};
    Buffer line = {0};
    Entry read;
    entry_encode(&sent, &line);
    const Text whole = {line.bytes, line.length - 1};
    assert_true(entry_decode(whole, &read));
    assert_int_equal(read.seat, 3);
    assert_string_equal(read.member.name, sent.member.name);
    for (size_t at = 0; at < whole.length; at++) {
        assert_false(entry_decode((Text){line.bytes, at}, &read));
        line.bytes[at] ^= 1;
        assert_false(entry_decode(whole, &read));
        line.bytes[at] ^= 1;
    }
    buffer_free(&line);
}

TEST(a_word_that_could_name_another_file_is_refused) {
    PartyState log = {0};
    Entry bad = terms;
    bad.terms.word = (PartyWord){"../scores"};
    take(&log, bad);
    assert_int_equal(log.phase, PARTY_UNKNOWN);

    PartyWord word;
    Problem problem;
    assert_true(party_word_parse(text_of("Friday_8-PM"), &word, &problem));
    assert_string_equal(word.text, "friday_8-pm");
    assert_false(party_word_parse(text_of(""), &word, &problem));
    assert_false(party_word_parse(text_of("abcdefghijklmnopqrstuvwxy"), &word, &problem));
    assert_true(party_word_parse(text_of(party_word_make(UINT64_MAX).text), &word, &problem));
}

TEST(a_party_neither_starts_nor_disbands_over_a_newcomers_head) {
    PartyState log = {0};
    take(&log, terms);
    take(&log, (Entry){.kind = ENTRY_SEAT, .seat = 1, .member.name = "ann"});
    take(&log, (Entry){.kind = ENTRY_DISBAND, .seatings = 0});
    take(&log, (Entry){.kind = ENTRY_START, .seatings = 0});
    assert_int_equal(log.phase, PARTY_GATHERING);
    take(&log, (Entry){.kind = ENTRY_START, .seatings = 1});
    take(&log, (Entry){.kind = ENTRY_SEAT, .seat = 1, .member.name = "bob"});
    take(&log, (Entry){.kind = ENTRY_DISBAND, .seatings = 1});
    assert_int_equal(log.phase, PARTY_STARTED);
    assert_string_equal(log.members[1].name, "ann");
}

TEST(the_first_entry_for_a_tick_wins) {
    PartyState log = {0};
    take(&log, terms);
    take(&log, (Entry){.kind = ENTRY_START});
    take(&log, (Entry){.kind = ENTRY_TICK, .tick = {.tick = 1, .hash = 1}});
    take(&log, (Entry){.kind = ENTRY_TICK, .tick = {.tick = 0, .hash = 2}});
    take(&log, (Entry){.kind = ENTRY_TICK, .tick = {.tick = 0, .hash = 3}});
    assert_int_equal(party_state_tick(&log, 0)->hash, 2);
    assert_null(party_state_tick(&log, 1));
    party_state_free(&log);
}

TEST(a_comma_in_a_name_does_not_make_two_of_it) {
    const PartyState log = {.size = 2, .members = {{.name = "Lee,J"}, {.name = "bob"}}};
    assert_string_equal(party_state_names(&log).text, "Lee J, bob");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_that_is_cut_or_altered_is_no_entry),
        cmocka_unit_test(a_word_that_could_name_another_file_is_refused),
        cmocka_unit_test(a_party_neither_starts_nor_disbands_over_a_newcomers_head),
        cmocka_unit_test(a_comma_in_a_name_does_not_make_two_of_it),
        cmocka_unit_test(the_first_entry_for_a_tick_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
