// Every bad line is refused with its place, cause and fix, and every false expectation fails.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/scripts.h"
#include "script/line_reader.h"
#include "script/marks.h"
#include "underheel/base/array.h"

typedef struct {
    const char *script;
    int line;
    int column;
    const char *message; // A part of it.
} Mistake;

static const Mistake refusals[] = {
    {"rigth 3", 1, 1, "did you mean 'right'?"},
    {"\n# note\n  expct tick == 0", 3, 3, "did you mean 'expect'?"},
    {"teleport", 1, 1, "choose from left, up"},
    {"lljj", 1, 1, "'keys lljj'"},
    {"l<space>", 1, 1, "'keys l<space>'"},
    {"right+jump", 1, 1, "'hold right+jump TICKS'"},
    {"name: First steps", 1, 1, "--level"},
    {"\xFF\xFEr", 1, 1, "UTF-8"},
    {"give\u00A0chalk", 1, 5, "invisible character here, U+00A0"},
    {"\033[C", 1, 1, "'keys l<up>'"},
    {"right two", 1, 7, "whole number from 0 to 250000000, not 'two'"},
    {"right 4611686018427387904", 1, 7, "to 250000000"},
    {"wait 99999999999999999999999", 1, 6, "to 1000000000"},
    {"wait -1", 1, 6, "from 0"},
    {"wait 1 2", 1, 8, "unexpected '2'"},
    {"jump # over", 1, 6, "a line of its own"},
    {"hold right+jmup 4", 1, 12, "did you mean 'jump'?"},
    {"hold right", 1, 11, "ticks is missing"},
    {"hold", 1, 5, "button is missing"},
    {"bot many", 1, 5, "whole number"},
    {"keys", 1, 5, "keys are missing"},
    {"keys é<spcae>", 1, 7, "did you mean 'space'?"},
    {"keys l<space", 1, 7, "<lt>"},
    {"keys <left 3>", 1, 6, "only <wait>"},
    {"screen 40", 1, 8, "like 160x48"},
    {"screen 501x40", 1, 8, "at most 500x200"},
    {"screen 80x0", 1, 8, "like 160x48"},
    {"screen 80x24 sepia", 1, 14, "'colour'"},
    {"print hero.harts", 1, 7, "did you mean 'hearts'?"},
    {"print monsters.1.x", 1, 7, "the list holds 1"},
    {"print monsters.x", 1, 7, ".count"},
    {"print tick.x", 1, 7, "no fields of its own"},
    {"print tile.3", 1, 7, "tile.3.4"},
    {"print tile.11.0", 1, 7, "ends at 10,4"},
    {"expect monsters.7.knid == rat", 1, 8, "did you mean 'kind'?"},
    {"expect tick = 0", 1, 13, "did you mean '=='?"},
    {"expect tick==0", 1, 8, "blanks around"},
    {"expect tick ==", 1, 15, "value is missing"},
    {"expect tick == soon", 1, 16, "whole number"},
    {"expect status < won", 1, 15, "does not apply"},
    {"expect status != wno", 1, 18, "did you mean 'won'?"},
    {"expect exit.locked == 0", 1, 23, "false, true"},
    {"expect exit == {x: 9}", 1, 16, "JSON"},
    {"expect monsters lacks {\"knid\": \"rat\"}", 1, 23, "did you mean 'kind'?"},
    {"expect hero.relics lacks chlak", 1, 26, "did you mean 'chalk'?"},
    {"expect screen == @", 1, 15, "'contains'"},
    {"expect screen contains \"\"", 1, 24, "value is missing"},
    {"expect hero.x == monsters.0.xx", 1, 18, "did you mean 'x'?"},
    {"expect hero.x == status", 1, 18, "different kinds"},
    {"expect hero.x == exit.x + one", 1, 27, "offset must be"},
    {"wait until", 1, 11, "field is missing"},
    {"wait until hero.harts == 1", 1, 12, "did you mean 'hearts'?"},
    {"bot until tick == 5 within soon", 1, 28, "limit in ticks"},
    {"jump until tick == 5", 1, 6, "unexpected 'until'"},
    {"repaet 3", 1, 1, "did you mean 'repeat'?"},
    {"repeat forever", 1, 8, "whole number"},
    {"repeat 3 jump", 1, 10, "one command a line"},
    {"repeat 2\nwait\nwiat\nend", 3, 1, "did you mean 'wait'?"},
    {"repeat 2\nlevel\n#@#", 2, 0, "never closed"},
    {"rewind start", 1, 8, "'mark start'"},
    {"mark start\nrewind strat", 2, 8, "did you mean 'start'?"},
    {"mark", 1, 5, "needs a name"},
    {"give iron hele", 1, 6, "did you mean 'iron heel'?"},
    {"spawn zombi 3 1", 1, 7, "did you mean 'zombie'?"},
    {"spawn rat 3", 1, 12, "Y is missing"},
    {"spawn rat 0 0", 1, 11, "(wall)"},
    {"spawn rat 1 1", 1, 11, "hero's tile"},
    {"spawn rat 40 1", 1, 11, "outside the level"},
    {"set tick 5", 1, 5, "only be read"},
    {"set hero.hearts 0", 1, 17, "from 1 to 9"},
    {"set hero.item chalk", 1, 15, "choose from none, brick"},
    {"set hero.y 2", 1, 12, "(wall)"},
    {"set monsters.0.hits 2", 1, 21, "up to 1"},
    {"set tile.1.3 wall", 1, 14, "someone is in that tile"},
    {"hold right 1\nset tile.2.1 wall", 2, 14, "stepping into it"},
    {"right 3\nset tile.1.1 wall", 2, 14, "to the start"},
    {"set tile.9.1 floor", 1, 14, "exits cannot change"},
    {"hold right 1\nset hero.facing up", 2, 17, "between lanes"},
    {"set torch 5", 1, 11, "no torch"},
    {"set stage 1", 1, 11, "set floor 16"},
    {"rules 0", 1, 7, "for rules 0"},
    {"new --sead 3", 1, 5, "did you mean '--seed'?"},
    {"new --floor 18", 1, 5, "from 1 to 16"},
    {"new --seed 'a b", 1, 5, "never closed"},
    {"new --watch", 1, 5, "command line"},
    {"new --level no/such.txt", 1, 5, "no/such.txt"},
    {"end", 1, 1, "no 'level'"},
    {"level cave.txt", 1, 1, "'new --level cave.txt'"},
    {"wait\nlevel\n#@#", 2, 0, "never closed"},
    {"wait\nlevel\n###\n#@)\nend", 4, 3, "')'"},
    {"snapshot\n{\n  oops\nend", 3, 6, "not whole JSON"},
    {"snapshot\n{}\nend", 1, 0, "is missing"},
};

static const Mistake failures[] = {
    {"right\nexpect hero.x == 3", 2, 0, "expected hero.x == 3 at tick 4, found 2"},
    {"expect hero.x != 1", 1, 0, "found 1"},
    {"expect hero.x < 1", 1, 0, "found 1"},
    {"expect hero.x <= 0", 1, 0, "found 1"},
    {"expect hero.x > 1", 1, 0, "found 1"},
    {"expect hero.x >= 2", 1, 0, "found 1"},
    {"expect status == won", 1, 0, "found playing"},
    {"expect status != playing", 1, 0, "found playing"},
    {"expect exit.locked == true", 1, 0, "found false"},
    {"expect hash == 0123456789012345", 1, 0, "found "},
    {"expect exit == {\"x\": 9}", 1, 0, "found {\"x\": 9, \"y\": 1, \"locked\": false}"},
    {"expect monsters.1.x != 3", 1, 0, "but there is no monsters.1"},
    {"expect key_tile.x == 0", 1, 0, "but there is no key_tile"},
    {"expect hero.relics contains chalk", 1, 0, "found []"},
    {"expect monsters contains {\"kind\": \"rat\", \"x\": 2}", 1, 0, "found this:"},
    {"expect hero.x == exit.x - 1", 1, 0, "hero.x == exit.x - 1 at tick 0, found 1 against 8"},
    {"expect hero.x != monsters.3.x", 1, 0, "but there is no monsters.3"},
    {"expect name == \"hero.kind\"", 1, 0, "name == hero.kind"},
    {"#\nwait until coins > 0 within 9\n#", 2, 0, "coins > 0 by the limit, at tick 9, found 0"},
    {"\nwait until coins > 0", 2, 0, "at tick 30000"},
    {"\nright until coins == 2", 2, 0, "before the run ended"},
    {"expect screen contains dragon", 1, 0, "found this:"},
    {"expect screen lacks @", 1, 0, "found this:"},
};

static void check(Interpreter *interpreter, Mistake mistake, LineOutcome wanted) {
    Buffer output = {0};
    Problem problem = {0};
    const LineOutcome outcome = script_run(interpreter, text_of(mistake.script), &output, &problem);
    buffer_free(&output);
    if (outcome != wanted || problem.line != mistake.line || problem.column != mistake.column ||
        strstr(problem.message, mistake.message) == NULL) {
        fail_msg("%.60s: outcome %d at %d:%d: %s", mistake.script, outcome, (int)problem.line,
                 problem.column, problem.message);
    }
}

static void check_in_corridor(const Mistake *mistakes, int count, LineOutcome wanted) {
    Interpreter *interpreter = NULL;
    for (int i = 0; i < count; i++) {
        if (interpreter == NULL) {
            interpreter = script_start(false);
            script_must_pass(interpreter, SCRIPT_CORRIDOR);
        }
        const uint64_t before = world_hash(script_world(interpreter));
        check(interpreter, mistakes[i], wanted);
        const bool is_one_line = strchr(mistakes[i].script, '\n') == NULL;
        if (is_one_line) {
            assert_int_equal(world_hash(script_world(interpreter)), before);
        }
        if (!is_one_line || i == count - 1) {
            interpreter_free(interpreter);
            interpreter = NULL;
        }
    }
}

TEST(bad_lines_are_refused_and_change_nothing) {
    check_in_corridor(refusals, COUNT_OF(refusals), LINE_REFUSED);
}

TEST(false_expectations_fail) {
    check_in_corridor(failures, COUNT_OF(failures), LINE_FAILED);
}

TEST(a_line_may_reach_the_limit_but_not_pass_it) {
    static char line[SCRIPT_MAX_LINE_BYTES + 2];
    Interpreter *interpreter = script_start(false);
    memset(line, '#', SCRIPT_MAX_LINE_BYTES);
    script_must_pass(interpreter, line);
    line[SCRIPT_MAX_LINE_BYTES] = '#';
    check(interpreter, (Mistake){line, 1, 1, "64 KiB"}, LINE_REFUSED);
    interpreter_free(interpreter);
}

static void add_marks(Buffer *script, int count) {
    for (int i = 0; i < count; i++) {
        buffer_format(script, "mark m%d\n", i);
    }
}

TEST(marks_are_bounded_in_number) {
    Interpreter *interpreter = script_start(false);
    Buffer script = {0};
    add_marks(&script, MARKS_MAX + 1);
    check(interpreter, (Mistake){script.bytes, MARKS_MAX + 1, 6, "1024 marks"}, LINE_REFUSED);
    script_must_pass(interpreter, "mark m0");
    buffer_free(&script);
    interpreter_free(interpreter);
}

TEST(marks_are_bounded_in_memory) {
    enum { SIDE = 512, MARKS_THAT_FIT = 21 }; // Of a little over 3 MiB each.
    Interpreter *interpreter = script_start(false);
    Buffer script = {0};
    buffer_format(&script, "level\n@%*s\n", SIDE - 1, "#");
    for (int row = 1; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column += 2) {
            buffer_add_string(&script, "#."); // A run of like cells would take no room.
        }
        buffer_add_string(&script, "\n");
    }
    buffer_add_string(&script, "end\n");
    script_must_pass(interpreter, script.bytes);
    buffer_clear(&script);
    add_marks(&script, MARKS_THAT_FIT + 1);
    check(interpreter, (Mistake){script.bytes, MARKS_THAT_FIT + 1, 6, "64 MiB"}, LINE_REFUSED);
    script_must_pass(interpreter, "mark m0\nmark m0");
    buffer_free(&script);
    interpreter_free(interpreter);
}

TEST(a_remote_script_names_no_file) {
    Buffer script = {0};
    buffer_format(&script, "new --level '%s/../levels/tutorial/1-from-behind.txt'",
                  getenv("TESTS"));
    Interpreter *local = script_start(false);
    script_must_pass(local, script.bytes);

    Interpreter *remote = script_start(true);
    check(remote, (Mistake){script.bytes, 1, 5, ""}, LINE_REFUSED);
    check(remote, (Mistake){"new --legend smb.json", 1, 5, "cannot name files"}, LINE_REFUSED);
    check(remote, (Mistake){"new --data-dir saves", 1, 5, "cannot name files"}, LINE_REFUSED);
    check(remote, (Mistake){"include a.play", 1, 9, "cannot name files"}, LINE_REFUSED);
    check(remote, (Mistake){"repeat 0\ninclude a", 2, 9, "cannot name files"}, LINE_REFUSED);
    check(remote, (Mistake){"expect screen matches a", 1, 23, "cannot name files"}, LINE_REFUSED);
    check(remote, (Mistake){"wait until screen matches a", 1, 27, "cannot name"}, LINE_REFUSED);
    script_must_pass(remote, "new --level from-behind");
    buffer_free(&script);
    interpreter_free(local);
    interpreter_free(remote);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_lines_are_refused_and_change_nothing),
        cmocka_unit_test(false_expectations_fail),
        cmocka_unit_test(a_line_may_reach_the_limit_but_not_pass_it),
        cmocka_unit_test(marks_are_bounded_in_number),
        cmocka_unit_test(marks_are_bounded_in_memory),
        cmocka_unit_test(a_remote_script_names_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
