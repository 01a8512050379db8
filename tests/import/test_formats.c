// Spreadsheets and Tiled's maps, as texts with no folder. test_files.sh has those that Tiled saved.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/same_level.h"
#include "../support/worlds.h"
#include "underheel/import/level_source.h"
#include "underheel/level/level_text.h"

static void assert_reads_as(Text text, const char *level_text) {
    Level *level = level_create();
    Level *expected = level_from_text(level_text);
    Problem problem;
    if (!level_import_text(level, text, &(LevelSource){0}, &problem)) {
        fail_msg("%.*s\nis refused: %s", TEXT_PRINTF(text), problem.message);
    }
    if (!same_level(level, expected)) {
        fail_msg("%.*s\nis not read as\n%s", TEXT_PRINTF(text), level_text);
    }
    free(level);
    free(expected);
}

static void assert_refused(Text text, const char *cause) {
    Level *level = level_create();
    Problem problem;
    char message[PROBLEM_TEXT_SIZE];
    assert_false(level_import_text(level, text, &(LevelSource){0}, &problem));
    problem_describe(&problem, message);
    if (strstr(message, cause) == NULL) {
        fail_msg("'%s' lacks '%s'", message, cause);
    }
    free(level);
}

TEST(a_spreadsheet_is_read_however_it_was_saved) {
    const char *const sheets[][2] = {
        {"#,#,#\n@,,>\n", "###\n@.>"},
        {"\xEF\xBB\xBF#;#;#\r\n@;;>\r\n\r\n", "###\n@.>"},
        {"\t#\t\r@\t\t>", ".#.\n@.>"},
        {"#,#\r\r\n@,,>\r\r\n", "##\n@.>"},
        {"sep=|\r\n#|#\r\n@||>", "##\n@.>"},
        {"\"@\",\"\",\"\"\"\",\">\"", "@.\">"},
        {"@\t\"\t#\t\"\n\"\t>", "@\"#\"\n\">"},
        {" @ , \"#\" ,\u00A0$\u00A0,\"r\n\",>", "@#$r>"},
        {"'@,'=,'+,'-,'',',=\"=\",\"=\"\"+\"\"\",\u2019,\u2013,>", "@=+-''=+'->"},
        {"Start,WALL,cracked_wall,coin,Bomb Beetle,R,exit", "@#%$oR>"},
        {"@,reaper,prize bomb,shut gate",
         "@...\n[things]\nmonster reaper 1,0\nprize bomb 2,0\ntile shut gate 3,0"},
        {"sign: Go, now: quick\n@;lever: opens 2,1;;ware iron heel: 30;R: swift;>",
         "......\n@....>\n[things]\nsign 0,0 Go, now: quick\nlever 1,1 opens 2,1\n"
         "ware iron heel 3,1 30\nmonster rat 4,1 key swift"},
        {",,\n@,#,>\n,,\n", "...\n@#>\n..."},
        {"@,,>\n\n#,#,#\n", "@.>\n\n###"},
        {"@,>,#,,\n#,#,#,,\n,,,,\n", "@>#\n###"},
        {"# Saved today\nTable 1\n@,>", "name: Table 1\n[map]\n@>"},
        {"view: side,,\nname,Up,\nhint: Run, then jump\n,,\n[map],,\n,,\n@,,>",
         "view: side\nname: Up\nhint: Run, then jump\n[map]\n...\n@.>"},
        {"[map]\n@..>\n[back]\n,;,;\n", "@..>\n[back]\n,;,;"},
    };
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        assert_reads_as(text_of(sheets[i][0]), sheets[i][1]);
    }
    assert_reads_as((Text){"\xFF\xFE@\0\t\0\t\0>\0\r\0\n\0", 14}, "@.>");
    assert_reads_as((Text){"\xFE\xFF\0@\0\t\0\t\0>", 10}, "@.>");
}

#define TILESET                                                                                    \
    "<tileset firstgid='1' name='set'><tile id='0' class='wall'/><tile id='1' type='start'/>"      \
    "<tile id='2' class='floor'/><tile id='3' class='decoration'/><tile id='4' class='grass'/>"    \
    "</tileset>"
#define MAP(body) "<map width='3' height='1' tilewidth='8' tileheight='8'>" TILESET body "</map>"
#define LAYER(numbers) "<layer name='low'><data encoding='csv'>" numbers "</data></layer>"
#define PACKED(how, data)                                                                          \
    "<layer name='low'><data encoding='base64' compression='" how "'>" data "</data></layer>"
#define OBJECTS(objects) "<objectgroup name='high'>" objects "</objectgroup>"

TEST(maps_are_read_as_each_version_of_tiled_writes_them) {
    const char *const maps[][2] = {
        {"<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>" MAP(LAYER("1,2,0")), "#@."},
        {MAP(LAYER("1,1,1") LAYER("4,3,0") LAYER("0,268435458,0")), "#@#"},
        {MAP("<layer offsetx='8'><data encoding='csv'>2,1,0</data></layer>"), ".@#"},
        {MAP(OBJECTS("<object name='Start' x='7.9' y='1'/><object class='coin' x='8' "
                     "width='16' height='8'/><object type='rat' x='17'/>")),
         "@$r\n[things]\nloot coin 2,0"},
        {MAP(LAYER("2,0,0") OBJECTS("<object class='cage plate' x='9'><properties><property "
                                    "name='details' value='opens 2,0'/></properties></object>")),
         "@..\n[things]\ncage plate 1,0 opens 2,0"},
        {"{\"width\": 2, \"height\": 1, \"properties\": {\"torch\": 9}, \"layers\": [{\"data\": "
         "[1, 0]}], \"tilesets\": [{\"firstgid\": 1, \"tiles\": {\"0\": {\"type\": \"@\"}}}]}",
         "torch: 9\n[map]\n@."},
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_reads_as(text_of(maps[i][0]), maps[i][1]);
    }
}

TEST(a_refusal_names_the_place_and_the_cause) {
    const char *const faults[][2] = {
        {"view,side\n#,#\n@,wal", "cell B3: unknown tile 'wal'"},
        {"#,#,#\n@,#NAME?,>", "cell B2: the spreadsheet took a glyph for a formula"},
        {"@,#,@", "cell C1: a second start, after the one at cell A1"},
        {"@,R,Z", "cell C1: a second key carrier"},
        {"#,>", "the map has no start"},
        {"@,7.0", "cell B1: the number 7 needs a meaning"},
        {"view,up\n@,>", "in \"view: up\": 'up' is not a view"},
        {"#####\n#@,>#\n#####", "line 2, column 3: unknown glyph ','"},
        {"@;lever opens 2,0;;>", "or 'lever: opens 7,8'"},
        {"@,wall: thick,>", "cell B1: unknown tile 'wall: thick'"},
        {"@,,>\n[things],,", "cell A2: a spreadsheet has no [things]"},
        {"\x1F\x8B\x08", "save the sheet as CSV"},
        {"PK\3\4", "save the sheet as CSV"},
        {"<map orientation='isometric'/>", "the map is isometric"},
        {"<map orientation='staggered'/>", "the map is staggered"},
        {"{\"orientation\": \"hexagonal\"}", "the map is hexagonal"},
        {TILESET, "this is a tileset"},
        {"<map width='99999' height='99999'><layer/></map>", "at 99999 by 99999"},
        {"<map>\n<layer></map>", "line 2, column 10: this is not sound XML"},
        {MAP(LAYER("2,5,0")),
         "layer \"low\": tile 1,0: ID 4 of the tileset \"set\" has the unknown"},
        {MAP(LAYER("2,0,9")), "tile 2,0: ID 8 of the tileset \"set\" has no class"},
        {MAP(LAYER("2,0")), "fewer than the 3 tiles"},
        {MAP(LAYER("2,0,0,0")), "more than the 3 tiles"},
        {MAP(LAYER("2,x,0")), "'x' in its data"},
        {MAP(PACKED("", "AA*A")), "not base64"},
        {MAP(PACKED("zlib", "AAAA")), "its zlib data is damaged"},
        {MAP(PACKED("zstd", "AAAA")), "its zstd data is damaged"},
        {MAP(PACKED("zlib", "eJxjYBgFo2AUjCTACMENQOwAAAbYAMQ=")), "more than the 3 tiles"},
        {MAP(PACKED("zstd", "KLUv/QBYAwAQAA==")), "more than the 3 tiles"},
        {MAP(PACKED("lzma", "AAAA")), "unknown compression 'lzma'"},
        {MAP(LAYER("1,0,0") LAYER("2,0,0")), "tile 0,0: the start is in a wall"},
        {MAP(LAYER("2,1,0") OBJECTS("<object type='rat' x='9'/>")), "tile 1,0: the rat needs"},
        {MAP(OBJECTS("<object id='4' type='npc'/>")), "object 4: unknown class 'npc'"},
        {MAP(OBJECTS("<object type='rat' x='-1'/>")), "tile -1,0 is outside the map"},
        {MAP(OBJECTS("<object type='wall' width='1e9' height='1e9'/>")), "tiles together"},
        {MAP(OBJECTS("<object type='wall'><polygon/></object>")), "a polygon does not fit"},
        {MAP(OBJECTS("<object template='a.tx'/>")), "came with no folder"},
        {MAP("<tileset firstgid='9' source='a.tsx'/>" LAYER("9,0,0")), "came with no folder"},
        {"<!DOCTYPE map [<!ENTITY a SYSTEM 'a.txt'>]>" MAP("&a;"), "declares XML entities"},
        {"<!DOCTYPE map SYSTEM 'a.dtd'>" MAP("&a;"), "the XML entity &a; is not read"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_refused(text_of(faults[i][0]), faults[i][1]);
    }
}

TEST(oversized_and_nested_files_are_refused) {
    const struct {
        const char *start;
        const char *repeated;
        int times;
        const char *cause;
    } files[] = {
        {"<map>", "<group>", 1000, "nested deeper"},
        {"{\"layers\":", "[", 1000, "nested deeper"},
        {"{\"layers\":[", "{},", 300000, "MiB of memory"},
        {"<map", " a='1'", 200000, "a tag or a comment is longer"},
        {"@", ",#", 1024, "at 1025 by 1"},
        {"@", ",r\n,r,r", 600, "limit of 1024 monsters"},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        Buffer text = {0};
        buffer_add_string(&text, files[i].start);
        for (int j = 0; j < files[i].times; j++) {
            buffer_add_string(&text, files[i].repeated);
        }
        assert_refused(buffer_text(&text), files[i].cause);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spreadsheet_is_read_however_it_was_saved),
        cmocka_unit_test(maps_are_read_as_each_version_of_tiled_writes_them),
        cmocka_unit_test(a_refusal_names_the_place_and_the_cause),
        cmocka_unit_test(oversized_and_nested_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
