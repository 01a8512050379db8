// What the real game sends to terminals of each background, range of colours and set of glyphs.
#include <string.h>
#include <wchar.h>

#include "../support/cmocka_all.h"
#include "../support/live_game.h"
#include "underheel/base/phrase.h"
#include "underheel/view/canvas.h"

// Every ordinary monster and hazard. The format takes the view, the zone and TERM.
#define GALLERY                                                                                    \
    "cd; printf '%%s\\n' 'view: %s' 'zone: %s' 'light: lit' '[map]' '#########################' "  \
    "'#@ rzbkhagsfojtwc ^~*$!>#' '#################_#######' >hall.txt; TERM=%s " GAME IN_HALL     \
    "--pace step"

static const int xterm[] = {0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD,
                            0x00CDCD, 0xE5E5E5, 0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                            0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
static const int solarized[] = {0x073642, 0xDC322F, 0x859900, 0xB58900, 0x268BD2, 0xD33682,
                                0x2AA198, 0xEEE8D5, 0x002B36, 0xCB4B16, 0x586E75, 0x657B83,
                                0x839496, 0x6C71C4, 0x93A1A1, 0xFDF6E3};

typedef struct {
    const int *palette;
    int fg;
    int bg;
    const char *answer; // To OSC 11.
} Profile;

static const Profile profiles[] = {
    {xterm, 0xE5E5E5, 0x000000, "\033]11;rgb:0000/0000/0000\a"},
    {xterm, 0x000000, 0xFFFFFF, "\033]11;rgb:ffff/ffff/ffff\a"},
    {solarized, 0x839496, 0x002B36, "\033]11;rgb:0000/2b2b/3636\033\\"},
    {solarized, 0x657B83, 0xFDF6E3, "\033]11;rgb:fd/f6/e3\033\\"},
    {xterm, 0xFFFFFF, 0x777777, "\033]11;rgb:7777/7777/7777\a"},
};
static const char *const zones[] = {"cellars", "crypt",   "grotto",
                                    "foundry", "cistern", "clockworks"};

static int rgb_of(int index, const Profile *profile) {
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    const int cell = index - 16;
    if (index < 16 || index >= 232) {
        return index < 16 ? profile->palette[index] : (8 + 10 * (index - 232)) * 0x010101;
    }
    return levels[cell / 36] << 16 | levels[cell / 6 % 6] << 8 | levels[cell % 6];
}

// sRGB's curve. The power of 2.4 is a square times the fifth root of it, by Newton's method.
static double linear(int value) {
    const double base = (value / 255.0 + 0.055) / 1.055;
    double root = 1;
    for (int i = 0; i < 12; i++) {
        root = (4 * root + base * base / (root * root * root * root)) / 5;
    }
    return value <= 10 ? value / 255.0 / 12.92 : base * base * root;
}

static double luminance(int rgb) {
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8 & 255) +
           0.0722 * linear(rgb & 255);
}

static double contrast(int a, int b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio > 1 ? ratio : 1 / ratio;
}

static int fg_of(VTermScreenCell cell, const Profile *profile) {
    return VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ? profile->fg : rgb_of(cell.fg.indexed.idx, profile);
}

static int bg_of(VTermScreenCell cell, const Profile *profile) {
    return VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ? profile->bg : rgb_of(cell.bg.indexed.idx, profile);
}

static VTermScreenCell cell_number(const Pty *pty, int i) {
    return emulator_cell(&pty->emulator, (Point){i % SCREEN_COLUMNS, i / SCREEN_COLUMNS});
}

// Text, actors with their arrows, and hazards: all but walls, scenery and frames.
static bool must_be_legible(uint32_t character) {
    return (character > ' ' && character < 127 && character != ',' && character != '.') ||
           (character != 0 && wcschr(L"◄▲►▼◂▴▸▾◢◣▘≋♥╲╱", (wchar_t)character) != NULL);
}

static void assert_legible(Pty *pty, const Profile *profile, const char *command) {
    for (int i = 0; i < SCREEN_COLUMNS * SCREEN_ROWS; i++) {
        const VTermScreenCell cell = cell_number(pty, i);
        VTermScreenCell brightened = cell;
        if (cell.attrs.bold && cell.fg.indexed.idx < 8) {
            brightened.fg.indexed.idx += 8;
        }
        const int fg = fg_of(cell, profile);
        const int bg = bg_of(cell, profile);
        if (must_be_legible(cell.chars[0]) &&
            (contrast(fg, bg) < 3 || contrast(fg_of(brightened, profile), bg) < 3)) {
            fail_msg("U+%04X is %06X on %06X, after %s", cell.chars[0], fg, bg, command);
        }
    }
}

// Leaves it paused. The key follows the answer, so its frame shows what the answer changed.
static Pty *start_gallery(const char *command, const char *answer) {
    Pty *pty = game_start(command, PLAYING);
    pty_type(pty, answer);
    pty_type(pty, "p");
    pty_await_text(pty, "Paused");
    return pty;
}

typedef enum { TELLS_NOTHING, TELLS_BACKGROUND, TELLS_ALL, TELLS_COUNT } Tells;

static void add_answers(Buffer *answers, const Profile *profile, Tells tells) {
    for (int i = 0; tells == TELLS_ALL && i < COUNT_OF(xterm); i++) {
        const int rgb = profile->palette[i];
        buffer_format(answers, "\033]4;%d;rgb:%02x/%02x/%02x\a", i, rgb >> 16, rgb >> 8 & 255,
                      rgb & 255);
    }
    buffer_add_string(answers, tells != TELLS_NOTHING ? profile->answer : "");
}

static void check_gallery(const char *theme, const char *type, const Profile *profile, Tells tells,
                          int variant) {
    Buffer command = {0};
    Buffer answers = {0};
    buffer_format(&command, CONFIG("theme = %s") GALLERY, theme,
                  variant / COUNT_OF(zones) % 2 == 0 ? "top" : "side",
                  zones[variant % COUNT_OF(zones)], type);
    add_answers(&answers, profile, tells);
    Pty *pty = start_gallery(command.bytes, answers.bytes);
    buffer_free(&answers);
    assert_true(pty_has_received(pty, "\033]11;?"));
    assert_true(pty_shows(pty, "@") && pty_shows(pty, "◢◣") && pty_shows(pty, "z"));
    assert_legible(pty, profile, command.bytes);
    pty_type(pty, "q");
    pty_await_text(pty, "Bestiary");
    pty_choose(pty, "Bestiary");
    pty_await_text(pty, "weak:");
    assert_legible(pty, profile, command.bytes);
    pty_free(pty);
    buffer_free(&command);
}

TEST(actors_hazards_and_text_have_a_contrast_of_three_on_any_background) {
    const char *const types[] = {"xterm-256color", "screen-256color", "rxvt-unicode", "xterm"};
    for (int variant = 0; variant < 2 * COUNT_OF(zones); variant++) {
        check_gallery("auto", types[0], &profiles[2], TELLS_BACKGROUND, variant);
        check_gallery("auto", types[0], &profiles[3], TELLS_BACKGROUND, variant);
    }
    int variant = 0;
    for (int type = 0; type < COUNT_OF(types); type++) {
        for (int i = 0; i < COUNT_OF(profiles); i++, variant++) {
            check_gallery("auto", types[type], &profiles[i], TELLS_BACKGROUND, variant);
        }
        // With no answer the background is painted, so the worst one stands for all.
        check_gallery("auto", types[type], &profiles[1], TELLS_NOTHING, variant);
    }
}

TEST(so_they_have_in_few_colours_in_any_theme_whatever_is_told_of_the_palette) {
    const char *const themes[] = {"auto", "light", "colour-blind"};
    const char *const types[] = {"xterm", "xterm-16color"};
    int variant = 0;
    for (Tells tells = 0; tells < TELLS_COUNT; tells++) {
        for (int theme = 0; theme < COUNT_OF(themes); theme++, variant++) {
            for (int i = 0; i < 4; i++, variant++) {
                check_gallery(themes[theme], types[variant % 2], &profiles[i], tells, variant);
            }
        }
    }
}

TEST(a_palette_that_is_told_spares_red_its_filled_cell) {
    Buffer answers = {0};
    add_answers(&answers, &profiles[1], TELLS_ALL);
    Pty *pty = start_gallery(HALL "TERM=xterm " GAME IN_HALL "--pace step", answers.bytes);
    int heart = 0;
    while (cell_number(pty, heart).chars[0] != U'♥') {
        heart++;
    }
    assert_true(pty_has_received(pty, "\033]4;15;?"));
    assert_int_equal(cell_number(pty, heart).fg.indexed.idx, 1);
    pty_free(pty);
    buffer_free(&answers);
}

static bool keeps_background(const char *command, const char *answer) {
    Pty *pty = start_gallery(command, answer);
    const VTermScreenCell cell = emulator_cell(&pty->emulator, game_find_hero(pty));
    pty_free(pty);
    return VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
}

TEST(a_background_that_suits_is_kept) {
    assert_true(keeps_background(HALL GAME IN_HALL "--pace step", profiles[1].answer));
    assert_false(keeps_background(CONFIG("theme = dark") HALL GAME IN_HALL "--pace step",
                                  profiles[1].answer));
    assert_false(keeps_background(CONFIG("theme = light") HALL GAME IN_HALL "--pace step",
                                  profiles[0].answer));
    assert_true(keeps_background(HALL GAME IN_HALL "--pace step", profiles[0].answer));
    assert_true(keeps_background(HALL GAME IN_HALL "--pace step", profiles[2].answer));
    assert_true(
        keeps_background(HALL "TERM=xterm " GAME IN_HALL "--pace step", profiles[2].answer));
}

TEST(in_eight_colours_the_ground_of_a_shaft_differs_from_air) {
    for (int zone = 0; zone < COUNT_OF(zones); zone++) {
        Buffer command = {0};
        buffer_format(&command, GALLERY, "side", zones[zone], "xterm");
        Pty *pty = start_gallery(command.bytes, profiles[0].answer);
        const Point hero = game_find_hero(pty);
        const VTermScreenCell ground = emulator_cell(&pty->emulator, (Point){hero.x, hero.y + 1});
        assert_in_range(ground.chars[0], U'▀', U'▟');
        assert_true(contrast(fg_of(ground, &profiles[0]), profiles[0].bg) > 2);
        pty_free(pty);
        buffer_free(&command);
    }
}

static void assert_shows_only(Pty *pty, const wchar_t *beyond_ascii) {
    for (int i = 0; i < SCREEN_COLUMNS * SCREEN_ROWS; i++) {
        const uint32_t character = cell_number(pty, i).chars[0];
        if (character > 127 && character != UINT32_MAX &&
            wcschr(beyond_ascii, (wchar_t)character) == NULL) {
            fail_msg("U+%04X in\n%s", character, pty_screen(pty));
        }
    }
}

static void tour(Pty *pty, const wchar_t *beyond_ascii) {
    assert_shows_only(pty, beyond_ascii);
    pty_type(pty, "q");
    pty_await_text(pty, "Bestiary");
    pty_choose(pty, "Items");
    pty_await_text(pty, "oomerang");
    assert_shows_only(pty, beyond_ascii);
    assert_false(pty_shows(pty, " ? "));
    pty_free(pty);
}

TEST(the_linux_console_gets_only_what_its_fonts_have) {
    for (int floor = 1; floor <= 14; floor += 3) {
        const Phrase command =
            phrase_of("TERM=linux " GAME "--pace step --seed 1 --floor %d", floor);
        Pty *pty = start_gallery(command.text, "");
        assert_false(pty_has_received(pty, "\033]11"));
        tour(pty, L"§°·←↑→↓≈─│┌┐└┘┬┴┼═║╓╖╟╢╥╫╬█░▒■▲▼♦");
    }
}

TEST(the_console_shows_the_shaded_face_of_a_wall) {
    Pty *pty = start_gallery(
        "cd; printf '#####\\n#@ >#\\n#####' >hall.txt; TERM=linux " GAME IN_HALL "--pace step", "");
    const Point hero = game_find_hero(pty);
    const VTermScreenCell face = emulator_cell(&pty->emulator, (Point){hero.x, hero.y - 1});
    assert_int_equal(face.chars[0], U'█');
    assert_true(contrast(fg_of(face, &profiles[0]), profiles[0].bg) > 2);
    pty_free(pty);
}

TEST(a_terminal_that_draws_ambiguous_characters_wide_gets_none) {
    Pty *pty = start_gallery(
        "cd; printf 'name: Café 日本\\n[map]\\n#@ z ^>#' >hall.txt; " GAME IN_HALL "--pace step",
        "\033[2;3R");
    assert_true(pty_has_received(pty, "▲\033[6n"));
    assert_true(pty_shows(pty, "Cafe 日本"));
    tour(pty, L"日本");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actors_hazards_and_text_have_a_contrast_of_three_on_any_background),
        cmocka_unit_test(so_they_have_in_few_colours_in_any_theme_whatever_is_told_of_the_palette),
        cmocka_unit_test(a_palette_that_is_told_spares_red_its_filled_cell),
        cmocka_unit_test(a_background_that_suits_is_kept),
        cmocka_unit_test(in_eight_colours_the_ground_of_a_shaft_differs_from_air),
        cmocka_unit_test(the_linux_console_gets_only_what_its_fonts_have),
        cmocka_unit_test(the_console_shows_the_shaded_face_of_a_wall),
        cmocka_unit_test(a_terminal_that_draws_ambiguous_characters_wide_gets_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
