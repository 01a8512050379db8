#include "underheel/view/key_hints.h"

#include <string.h>

#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

static char *skip_hints(char *hints, int count) {
    for (; count > 0; count--) {
        char *gap = strstr(hints, "  ");
        hints = gap != NULL ? gap + strspn(gap, " ") : hints + strlen(hints);
    }
    return hints;
}

Phrase key_hints_fit(const char *hints, int kept_last, int columns) {
    Phrase fitted = phrase_copy(hints);
    int count = 0;
    while (*skip_hints(fitted.text, count) != '\0') {
        count++;
    }
    for (; count > 0 && text_columns_of(fitted.text) > columns; count--) {
        char *dropped = skip_hints(fitted.text, count - kept_last - 1);
        const char *rest = skip_hints(dropped, 1);
        memmove(dropped, rest, strlen(rest) + 1);
    }
    return fitted;
}

static void put_hints(Canvas *canvas, const Appearance *appearance, Area area, const char *hints) {
    const Pen key_pen = palette_ink(appearance, INK_KEY);
    const int end = text_draw_clipped(canvas, (Point){area.left, area.top}, area.columns, hints,
                                      palette_ink(appearance, INK_FAINT));
    Glyph *row = canvas_at(canvas, (Point){0, area.top});
    bool in_key = true;
    for (int x = area.left, spaces = 0; x < end; x++) {
        spaces = row[x].character == ' ' ? spaces + 1 : 0;
        in_key = spaces == 0 ? in_key : spaces > 1;
        if (in_key && spaces == 0) {
            row[x].pen = key_pen;
        }
    }
}

void key_hints_draw(Canvas *canvas, const Appearance *appearance, Area area, const char *hints,
                    int kept_last) {
    if (area.rows <= 0 || !area_contains(canvas_area(canvas), (Point){area.left, area.top})) {
        return;
    }
    // Counting bytes is far quicker than counting columns, and they are never fewer.
    if ((int)strlen(hints) <= area.columns) {
        put_hints(canvas, appearance, area, hints);
    } else {
        put_hints(canvas, appearance, area, key_hints_fit(hints, kept_last, area.columns).text);
    }
}
