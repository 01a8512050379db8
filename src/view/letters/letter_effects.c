#include "view/letters/letter_effects.h"

#include "underheel/view/palette.h"
#include "view/letters/drawing.h"

enum {
    FRAME_TICKS = 3,
    RISE_TICKS = 8,
};

// A ring would be too coarse to show. `last_frame` is the faintest.
static const struct {
    SymbolDef frames;
    int last_frame;
} shapes[EFFECT_SHAPE_COUNT] = {
    [EFFECT_BURST] = {{.unicode = U"✶✶✦✦··", .ascii = "**++.."}, 2},
    [EFFECT_PUFF] = {{.unicode = U"∘∘··", .ascii = "::.."}, 1},
    [EFFECT_DEBRIS] = {{.unicode = U"▒▒░░··", .ascii = "%%::.."}, 2},
    [EFFECT_BLAST] = {{.unicode = U"██▓▓▒▒░░", .ascii = "##**++.."}, 3},
};

static void draw_sparks(const Viewport *viewport, Point place, Tone tone, int age_ticks) {
    const SymbolDef sparks = {
        .unicode = U"╲ ╱ · · ", .ascii = "\\ / . . ", .fg = tone, .style = STYLE_BOLD};
    const bool is_fading = age_ticks > FRAME_TICKS;
    const int reach = is_fading ? 3 : 1;
    for (int y = -1; y <= 1; y += 2) {
        for (int x = -1; x <= 1; x += 2) {
            const Point at = {x < 0 ? place.x - reach : place.x + 1 + reach, place.y + y};
            const int frame = (is_fading ? 2 : 0) + (x == y ? 0 : 1);
            viewport_decorate(viewport, at, viewport_symbol(viewport, &sparks, frame));
        }
    }
}

void letter_effects_draw(const Viewport *viewport, const Effect *effect, int age_ticks) {
    const Point place = viewport_place(viewport, effect->at);
    if (effect->shape == EFFECT_AMOUNT) {
        viewport_put_number(viewport, (Point){place.x - 1, place.y - 1 - age_ticks / RISE_TICKS},
                            "+", effect->amount, palette_hue(viewport->appearance, HUE_WHITE));
    }
    SymbolDef frames = shapes[effect->shape].frames;
    if (frames.unicode == NULL) {
        return;
    }
    // Dust rises at every jump, so it takes the hero's colour, which costs the link nothing.
    const bool is_dust = effect->shape == EFFECT_PUFF && effect->tone == TONE_GREY;
    frames.fg = is_dust ? TONE_NONE : effect->tone;
    frames.style = STYLE_BOLD;
    const bool is_steady = viewport->appearance->less_flashing;
    const int frame = is_steady ? shapes[effect->shape].last_frame : age_ticks / FRAME_TICKS;
    viewport_decorate(viewport, place, viewport_symbol(viewport, &frames, frame));
    if (effect->shape == EFFECT_BURST && !is_steady) {
        draw_sparks(viewport, place, effect->tone, age_ticks);
    }
}
