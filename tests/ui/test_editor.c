// The editor's screens, on a host that keeps its file in memory.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/session_rig.h"
#include "ui/editor/brushes.h"
#include "underheel/base/random.h"
#include "underheel/level/level_text.h"
#include "underheel/prover/prover.h"
#include "underheel/ui/editor_host.h"

#define HEADER "view: side\n[map]\n"
#define ROOM "############\n#          #\n#          #\n#@        >#\n############\n"

typedef struct {
    SessionRig *rig;
    Buffer text;
    EditorVerdict verdict;
    bool is_open;
} Desk;

static EditorStatus read_status(void *context) {
    const Desk *desk = context;
    return (EditorStatus){.file_name = "mine.txt", .verdict = &desk->verdict, .draft_warning = ""};
}

static bool has_room(void *context, size_t bytes, Problem *problem) {
    (void)context;
    (void)bytes;
    (void)problem;
    return true;
}

static void changed(void *context, Text text, bool is_saved) {
    (void)is_saved;
    Desk *desk = context;
    buffer_clear(&desk->text);
    buffer_add(&desk->text, text);
}

static SaveOutcome save(void *context, Text text, bool overwrites, Problem *problem) {
    (void)context;
    (void)text;
    (void)overwrites;
    problem_set(problem, 0, 0, "there is no disk");
    return SAVE_FAILED;
}

static bool save_as(void *context, Text name, Text text, Problem *problem) {
    (void)name;
    return save(context, text, false, problem) == SAVE_DONE;
}

static void close_file(void *context) {
    ((Desk *)context)->is_open = false;
}

static void desk_open(Desk *desk, const char *text) {
    *desk = (Desk){.rig = rig_open(NULL), .verdict.words = {"a verdict"}, .is_open = true};
    const EditorHost host = {.context = desk,
                             .read_status = read_status,
                             .has_room = has_room,
                             .changed = changed,
                             .save = save,
                             .save_as = save_as,
                             .close = close_file};
    session_edit(desk->rig->session, &host, &(EditorStart){.saved = text_of(text), .name = "mine"});
}

static void desk_close(Desk *desk) {
    rig_close(desk->rig);
    assert_false(desk->is_open);
    buffer_free(&desk->text);
}

// L, R, U and D are the arrows, and E is Escape.
static void press(Desk *desk, const char *keys) {
    static const char letters[] = "LURDE";
    static const Key special[] = {KEY_CODE_LEFT, KEY_CODE_UP, KEY_CODE_RIGHT, KEY_CODE_DOWN,
                                  KEY_CODE_ESCAPE};
    for (; *keys != '\0'; keys++) {
        const char *letter = strchr(letters, *keys);
        rig_tap(desk->rig, letter != NULL ? special[letter - letters] : (Key)*keys, 0);
    }
}

static void assert_shows(const Desk *desk, const char *text) {
    if (!rig_shows(desk->rig, text)) {
        fail_msg("no '%s' in\n%s", text, rig_screen(desk->rig, SCREEN_COLUMNS, SCREEN_ROWS));
    }
}

static void take_brush(Desk *desk, const char *name) {
    const Phrase row = phrase_of("\n %s ", name);
    for (int i = 0; i < BRUSHES_MAX && !rig_shows(desk->rig, row.text); i++) {
        press(desk, "]");
    }
    assert_shows(desk, row.text);
}

TEST(shapes_are_drawn_and_a_stroke_is_undone_whole) {
    Desk desk;
    desk_open(&desk, HEADER ROOM);
    press(&desk, "RRbbRU RR$lUR RRdRDD ");
    assert_string_equal(desk.text.bytes, HEADER "############\n#      $ $$#\n#  ## $   $#\n"
                                                "#@ ##     $#\n############\n");
    press(&desk, "uuuu");
    assert_string_equal(desk.text.bytes, HEADER ROOM);
    desk_close(&desk);
}

static void assert_is_sound(const Desk *desk, Level *level) {
    Problem problem;
    if (!level_parse(level, buffer_text(&desk->text), &problem)) {
        fail_msg("%s in\n%s", problem.message, desk->text.bytes);
    }
}

TEST(every_thing_and_every_monster_can_be_placed) {
    Desk desk;
    Level *level = level_create();
    desk_open(&desk, HEADER ROOM);
    press(&desk, "RRR");
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        take_brush(&desk, thing_types[kind].name);
        press(&desk, " ");
        press(&desk, kind == THING_SIGN ? "hi\r" : "");
        press(&desk, kind == THING_LIFT ? "U D" : thing_types[kind].has_target ? "R L" : "");
        assert_is_sound(&desk, level);
        assert_int_equal(level->things.count, 1);
        assert_int_equal(level->things.all[0].kind, kind);
        press(&desk, "x");
        assert_string_equal(desk.text.bytes, HEADER ROOM);
    }
    take_brush(&desk, monster_types[0].name);
    bool is_placed[MONSTER_KIND_COUNT] = {false};
    for (int i = 0; i < MONSTER_KIND_COUNT; i++) {
        press(&desk, " ]");
        assert_is_sound(&desk, level);
        assert_int_equal(level->spawn_count, 1);
        assert_false(is_placed[level->spawns[0].kind]);
        is_placed[level->spawns[0].kind] = true;
    }
    free(level);
    desk_close(&desk);
}

TEST(details_and_the_header_are_set_from_lists) {
    Desk desk;
    desk_open(&desk, "@.r.R>\n");
    press(&desk, "RRe\rDRRDD\rEh\rcave\rDDD\r"); // With gravity, facing up is a fault.
    for (int i = 0; i < 2; i++) {
        rig_choose(desk.rig, "torch");
        press(&desk, i == 0 ? "soon\r" : "30\r");
        assert_shows(&desk, i == 0 ? "'soon' is not a torch" : "torch       30");
        press(&desk, "E");
    }
    assert_string_equal(desk.text.bytes, "name: cave\nview: side\ntorch: 30\n\n[map]\n@.R.r>\n\n"
                                         "[things]\nfacing up 2,0\ntwist swift 2,0\n");
    desk_close(&desk);
}

TEST(a_fault_is_shown_and_mended_in_the_text) {
    Desk desk;
    desk_open(&desk, "veiw: side\n[map]\n" ROOM);
    assert_shows(&desk, "Fault on line 1");
    assert_shows(&desk, "@");
    press(&desk, "t\r\x15view: side\rE");
    assert_shows(&desk, "a verdict");
    assert_string_equal(desk.text.bytes, HEADER ROOM);
    desk_close(&desk);
}

TEST(the_marks_of_reach_cover_scenery_and_nothing_else) {
    Desk desk;
    desk_open(&desk, "[map]\n@....$.r.^\n[back]\n.0,0,\n[things]\nsign 8,0 hi\n");
    uint8_t reach[10];
    memset(reach, CELL_REACHED, sizeof reach);
    reach[3] = CELL_SOFTLOCK;
    desk.verdict.size = (Point){sizeof reach, 1};
    desk.verdict.cell_reach = reach;
    assert_shows(&desk, ": : x : $ : ◄r≡≡◢◣");
    press(&desk, "o");
    assert_false(rig_shows(desk.rig, ": x"));
    desk_close(&desk);
}

static void run_right(Desk *desk) {
    press(desk, "pR");
    rig_wait(desk->rig, 3000);
    assert_shows(desk, "Won in");
}

TEST(only_a_win_from_the_start_can_be_the_solution) {
    Desk desk;
    desk_open(&desk, HEADER ROOM);
    press(&desk, "RRR");
    run_right(&desk);
    press(&desk, "\rE");
    assert_shows(&desk, "4,3");
    assert_string_equal(desk.text.bytes, HEADER ROOM);
    press(&desk, "LLL");
    run_right(&desk);
    press(&desk, "\r");
    assert_non_null(strstr(desk.text.bytes, ROOM "\n[solution]\n"));
    assert_non_null(strstr(desk.text.bytes, "hold right"));
    desk_close(&desk);
}

// It backs out of the menu before it can leave.
static void press_at_random(Desk *desk, Random *random) {
    static const char keys[] = "LLLRRRRUUUDDD      \r\r\t[]]]]dlbfxmmcvvurzieeh123tn#$@>(.EEEEp?";
    const char key[] = {keys[random_below(random, sizeof keys - 1)], '\0'};
    press(desk, key);
    rig_wait(desk->rig, TICK_MS);
    if (random_percent(random, 30)) {
        rig_screen(desk->rig, random_between(random, 1, 100), random_between(random, 1, 30));
    }
    if (rig_shows(desk->rig, "> Leave")) {
        press(desk, "E");
    }
}

TEST(random_keys_undo_to_the_start) {
    enum { KEYS = 500 };
    static const char *const texts[] = {
        HEADER ROOM "[things]\n; note\nlift 4,3 to 4,1\nlever 2,3 opens 8,3\n",
        "\xEF\xBB\xBF#######\r\n#@.rR>#\r\n#######",
        "x\n[map]\n@@\xFF\t>\n[map]\n[things]\nlever 900,1 opens\nboss Ram -5,2\ntwist swift 0,0\n",
        "fork: 2147483647,-2147483648\n[map]\n",
    };
    const char *seeds = getenv("SEEDS");
    for (int seed = 0; seed < (seeds != NULL ? strtol(seeds, NULL, DECIMAL) : COUNT_OF(texts));
         seed++) {
        const char *text = texts[seed % COUNT_OF(texts)];
        Random random = random_stream((uint64_t)seed, STREAM_BOT, 0, 0);
        Desk desk;
        desk_open(&desk, text);
        for (int i = 0; i < KEYS; i++) {
            press_at_random(&desk, &random);
        }
        assert_string_not_equal(desk.text.bytes, text);
        while (!rig_shows(desk.rig, "esc all keys")) {
            press(&desk, "E");
        }
        for (int i = 0; i < KEYS; i++) {
            press(&desk, "u");
        }
        assert_string_equal(desk.text.bytes, text);
        desk_close(&desk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_are_drawn_and_a_stroke_is_undone_whole),
        cmocka_unit_test(every_thing_and_every_monster_can_be_placed),
        cmocka_unit_test(details_and_the_header_are_set_from_lists),
        cmocka_unit_test(a_fault_is_shown_and_mended_in_the_text),
        cmocka_unit_test(the_marks_of_reach_cover_scenery_and_nothing_else),
        cmocka_unit_test(only_a_win_from_the_start_can_be_the_solution),
        cmocka_unit_test(random_keys_undo_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
