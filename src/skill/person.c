#include "skill/person.h"

#include "skill/choice.h"
#include "underheel/base/memory.h"
#include "underheel/bot/attention.h"
#include "underheel/bot/planner.h"
#include "underheel/bot/teamwork.h"

enum {
    HARM_TICKS = 1000,
    // Waiting makes no leap safer, so it soon stops fearing one.
    HAZARD_PATIENCE_TICKS = TICKS_PER_SECOND,
    THOUGHTS_PER_OPENING = 2,
    THOUGHTS_PER_SEARCH = 4,
    // It takes this long to feel that it is getting nowhere.
    CALM_TICKS = 2 * TICKS_PER_SECOND,
    CAREFUL_SPELL_TICKS = 2 * CALM_TICKS,
    MOST_HALVINGS = 10,
    STAGES_MAX = 2,
    // It remembers or forgets its tools for this long at a time.
    TOOL_SPELL_TICKS = 2 * TICKS_PER_SECOND,
};

struct Person {
    const SkillType *type;
    const Style *style;
    Bindings bindings;
    Keyboard keyboard;
    Hands hands;
    Random errors;

    Belief belief;
    Route route;
    Planner planner;
    Forecast forecast;
    World *scratch;
    Intent intent;
    int64_t next_thought_tick;
    int thought_count;
    bool has_tools;
    int64_t next_spell_tick;
};

Person *person_create(AutoplayerOptions options) {
    Person *person = memory_zeroed(1, sizeof *person);
    person->type = &skill_types[options.skill];
    person->style = &skill_styles[options.skill];
    person->bindings = bindings_preset(LAYOUT_QWERTY);
    person->belief = perception_create(person->style->habits, 0);
    person->belief.habits.keeps_to_path = options.keeps_to_path;
    person->belief.keeps_to_screen = true;
    person->forecast.keyboard = &person->keyboard;
    person->forecast.hands = &person->hands;
    person->forecast.reaction_ticks = autoplayer_reaction_ticks(options);
    person->forecast.margin_ticks = person->style->habits.margin_ticks;
    forecast_open(&person->forecast, &person->belief);
    person->scratch = world_create();
    return person;
}

void person_free(Person *person) {
    if (person != NULL) {
        free(person->scratch);
        forecast_close(&person->forecast);
        route_close(&person->route);
        perception_free(&person->belief);
        free(person);
    }
}

static void start_floor(Person *person, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    perception_study_map(&person->belief, world);
    route_open(&person->route, &person->belief);
    planner_start(&person->planner, person->belief.world);
    person->keyboard =
        keyboard_start(&person->bindings, person->type->keys_per_second, viewpoint.hero);
    person->hands = (Hands){0};
    person->errors = random_stream(world->run.options.seed, STREAM_BOT, world->floor.id.depth,
                                   world->floor.id.stage + STAGES_MAX * person->belief.hero_index);
    person->intent = (Intent){0};
    person->next_thought_tick = 0;
    person->thought_count = 0;
    person->next_spell_tick = 0;
}

static void look(Person *person, Viewpoint viewpoint) {
    perception_study_map(&person->belief, viewpoint.world);
    attention_narrow(perception_observe(&person->belief, viewpoint), viewpoint.hero,
                     person->style->attended_monsters);
    forecast_refresh(&person->forecast);
    if (viewpoint.world->floor.tick >= person->next_spell_tick) {
        person->has_tools = random_percent(&person->errors, person->style->tool_percent);
        person->next_spell_tick = viewpoint.world->floor.tick + TOOL_SPELL_TICKS;
    }
}

// In corridors it plans from the centre that the hero is coming to.
static void update_goal(Person *person, const World *world) {
    const Runner *runner = &own_hero(world)->runner;
    const Body *body = &runner->body;
    const Point ahead = point_step(body->at, body->facing, body_units_to_centre(body) % TILE_UNITS);
    if (world->grid.view == VIEW_TOP || move_has_footing(runner)) {
        planner_update(&person->planner, &person->route, world, &person->forecast.crowd,
                       world->grid.view == VIEW_TOP ? tile_under(ahead)
                                                    : move_foothold(runner, &world->grid));
    }
}

static int fear_ticks(const Person *person, const World *world, int patience_ticks) {
    const int64_t ticks = planner_stalled_ticks(&person->planner, world) - CALM_TICKS;
    const int64_t halvings = ticks > 0 ? ticks / patience_ticks : 0;
    return halvings < MOST_HALVINGS ? HARM_TICKS >> halvings : 0;
}

// When a way keeps failing, it tries by turns with and without lining up first.
static bool is_careful(const Person *person, const World *world) {
    return person->planner.goal.kind != GOAL_HUNT &&
           planner_stalled_ticks(&person->planner, world) / CAREFUL_SPELL_TICKS % 2 == 1;
}

static void think(Person *person, int64_t tick) {
    const World *world = forecast_case(&person->forecast, 0)->world;
    if (world->run.status != STATUS_PLAYING) {
        person->next_thought_tick = tick + 1;
        return;
    }
    update_goal(person, world);
    const Rehearsal rehearsal = {
        .style = person->style,
        .route = &person->route,
        .goal = &person->planner.goal,
        .forecast = &person->forecast,
        .scratch = person->scratch,
        .is_careful = is_careful(person, world),
        .first_case = 1 + person->thought_count % (CASE_COUNT - 1),
        .harm_ticks = planner_is_desperate(&person->planner, world) ? 0 : HARM_TICKS,
        .slip_harm_ticks = fear_ticks(person, world, person->style->patience_ticks),
        .slip_hazard_ticks = fear_ticks(person, world, HAZARD_PATIENCE_TICKS),
    };
    const Initiative initiative = {
        .has_tools = person->has_tools,
        .seeks_opening = person->thought_count % THOUGHTS_PER_OPENING == 0,
        .seeks_gain = person->has_tools && person->thought_count % THOUGHTS_PER_SEARCH == 1,
        .is_thorough = person->thought_count % THOUGHTS_PER_SEARCH == 0 &&
                       planner_stalled_ticks(&person->planner, world) > CALM_TICKS};
    const Outcome outcome = choice_make(&rehearsal, &person->intent, initiative);
    for (int i = 0; i < outcome.keys.count && outcome.keys.all[i].tick < outcome.resume_tick; i++) {
        hands_add(&person->hands, outcome.keys.all[i],
                  hands_draw_error_ticks(&person->errors, person->type->timing_error_centiticks));
    }
    person->thought_count++;
    person->intent = outcome.resumed;
    person->next_thought_tick = outcome.resume_tick - person->forecast.reaction_ticks;
}

static Command press_keys(void *player, Viewpoint viewpoint) {
    Person *person = player;
    const World *world = viewpoint.world;
    if (world->run.status != STATUS_PLAYING) {
        return 0;
    }
    if (perception_follow_hero(&person->belief, viewpoint)) {
        start_floor(person, viewpoint);
    }
    if (world->floor.tick >= person->next_thought_tick) {
        look(person, viewpoint);
        think(person, world->floor.tick);
    }
    hands_press(&person->hands, &person->keyboard, viewpoint);
    return keyboard_command(&person->keyboard, viewpoint);
}

Command person_command(Person *person, Viewpoint viewpoint) {
    return teamwork_command(viewpoint, press_keys, person);
}

const Keyboard *person_keyboard(const Person *person) {
    return &person->keyboard;
}
