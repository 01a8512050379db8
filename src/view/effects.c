#include "view/effects.h"

#include "view/renderer.h"

#include "underheel/game/sight.h"

enum { LONGEST_TICKS = 16, AMOUNT_ROOM_UNITS = 3 * TILE_UNITS };

static const int shape_ticks[EFFECT_SHAPE_COUNT] = {
    [EFFECT_BURST] = 8,  [EFFECT_PUFF] = 6, [EFFECT_DEBRIS] = 9,
    [EFFECT_BLAST] = 12, [EFFECT_RING] = 6, [EFFECT_AMOUNT] = LONGEST_TICKS,
};

static const struct {
    EffectShape shape;
    Tone tone;
} styles[EVENT_KIND_COUNT] = {
    [EVENT_HURT] = {EFFECT_BURST, TONE_RED},
    [EVENT_BLOCKED] = {EFFECT_BURST, TONE_BLUE},
    [EVENT_HEALED] = {EFFECT_BURST, TONE_PINK},
    [EVENT_SLAIN] = {EFFECT_BURST, TONE_ORANGE},
    [EVENT_CHEST] = {EFFECT_BURST, TONE_YELLOW},
    [EVENT_GEAR_TAKEN] = {EFFECT_BURST, TONE_CYAN},
    [EVENT_KEY_TAKEN] = {EFFECT_BURST, TONE_YELLOW},
    [EVENT_GATE_OPENED] = {EFFECT_BURST, TONE_CYAN},
    [EVENT_RESCUED] = {EFFECT_BURST, TONE_WHITE},
    [EVENT_PHASE] = {EFFECT_BURST, TONE_VIOLET},
    [EVENT_BEAM] = {EFFECT_BURST, TONE_YELLOW},
    [EVENT_REFLECTED] = {EFFECT_BURST, TONE_VIOLET},
    [EVENT_STARED] = {EFFECT_BURST, TONE_CYAN},
    [EVENT_ECHO_ROSE] = {EFFECT_BURST, TONE_CYAN},
    [EVENT_ECHO_MET] = {EFFECT_BURST, TONE_WHITE},
    [EVENT_FELL] = {EFFECT_RING, TONE_RED},
    [EVENT_REVIVED] = {EFFECT_RING, TONE_PINK},
    [EVENT_CAME_BACK] = {EFFECT_RING, TONE_WHITE},
    [EVENT_VAULT_OPENED] = {EFFECT_BURST, TONE_VIOLET},
    [EVENT_STEPPED_OUT] = {EFFECT_PUFF, TONE_WHITE},
    [EVENT_BOUNCED] = {EFFECT_PUFF, TONE_CYAN},
    [EVENT_WITHERED] = {EFFECT_PUFF, TONE_PINK},
    [EVENT_JUMPED] = {EFFECT_PUFF, TONE_GREY},
    [EVENT_SPRUNG] = {EFFECT_PUFF, TONE_CYAN},
    [EVENT_DEFLECTED] = {EFFECT_PUFF, TONE_WHITE},
    [EVENT_TILE_BROKE] = {EFFECT_DEBRIS, TONE_TIMBER},
    [EVENT_BLAST] = {EFFECT_BLAST, TONE_ORANGE},
    [EVENT_STRUCK] = {EFFECT_AMOUNT, TONE_WHITE},
    [EVENT_CHAIN] = {EFFECT_RING, TONE_PINK},
};

// Numbers that overlap cannot be read, so only the newest in a place shows.
static void clear_amounts_near(Effects *effects, Point at) {
    for (int i = 1; i <= effects->count; i++) {
        Effect *effect = &effects->all[(effects->next + EFFECTS_MAX - i) % EFFECTS_MAX];
        if (effect->shape == EFFECT_AMOUNT && point_is_within(effect->at, at, AMOUNT_ROOM_UNITS)) {
            effect->shape = EFFECT_NONE;
        }
    }
}

void effects_add(Effects *effects, const World *world, const Event *event) {
    const EffectShape shape = styles[event->kind].shape;
    if (shape == EFFECT_NONE || (shape == EFFECT_AMOUNT && event->amount == 0)) {
        return;
    }
    if (shape == EFFECT_AMOUNT) {
        clear_amounts_near(effects, event->at);
    }
    effects->all[effects->next] = (Effect){.shape = shape,
                                           .tone = styles[event->kind].tone,
                                           .at = event->at,
                                           .amount = event->amount,
                                           .born_tick = world->run.tick};
    effects->next = (effects->next + 1) % EFFECTS_MAX;
    effects->count = int_min(effects->count + 1, EFFECTS_MAX);
}

static void draw_pass(const Effects *effects, const Viewport *viewport, bool amounts) {
    for (int i = 1; i <= effects->count; i++) {
        const Effect *effect = &effects->all[(effects->next + EFFECTS_MAX - i) % EFFECTS_MAX];
        const int64_t age_ticks = viewport->world->run.tick - effect->born_tick;
        if (age_ticks < 0 || age_ticks >= LONGEST_TICKS) {
            return;
        }
        if (age_ticks < shape_ticks[effect->shape] && (effect->shape == EFFECT_AMOUNT) == amounts &&
            sight_reaches(viewport_viewpoint(viewport), tile_under(effect->at))) {
            viewport->renderer->effect(viewport, effect, (int)age_ticks);
        }
    }
}

// Amounts go last, so that no spark spoils a digit.
void effects_draw(const Effects *effects, const Viewport *viewport) {
    draw_pass(effects, viewport, false);
    draw_pass(effects, viewport, true);
}
