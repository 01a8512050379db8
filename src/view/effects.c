#include "view/effects.h"

#include "underheel/game/sight.h"
#include "underheel/view/palette.h"

enum {
    FRAME_TICKS = 3,
    RISE_TICKS = 8,
    LONGEST_TICKS = 16,
};

typedef struct {
    SpriteDef sprite_def;
    int ticks;
    bool bursts;        // It throws sparks to its four corners.
    const char *prefix; // With one, the amount floats up in place of the sprite def.
} EffectStyle;

#define PUFF(tone)                                                                                 \
    { .sprite_def = {.unicode = U"∘∘··", .ascii = "::..", .fg = (tone)}, .ticks = 6 }
#define BURST(tone)                                                                                \
    {                                                                                              \
        .sprite_def = {.unicode = U"✶✶✦✦··", .ascii = "**++..", .fg = (tone)}, .ticks = 8,         \
        .bursts = true                                                                             \
    }

static const EffectStyle styles[EVENT_KIND_COUNT] = {
    [EVENT_HURT] = BURST(TONE_RED),
    [EVENT_BLOCKED] = BURST(TONE_BLUE),
    [EVENT_HEALED] = BURST(TONE_PINK),
    [EVENT_SLAIN] = BURST(TONE_ORANGE),
    [EVENT_CHEST] = BURST(TONE_YELLOW),
    [EVENT_GEAR_TAKEN] = BURST(TONE_CYAN),
    [EVENT_KEY_TAKEN] = BURST(TONE_YELLOW),
    [EVENT_GATE_OPENED] = BURST(TONE_CYAN),
    [EVENT_RESCUED] = BURST(TONE_WHITE),
    [EVENT_PHASE] = BURST(TONE_VIOLET),
    [EVENT_BEAM] = BURST(TONE_YELLOW),
    [EVENT_REFLECTED] = BURST(TONE_VIOLET),
    [EVENT_JUMPED] = PUFF(TONE_GREY),
    [EVENT_SPRUNG] = PUFF(TONE_CYAN),
    [EVENT_DEFLECTED] = PUFF(TONE_WHITE),
    [EVENT_TILE_BROKE] =
        {.sprite_def = {.unicode = U"▒▒░░··", .ascii = "%%::..", .fg = TONE_TIMBER}, .ticks = 9},
    [EVENT_BLAST] = {.sprite_def = {.unicode = U"██▓▓▒▒░░", .ascii = "##**++..", .fg = TONE_ORANGE},
                     .ticks = 12},
    [EVENT_STRUCK] = {.ticks = LONGEST_TICKS, .prefix = "+"},
};

void effects_add(Effects *effects, const World *world, const Event *event) {
    if (styles[event->kind].ticks == 0) {
        return;
    }
    effects->all[effects->next] = (Effect){.kind = event->kind,
                                           .at = event->at,
                                           .amount = event->amount,
                                           .born_tick = world->run.tick};
    effects->next = (effects->next + 1) % EFFECTS_MAX;
    effects->count = int_min(effects->count + 1, EFFECTS_MAX);
}

static void draw_sparks(const Viewport *viewport, Point place, Tone tone, int age_ticks) {
    const SpriteDef sparks = {.unicode = U"╲ ╱ · · ", .ascii = "\\ / . . ", .fg = tone};
    const bool is_fading = age_ticks > FRAME_TICKS;
    const int reach = is_fading ? 3 : 1;
    for (int y = -1; y <= 1; y += 2) {
        for (int x = -1; x <= 1; x += 2) {
            const Point at = {x < 0 ? place.x - reach : place.x + 1 + reach, place.y + y};
            const int frame = (is_fading ? 2 : 0) + (x == y ? 0 : 1);
            viewport_decorate(viewport, at, viewport_sprite(viewport, &sparks, frame));
        }
    }
}

static void draw_amount(const Viewport *viewport, const Effect *effect, int age_ticks) {
    const Point place = viewport_place(viewport, effect->at);
    viewport_put_number(viewport, (Point){place.x - 1, place.y - 1 - age_ticks / RISE_TICKS},
                        styles[effect->kind].prefix, effect->amount,
                        palette_hue(viewport->appearance, HUE_WHITE));
}

static void draw_sprite_def(const Viewport *viewport, const Effect *effect, int age_ticks) {
    const EffectStyle *style = &styles[effect->kind];
    const Point place = viewport_place(viewport, effect->at);
    const int frame = viewport->appearance->less_flashing ? (style->ticks - 1) / FRAME_TICKS
                                                          : age_ticks / FRAME_TICKS;
    viewport_decorate(viewport, place, viewport_sprite(viewport, &style->sprite_def, frame));
    if (style->bursts && !viewport->appearance->less_flashing) {
        draw_sparks(viewport, place, style->sprite_def.fg, age_ticks);
    }
}

static void draw_pass(const Effects *effects, const Viewport *viewport, bool amounts) {
    for (int i = 1; i <= effects->count; i++) {
        const Effect *effect = &effects->all[(effects->next + EFFECTS_MAX - i) % EFFECTS_MAX];
        const EffectStyle *style = &styles[effect->kind];
        const int64_t age_ticks = viewport->world->run.tick - effect->born_tick;
        if (age_ticks < 0 || age_ticks >= LONGEST_TICKS) {
            return;
        }
        if (age_ticks < style->ticks && (style->prefix != NULL) == amounts &&
            sight_reaches(viewport_viewpoint(viewport), tile_under(effect->at))) {
            (amounts ? draw_amount : draw_sprite_def)(viewport, effect, (int)age_ticks);
        }
    }
}

// Amounts go last, so that no spark spoils a digit.
void effects_draw(const Effects *effects, const Viewport *viewport) {
    draw_pass(effects, viewport, false);
    draw_pass(effects, viewport, true);
}
