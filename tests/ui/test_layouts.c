// Other layouts, Shift and the locks, from the bytes that kitty and xterm send to what a player
// sees.
#include "../support/cmocka_all.h"
#include "../support/session_rig.h"

#define LAYOUT_ADVICE "need a Latin keyboard layout"
#define CAPS_ADVICE "Caps Lock"

enum { KEY_GAP_MS = 320, TILES_A_GAP = 2 };

static const char corridor[] = "####################\n#@.................#\n####################\n";

// Then waits while the hero can run TILES_A_GAP.
static void send(SessionRig *rig, const char *bytes) {
    InputDecoder decoder = {0};
    Text rest = text_of(bytes);
    for (Input input; input_decode(&decoder, &rest, &input);) {
        session_input(rig->session, input, rig->now_ms);
    }
    rig_wait(rig, KEY_GAP_MS);
}

static SessionRig *open_in_kitty(const char *level) {
    SessionRig *rig = rig_open(level);
    session_set_capabilities(rig->session,
                             (Capabilities){.has_unicode = true, .reports_releases = true});
    return rig;
}

static int tiles_gone(SessionRig *rig) {
    return hero_tile(rig_world(rig)->heroes).x - 1;
}

static Action action_of(const Bindings *bindings, const char *bytes) {
    InputDecoder decoder = {0};
    Text rest = text_of(bytes);
    Input input;
    assert_true(input_decode(&decoder, &rest, &input));
    return bindings_input_action(bindings, input);
}

TEST(a_key_goes_by_its_name_and_then_by_its_place) {
    const struct {
        const char *bytes;
        Action action;
    } keys[] = {
        {"\033[1074::100;u", ACTION_RIGHT},   // Russian.
        {"\033[1102::46;u", ACTION_STOP},     // Russian.
        {"\033[46:44:47;2;44u", ACTION_HELP}, // Russian comma, at the US question mark.
        {"\033[59::113;;59u", ACTION_QUIT},   // Greek semicolon, at the US q.
        {"\033[45::54;;45u", ACTION_RIGHT},   // AZERTY hyphen, at the US 6.
        {"\033[97::113;;97u", ACTION_LEFT},   // AZERTY a, at the US q.
        {"\033[122::119;;122u", ACTION_ZOOM}, // AZERTY z, at the US w.
        {"\033[1074::100;5u", ACTION_NONE},   // With Ctrl.
        {"\033[57425u", ACTION_JUMP},         // The keypad's 0, with NumLock off.
        {"\033[57426u", ACTION_STOP},         // Its point.
        {"\033[2~", ACTION_JUMP},             // Its 0 in xterm.
        {"\033[3~", ACTION_STOP},             // Its point.
    };
    Bindings bindings = bindings_preset(LAYOUT_QWERTY);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(action_of(&bindings, keys[i].bytes), keys[i].action);
    }
    bindings_add(&bindings, ACTION_USE, U'в');
    assert_int_equal(action_of(&bindings, "\033[1074::100;u"), ACTION_USE);
}

TEST(a_key_runs_until_its_release_whatever_that_is_called) {
    const char *const keys[][2] = {
        {"\033[54;;54u", "\033[54:94;2:3u"},
        {"\033[108;65;76u", "\033[76;2:3u"},
        {"\033[1074::100;65u", "\033[100;1:3u"},
        {"\033[1074::100;u", "\033[1074:1042:100;2:3u"},
        {"\033[100::104;;100u", "\033[1088::104;1:3u"}, // From Dvorak to Russian.
        {"\033[108::112;;108u", "\033[108:321:112;2:3u"},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        SessionRig *rig = open_in_kitty(corridor);
        send(rig, keys[i][0]);
        assert_false(rig_shows(rig, LAYOUT_ADVICE) || rig_shows(rig, CAPS_ADVICE));
        send(rig, keys[i][1]);
        assert_int_equal(tiles_gone(rig), TILES_A_GAP);
        rig_close(rig);
    }
}

TEST(menus_take_russian_keys_by_their_place) {
    SessionRig *rig = open_in_kitty(NULL);
    send(rig, "\033[1086::106;u");
    assert_true(rig_shows(rig, "> Daily"));
    send(rig, "\033[1077::116;u"); // The tutorial's t.
    assert_true(rig_world(rig)->run.single_level);
    rig_close(rig);
}

static bool accept_name(void *context, Text text, Problem *problem) {
    (void)problem;
    buffer_add(context, text);
    return true;
}

TEST(a_name_is_taken_as_typed) {
    Buffer name = {0};
    SessionRig *rig = rig_open_with(&(Backend){.context = &name});
    session_ask(rig->session, "Name", "Who are you?", accept_name);
    send(rig, "\033[122;65;90u\033[111;66;111u\033[1103::122;65u\033[1103::122;u नेहा");
    assert_false(rig_shows(rig, LAYOUT_ADVICE));
    send(rig, "\r");
    assert_string_equal(name.bytes, "ZoЯя नेहा");
    buffer_free(&name);
    rig_close(rig);
}

TEST(without_places_a_dead_letter_says_why) {
    const char *const levels[] = {NULL, corridor};
    const char *const letters[] = {"в", "Δ", "ש", "ก", "あ", "\033[1074u"};
    for (int n = 0; n < COUNT_OF(levels) * COUNT_OF(letters); n++) {
        SessionRig *rig = rig_open(levels[n % 2]);
        send(rig, letters[n / 2]);
        assert_true(rig_shows(rig, LAYOUT_ADVICE));
        send(rig, "é");
        assert_false(rig_shows(rig, LAYOUT_ADVICE));
        rig_close(rig);
    }
}

TEST(capitals_bring_advice_on_caps_lock_but_a_few_deliberate_steps_do_not) {
    SessionRig *rig = rig_open(corridor);
    send(rig, "\033[1;2C");
    assert_false(rig_shows(rig, CAPS_ADVICE));
    send(rig, "L");
    assert_true(rig_shows(rig, CAPS_ADVICE));
    for (const char *key = "hLHL"; *key != '\0'; key++) {
        send(rig, (char[]){*key, '\0'});
        assert_false(rig_shows(rig, CAPS_ADVICE));
    }
    send(rig, "H");
    assert_true(rig_shows(rig, CAPS_ADVICE));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_goes_by_its_name_and_then_by_its_place),
        cmocka_unit_test(a_key_runs_until_its_release_whatever_that_is_called),
        cmocka_unit_test(menus_take_russian_keys_by_their_place),
        cmocka_unit_test(a_name_is_taken_as_typed),
        cmocka_unit_test(without_places_a_dead_letter_says_why),
        cmocka_unit_test(capitals_bring_advice_on_caps_lock_but_a_few_deliberate_steps_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
