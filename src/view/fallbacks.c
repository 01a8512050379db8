#include "underheel/view/fallbacks.h"

#include <utf8proc.h>

enum {
    // Letters of ambiguous width, and those of the console's fonts, are Latin, Greek or Cyrillic.
    LAST_EUROPEAN_LETTER = 0x45F,
    FIRST_PUNCTUATION = 0x2000,
};

typedef struct {
    const uint32_t *characters;
    uint32_t console; // 0 if it is the same as in ASCII.
    char ascii;
} Fallback;

// Every character that the game draws has a row. No fallback is a letter, which would pass for a
// monster, but for the arrow 'v'.
// clang-format off
static const Fallback fallbacks[] = {
    {U"█▉▊▇▆▅▓▟▙▛▜▐▌", U'█', '#'}, {U"▄▃", U'█', ','},      {U"▀", U'■', '"'},
    {U"■▬", U'■', '='},            {U"▒", U'▒', ':'},       {U"░", U'░', '.'},
    {U"▝▘“”", 0, '"'},             {U"▗▖„", 0, ','},        {U"▁▂", 0, '_'},
    {U"─━–—╴╶", U'─', '-'},        {U"╌", 0, '-'},          {U"═", U'═', '='},
    {U"│┃", U'│', '|'},            {U"║", U'║', '|'},       {U"┆┊┋╎∷∴∵", 0, ':'},
    {U"┌╭", U'┌', '+'},            {U"┐╮", U'┐', '+'},      {U"└╰⌊", U'└', '+'},
    {U"┘╯⌋", U'┘', '+'},           {U"┬┯", U'┬', '-'},      {U"┴⊥", U'┴', '-'},
    {U"┼", U'┼', '+'},             {U"╬", U'╬', '+'},       {U"╫", U'╫', '#'},
    {U"╟", U'╟', '|'},             {U"╢", U'╢', '|'},       {U"╥", U'╥', '_'},
    {U"╓", U'╓', '/'},             {U"╖", U'╖', '='},       {U"╱▞∠", 0, '/'},
    {U"╲▚", 0, '\\'},              {U"╳", 0, '%'},          {U"×†‡", 0, '+'},
    {U"◄◂↖↙", 0, '<'},             {U"►▸↗↘", 0, '>'},       {U"▲▴", U'▲', '^'},
    {U"▼▾", U'▼', 'v'},            {U"←", U'←', '<'},       {U"→", U'→', '>'},
    {U"↑", U'↑', '^'},             {U"↓", U'↓', 'v'},       {U"◢◣", 0, '^'},
    {U"·∙♡◌", U'·', '.'},          {U"°∘", U'°', '.'},      {U"˙‘’╵╹", 0, '\''},
    {U"≈≋", U'≈', '~'},            {U"∼∽", 0, '.'},         {U"≡", 0, '='},
    {U"♥", U'♦', '*'},             {U"●✦✧✶✺☼", 0, '*'},     {U"¡╽╿", 0, '!'},
    {U"⊏◖", 0, '('},               {U"⊐◗", 0, ')'},         {U"⊙◉", 0, '0'},
    {U"◇◍⚱⚙♠▤", 0, ';'},           {U"◷⊗Ψ", 0, '/'},        {U"§", U'§', '&'},
    {U"Ω⊟⇈♦♪◈¤∇", 0, '&'},         {U"∩", U'∩', '~'},       {U"◡↻", 0, '-'},
    {U"«", U'«', '('},             {U"»", U'»', ')'},       {U"¿", U'¿', ';'},
    {U"◐⊜◤", 0, '/'},              {U"◥", 0, '\\'},
};
// clang-format on

static const Fallback *find_fallback(uint32_t character) {
    for (int i = 0; i < COUNT_OF(fallbacks); i++) {
        for (const uint32_t *each = fallbacks[i].characters; *each != 0; each++) {
            if (*each == character) {
                return &fallbacks[i];
            }
        }
    }
    return NULL;
}

static uint32_t without_accents(uint32_t character) {
    utf8proc_int32_t parts[LONGEST_CHARACTER_BYTES] = {0};
    const utf8proc_ssize_t count =
        utf8proc_decompose_char((utf8proc_int32_t)character, parts, COUNT_OF(parts),
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    return count > 0 && parts[0] >= ' ' && parts[0] < LAST_ASCII ? (uint32_t)parts[0] : '?';
}

static bool is_letter(uint32_t character) {
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LT;
}

static bool is_unambiguous(uint32_t character) {
    return (character > LAST_EUROPEAN_LETTER && character < FIRST_PUNCTUATION) ||
           text_character_columns(character) == 2;
}

uint32_t fallback_for(uint32_t character, Repertoire repertoire) {
    if (character <= LAST_ASCII || repertoire == REPERTOIRE_UNICODE) {
        return character;
    }
    const Fallback *row = find_fallback(character);
    if (row != NULL) {
        const bool has_own = repertoire == REPERTOIRE_CONSOLE && row->console != 0;
        return has_own ? row->console : (uint32_t)row->ascii;
    }
    if (repertoire == REPERTOIRE_UNAMBIGUOUS && is_unambiguous(character)) {
        return character;
    }
    // A console's font is chosen for its owner's alphabet.
    if (repertoire == REPERTOIRE_CONSOLE && character <= LAST_EUROPEAN_LETTER &&
        is_letter(character)) {
        return character;
    }
    return without_accents(character);
}
