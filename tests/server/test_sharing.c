// Publishing levels behind a real sshd, by command and from the screen, and the host's own.
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/hall_commands.h"
#include "server/published.h"
#include "underheel/io/file.h"

#define CORRIDOR "[map]\n#####\n#@.>#\n#####\n"
#define LONGER_CORRIDOR "[map]\n######\n#@..>#\n######\n"
// Undecided, since a proof uses no item.
#define BOMB_WALL                                                                                  \
    "name: Bomb wall\n[map]\n#########\n#@...%.>#\n#########\n[things]\nprize bomb 2,1\n"
#define BOMB_WALL_KEYS "lellfhhh....................llllll"

static void write_level(const Hall *hall, const char *text) {
    Problem problem;
    const Path path = path_of("%s/level", (const char *)hall->server->home);
    assert_true(file_write(path.text, text_of(text), &problem));
}

static void publish(const Visitor *visitor, const char *words, const char *text) {
    write_level(visitor->hall, text);
    fetch(visitor, path_of("publish %s <level", words).text);
}

static void publishing_is_refused(const Visitor *visitor, const char *words, const char *text,
                                  const char *cause) {
    write_level(visitor->hall, text);
    fetch_is_refused(visitor, path_of("publish %s <level", words).text, cause);
}

static Pty *open_levels(const Visitor *visitor, const char *page_keys, const char *text) {
    Pty *pty = connect_and_see(visitor, "", "Watch");
    pty_choose(pty, "Levels");
    pty_await_text(pty, "Published");
    pty_type(pty, page_keys);
    pty_await_text(pty, text);
    return pty;
}

static void slugs_are_safe_in_a_path(void **state) {
    (void)state;
    static const char *const pairs[][2] = {{"The Ledge!", "the-ledge"},
                                           {"../../etc/passwd", "etc-passwd"},
                                           {"..", ""},
                                           {"Level 1.1", "level-1-1"},
                                           {"ＣＡＶＥ／２", "cave-2"},
                                           {"-rf \033[2J", "rf-2j"},
                                           {"Zoë's", "zoë-s"},
                                           {"\u0301", ""},
                                           {"a \u0301b", "a-b"},
                                           {"हिन्दी", "हिन्दी"},
                                           {"\xff", ""}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(slug_of(text_of(pairs[i][0])).text, pairs[i][1]);
    }
}

static void a_level_is_its_publishers_and_stays_text(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Visitor bob = visitor_named(*state, "Bob");
    publish(&ann, "",
            "name: ../\033[2J'; DROP %s\nauthor: Bob\nhint: \033]0;x\007\n# secret\n" CORRIDOR
            "[things]\nsign 2,1 \033[31mred\n[solution]\nright 2\n");
    says("Published as ann/2j-drop-s.");
    host(*state, "admin rename ann Anna");
    fetch(&bob, "levels anna/2j-drop-s");
    says("name: ../?[2J'; DROP %s\nauthor: Anna\n");
    never_says("\033");
    never_says("secret");
    never_says("solution");

    publish(&bob, "2J drop s", LONGER_CORRIDOR);
    never_says("replaces");
    fetch_is_refused(&bob, "withdraw anna/2j-drop-s", "not yours");
    publishing_is_refused(&ann, "2J drop s", CORRIDOR, "too like");
    publish(&bob, "2j Drop S", "#;#;#;#\n#;@;>;#\n#;#;#;#\n");
    says("starts a new table");
    fetch(&bob, "withdraw 2j-drop-s");
    host(*state, "admin levels");
    says("Anna");
    never_says("Bob");
    never_says("\033");
}

static void a_script_plays_what_is_published(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Visitor bob = visitor_named(*state, "Bob");
    publish(&ann, "Caves", CORRIDOR "[next level]\n" LONGER_CORRIDOR);
    write_level(*state, "right 9\nexpect floor == 2\nexpect status == won\n");
    fetch(&bob, "--level ann/caves <level");
    says("2 of 2 expectations met");
    fetch_is_refused(&bob, "--level ann/caves --exit 2,1 <level", "takes no --view");
    fetch_is_refused(&bob, "--level ann/other <level", "nothing is published");
    fetch_is_refused(&bob, "--level pinbal <level", "pinball");
    write_level(*state, "new --level ann/caves --floor 2\nright 3\nexpect status == won\n");
    fetch(&bob, "<level");
    fetch(&bob, "levels ann/caves --times");
    never_says("Bob");
    host(*state, "admin ban ann");
    fetch_is_refused(&bob, "<level", "nothing is published as 'ann/caves'");
}

static void bad_input_is_refused_with_its_cause(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Visitor nameless = visitor_unnamed(*state, "new");
    // It says nothing, and keeps its input open.
    Pty *slow = pty_start(path_of("mkfifo ~/fifo; %s <>~/fifo",
                                  visitor_command(&ann, ann.hall->port, "publish x").text)
                              .text);
    publishing_is_refused(&nameless, "x", CORRIDOR, "no name here yet");
    publishing_is_refused(&ann, "", CORRIDOR, "needs a name");
    publishing_is_refused(&ann, "x", CORRIDOR "[next level]\n#@#>#\n",
                          "level 2 cannot be finished");
    publishing_is_refused(&ann, "", BOMB_WALL "[solution]\nright 9\n", "its solution fails");
    publishing_is_refused(&ann, "x", CORRIDOR "[solution]\nset hearts 9\n", "line 6");
    publishing_is_refused(&ann, "x --legend level", CORRIDOR, "cannot be read here");
    publishing_is_refused(&ann, "x",
                          "<map orientation='orthogonal' width='1' height='1'>"
                          "<tileset firstgid='1' source='/etc/passwd'/><layer width='1' height='1'>"
                          "<data encoding='csv'>1</data></layer></map>",
                          "embed its tilesets");
    fetch_is_refused(&ann, "publish x </dev/zero", "larger than the limit");
    assert_int_equal(pty_await_exit(slow), 2);
    assert_true(pty_shows(slow, "no level came"));
    pty_free(slow);
    host(*state, "admin levels");
    says("Nothing is published");
}

static void a_win_stands_in_for_a_proof_and_others_race_it(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Visitor bob = visitor_named(*state, "Bob");
    hall_run(*state, path_of("echo pace=step | tee data/%s/config.ini >data/%s/config.ini",
                             ann.home, bob.home)
                         .text);
    publish(&ann, "--private Bomb wall 2", "; my note\n" BOMB_WALL);
    hall_run(
        *state,
        path_of("cd data/%s/levels && grep -A1 note bomb-wall-2.txt | grep 'name: Bomb wall 2'",
                ann.home)
            .text);
    publish(&ann, "--private", BOMB_WALL);
    Pty *pty = open_levels(&ann, "\t", "Bomb wall");
    pty_type(pty, "p");
    pty_choose(pty, "Publish");
    pty_await_text(pty, "Not published: it is not proved");
    pty_type(pty, "\r");
    pty_await_text(pty, "Boomerang");
    pty_type(pty, BOMB_WALL_KEYS);
    pty_await_text(pty, "Level complete");
    leave(pty);
    publishing_is_refused(&bob, "", BOMB_WALL, "not proved");
    publishing_is_refused(&ann, "", BOMB_WALL "loot coin 3,1\n", "not proved");
    publish(&ann, "", BOMB_WALL);

    pty = open_levels(&bob, "\t\t", "ann/bomb-wall");
    pty_await_text(pty, "t times");
    assert_false(pty_shows(pty, "x withdraw"));
    pty_type(pty, "t");
    pty_await_text(pty, "1  Ann");
    pty_type(pty, "r");
    pty_await_text(pty, "Boomerang");
    host(*state, "admin withdraw ann/bomb-wall");
    pty_type(pty, "....");
    pty_type(pty, BOMB_WALL_KEYS);
    pty_await_text(pty, "behind Ann");
    leave(pty);
    leave(connect_and_see(&ann, "", "The host has withdrawn your bomb-wall"));
}

static void publish_from_editor(Pty *pty, const char *outcome) {
    pty_type(pty, "U");
    pty_choose(pty, "Publish");
    pty_await_text(pty, outcome);
}

static void win_in_editor(Pty *pty, const char *start_keys, const char *keys) {
    pty_type(pty, start_keys);
    pty_await_text(pty, "esc editor");
    pty_type(pty, keys);
    pty_await_text(pty, "Won in");
    pty_type(pty, "q");
    pty_await_no_text(pty, "esc editor");
}

static void the_editor_publishes_after_a_win_from_the_start(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    hall_run(*state, path_of("echo pace=step >data/%s/config.ini", ann.home).text);
    publish(&ann, "--private Bomb wall 2", "; my note\n" BOMB_WALL);
    hall_run(
        *state,
        path_of("cd data/%s/levels && grep -A1 note bomb-wall-2.txt | grep 'name: Bomb wall 2'",
                ann.home)
            .text);
    publish(&ann, "--private", BOMB_WALL);
    Pty *pty = connect_and_see(&ann, "edit bomb-wall", "UNDECIDED");
    win_in_editor(pty, "\033[F\033[D\033[Dp", "ll");
    publish_from_editor(pty, "Not published: it is not proved");
    win_in_editor(pty, "P", BOMB_WALL_KEYS);
    publish_from_editor(pty, "Published as ann/bomb-wall.");
    leave(pty);
}

static void a_pack_is_published_from_the_screen_and_follows_its_author(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Visitor bob = visitor_named(*state, "Bob");
    hall_run(*state, path_of("mkdir -p data/%s/levels/Caves && cd data/%s/levels/Caves && "
                             "printf '#@>#' >1.txt && printf '#@.>#' >2.txt",
                             ann.home, ann.home)
                         .text);
    Pty *pty = open_levels(&ann, "\t", "2 levels");
    pty_type(pty, "p");
    pty_choose(pty, "Publish");
    pty_await_text(pty, "Published as ann/caves.");
    leave(pty);
    pty = connect_and_see(&bob, "--level Ann/Caves", "Boomerang");
    pty_type(pty, "l");
    pty_await_text(pty, "Level 2 of 2");
    leave(pty);

    host(*state, "admin ban ann");
    fetch(&bob, "levels");
    says("Nothing is published");
    fetch_is_refused(&bob, "levels ann/caves", "nothing is published as");
    host(*state, "admin unban ann");
    run_shell(*state, true,
              path_of("u admin backup club.tar --data-dir data && mkdir new && "
                      "tar -xf club.tar -C new && u admin levels --json --data-dir new"));
    says("\"id\": \"ann/caves\", \"name\": \"Caves\", \"author\": \"Ann\", \"host\": false, "
         "\"levels\": 2");
    host(*state, "admin remove ann");
    host(*state, "admin levels");
    says("Nothing is published");
}

// An open room. As text it takes a little over a byte a tile.
static Buffer room_of(int width, int height) {
    Buffer text = {0};
    for (int y = 0; y < height; y++) {
        buffer_format(&text, "%s%*s#\n", y == 0 ? "@>" : "..", width, "");
    }
    return text;
}

static void the_caps_hold_and_the_hosts_levels_are_checked(void **state) {
    *state = hall_open_after("mkdir -p ~/packs/Caves && echo '#@>#' >~/packs/Caves/1.txt && "
                             "echo '#@.>#' >~/packs/solo.txt && chmod -R a+rX ~/packs",
                             "--levels ~/packs --max-disk 128");
    const Visitor ann = visitor_named(*state, "Ann");
    Buffer room = room_of(400, 200);
    buffer_add_string(&room, "[solution]\nright 2\n");
    publish(&ann, "one", room.bytes);
    publishing_is_refused(&ann, "two", room.bytes, "does not fit in your 128 KiB");
    publish(&ann, "one", room.bytes);
    says("its times stay");
    buffer_free(&room);
    fetch_is_refused(&ann, "withdraw solo", "not yours");
    leave(open_levels(&ann, "\t\t", "solo"));

    const char *serve = geteuid() == 0 ? "u serve --user nobody" : "u serve";
    run_shell(*state, false,
              path_of("umask 022; echo '#@#>#' >packs/Caves/2.txt && "
                      "%s --open --listen 0 --data-dir other --levels packs",
                      serve));
    says("packs/Caves/2.txt: it cannot be finished: the exit at 3,0 is out of reach");
}

static int open_hall(void **state) {
    *state = hall_open("");
    return 0;
}

#define hall_test(test) cmocka_unit_test_setup_teardown(test, open_hall, hall_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slugs_are_safe_in_a_path),
        hall_test(a_level_is_its_publishers_and_stays_text),
        hall_test(a_script_plays_what_is_published),
        hall_test(bad_input_is_refused_with_its_cause),
        hall_test(a_win_stands_in_for_a_proof_and_others_race_it),
        hall_test(the_editor_publishes_after_a_win_from_the_start),
        hall_test(a_pack_is_published_from_the_screen_and_follows_its_author),
        cmocka_unit_test_teardown(the_caps_hold_and_the_hosts_levels_are_checked, hall_teardown),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_free(&said);
    return failures;
}
