// Who the keys file admits, and for how long.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/hall.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "server/key_list.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"

static const char key[] =
    "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g";

static void a_line_counts_only_if_sshd_can_accept_it(void **state) {
    const struct {
        const char *options;
        int count;
        const char *fault; // Or NULL.
    } lines[] = {
        {"", 1, NULL},
        {"restrict,No-X11-Forwarding,command=\"a \\\"b\\\", c\"", 1, NULL},
        {"expiry-time=\"99990101\",expiry-time=\"999901011200Z\"", 1, NULL},
        {"from=\"!10.0.0.1,10.0.0.0/8,example.org\"", 1, NULL},
        {"from=\"192.0.2.?\"", 1, NULL},
        {"from=\"2001:db8::/32\"", 1, NULL},
        {"cert-authority,principals=\"play\"", 1, NULL},
        {"expiry-time=\"99990101\",expiry-time=\"20200101000000\"", 0, NULL},
        {"from=\"*.example.org\"", 0, NULL},
        {"from=\"!10.0.0.1\"", 0, NULL},
        {"from=\"10.0.0.1,!*\"", 0, NULL},
        {"alice", 0, "'alice' is not an option"},
        {"@revoked", 0, "is not an option"},
        {"no-restrict", 0, "is not an option"},
        {"restrict no-pty", 0, "not a whole public key"},
        {"from=10.0.0.1", 0, "double quotes"},
        {"from=\"10.0.0.1\"x", 0, "double quotes"},
        {"from", 0, "double quotes"},
        {"pty=\"yes\"", 0, "no value"},
        {"from=\"10.0.0.1/8\"", 0, "not \"10.0.0.1/8\""},
        {"from=\"10.0.0.0/33\"", 0, "networks"},
        {"from=\"\"", 0, "networks"},
        {"from=\"::1\",from=\"::2\"", 0, "give from once"},
        {"principals=\"play\"", 0, "cert-authority"},
        {"expiry-time=\"2030-01-01\"", 0, "YYYYMMDD"},
        {"expiry-time=\"20301301\"", 0, "YYYYMMDD"},
        {"expiry-time=\"2030010112\"", 0, "YYYYMMDD"},
    };
    const Path path = path_of("%s/keys", (const char *)*state);
    AdmittedKeys list = {0};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const Phrase text = phrase_of("%s %s\n%s\n", lines[i].options, key, key);
        Problem problem = {0};
        assert_true(file_write(path.text, text_of(text.text), &problem));
        const bool is_good = key_list_read(&list, path.text, &problem);
        const char *fault = lines[i].fault;
        if (key_list_count(&list) != 1 + lines[i].count || is_good != (fault == NULL) ||
            (!is_good && (problem.line != 1 || strstr(problem.message, fault) == NULL))) {
            fail_msg("%s: %d keys; %s", lines[i].options, key_list_count(&list), problem.message);
        }
    }
    buffer_free(&list.admitted);
}

static void await_in_log(const Hall *hall, const char *words) {
    const Phrase command =
        phrase_of("timeout 60 sh -c 'until grep -q \"%s\" log; do sleep 0.05; done'", words);
    hall_run(hall, command.text);
}

static Pty *start_run(const Visitor *visitor) {
    Pty *pty = visitor_connect(visitor, "--level rings");
    pty_await_text(pty, "Rings");
    return pty;
}

static void assert_is_saved_and_ended(const Visitor *visitor, Pty *pty) {
    pty_await_text(pty, "Your runs are saved");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
    const Store store = visitor_store(visitor);
    assert_int_equal(stored_record(&store, 1).status, STATUS_PLAYING);
}

TEST(a_game_ends_when_its_key_is_removed_or_restricted_and_keys_expire) {
    Hall *hall = hall_open_with_keys();
    const Visitor ann = visitor_named(hall, "Ann");
    const Visitor bea = visitor_named(hall, "Bea");
    const Visitor cy = visitor_named(hall, "Cy");
    hall_run(hall, "cat Ann.pub Bea.pub Cy.pub >>keys");
    await_in_log(hall, "admitted: 4");
    Pty *removed = start_run(&ann);
    Pty *restricted = start_run(&bea);
    Pty *spared = start_run(&cy);

    hall_run(hall, "sed -i '2d; 3s/^/from=\"192.0.2.1\" /; 4s/$/ a new comment/' keys");
    assert_is_saved_and_ended(&ann, removed);
    assert_is_saved_and_ended(&bea, restricted);
    pty_await_effect(spared, "?");
    assert_false(pty_has_received(spared, "Your runs are saved"));
    pty_free(spared);

    hall_run(hall, "sed -i \"1s/^/expiry-time=\\\"$(date -ud 2sec +%Y%m%d%H%M%SZ)\\\" /\" keys");
    await_in_log(hall, "admitted: 2");
    hall_free(hall);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_line_counts_only_if_sshd_can_accept_it),
        cmocka_unit_test(a_game_ends_when_its_key_is_removed_or_restricted_and_keys_expire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
