#include "progress/feat_conditions.h"
#include "underheel/progress/feats.h"

#define WORDS(number) #number
#define NUMBER(macro) WORDS(macro)

#define HUNT_SCORE 100000
#define PLUNGE_METRES 500

#define FEAT(kind, title, words) .group = FEAT_GROUP_##kind, .name = (title), .how = (words)
#define MILESTONE(...) .milestone = (&(const RunOutcome){__VA_ARGS__})
// A floor of the dungeon, or a level, by its exit.
#define ON_LEAVING .on = EVENT_FLOOR_ENTERED

// clang-format off
const FeatType feat_types[FEAT_COUNT] = {
    [FEAT_UNDERFOOT] = {
        FEAT(MOVES, "Underfoot", "Run into a monster's weak side."),
        .on = EVENT_STRUCK, .holds = is_heel_in_corridors},
    [FEAT_FROM_ABOVE] = {
        FEAT(MOVES, "From above", "Land on a monster in a shaft."),
        .on = EVENT_STRUCK, .holds = is_stomp},
    [FEAT_LEAPFROG] = {
        FEAT(MOVES, "Leapfrog", "Hop over a monster, then turn and strike it."),
        .on = EVENT_STRUCK, .holds = is_after_passing_over},
    [FEAT_DIVIDE_AND_RULE] = {
        FEAT(MOVES, "Divide and rule", "Split a procession with a door."),
        .on = EVENT_DOOR_SHUT, .holds = splits_procession},
    [FEAT_SEEING_STARS] = {
        FEAT(MOVES, "Seeing stars", "Strike a stunned monster. Any side will do."),
        .on = EVENT_STRUCK, .holds = is_on_stunned},
    [FEAT_KNOCK_KNOCK] = {
        FEAT(MOVES, "Knock knock", "Kill a monster by jumping into its floor."),
        .on = EVENT_BUMPED},
    [FEAT_MIND_THE_STEP] = {
        FEAT(MOVES, "Mind the step", "Let a trap, an arrow or a fall kill a monster."),
        .on = EVENT_SLAIN, .holds = is_hazard_in_sight},
    [FEAT_HEAVY_LIFTING] = {
        FEAT(MOVES, "Heavy lifting", "Open a cage by getting a monster onto its plate."),
        .on = EVENT_GATE_OPENED, .holds = is_cage_gate},

    [FEAT_PARTING_WAYS] = {
        FEAT(MONSTERS, "Parting ways", "Split a rat pair at a dead end."),
        .on = EVENT_SPLIT},
    [FEAT_SWEET_DREAMS] = {
        FEAT(MONSTERS, "Sweet dreams", "Strike a sleeper before it wakes."),
        .on = EVENT_STRUCK, .holds = is_on_sleeping},
    [FEAT_STAY_DOWN] = {
        FEAT(MONSTERS, "Stay down", "Kill a monster that has risen."),
        .on = EVENT_STRUCK, .holds = is_on_risen},
    [FEAT_WITH_INTEREST] = {
        FEAT(MONSTERS, "With interest", "Let a thief eat coins, and get them back doubled."),
        .on = EVENT_STRUCK, .holds = is_on_coin_eater},
    [FEAT_SIDE_DOOR] = {
        FEAT(MONSTERS, "Side door", "Strike a hedgehog in the corridors."),
        .on = EVENT_STRUCK, .traits = TRAIT_SPINY, .holds = is_heel_in_corridors},
    [FEAT_HEAD_ON] = {
        FEAT(MONSTERS, "Head on", "Meet a crayfish in the corridors, tail first."),
        .on = EVENT_STRUCK, .traits = TRAIT_BACKWARDS, .holds = is_heel_in_corridors},
    [FEAT_TAIL_FIRST] = {
        FEAT(MONSTERS, "Tail first", "Eat a centipede, or a longer thing, to its head."),
        .on = EVENT_SLAIN, .traits = TRAIT_TRAIN, .holds = is_heel},
    [FEAT_GIANT_KILLER] = {
        FEAT(MONSTERS, "Giant killer", "Kill a champion."),
        .on = EVENT_SLAIN, .holds = is_on_champion},

    [FEAT_WARMING_UP] = {
        FEAT(CHAINS, "Warming up", "Make a chain of 5, which pays a purse."),
        MILESTONE(.best_chain = 5)},
    [FEAT_HEARTBEAT] = {
        FEAT(CHAINS, "Heartbeat", "Make a chain of 10, which heals a heart."),
        MILESTONE(.best_chain = 10)},
    [FEAT_UNBROKEN] = {
        FEAT(CHAINS, "Unbroken", "Make a chain of 20."),
        MILESTONE(.best_chain = 20)},
    [FEAT_STEPPING_STONES] = {
        FEAT(CHAINS, "Stepping stones", "Stomp " NUMBER(FEAT_AIR_STOMPS) " times without landing."),
        .on = EVENT_STRUCK, .holds = completes_air_stomps},
    [FEAT_SKITTLES] = {
        FEAT(CHAINS, "Skittles", "Kill " NUMBER(FEAT_GEAR_KILLS) " in a row with gear or a cask."),
        .on = EVENT_STRUCK, .holds = completes_gear_kills},

    [FEAT_FINE_TOOLS] = {
        FEAT(GEAR, "Fine tools", "Get an item's better form."),
        .on = EVENT_GEAR_TAKEN, .holds = is_better_form},
    [FEAT_FAMILY_TIES] = {
        FEAT(GEAR, "Family ties", "Wear " NUMBER(FEAT_FAMILY_RELICS) " relics of one family."),
        .on = EVENT_GEAR_TAKEN, .holds = completes_family},
    [FEAT_BLOOD_PRICE] = {
        FEAT(GEAR, "Blood price", "Trade a heart container at an altar."),
        .on = EVENT_SACRIFICED},
    [FEAT_LIGHT_FINGERS] = {
        FEAT(GEAR, "Light fingers", "Rob a shop: act twice on what you cannot afford."),
        .on = EVENT_ROBBED},
    [FEAT_DEMOLITION] = {
        FEAT(GEAR, "Demolition", "Blast a cracked wall open."),
        .on = EVENT_TILE_BROKE, .holds = is_blasted},

    [FEAT_IN_AND_OUT] = {
        FEAT(FLOORS, "In and out", "Leave a floor of corridors within " NUMBER(FEAT_QUICK_SECONDS) " s."),
        ON_LEAVING, .holds = was_quick_in_corridors},
    [FEAT_LIVE_AND_LET_LIVE] = {
        FEAT(FLOORS, "Live and let live", "Leave corridors, killing only the key's carrier."),
        ON_LEAVING, .holds = spared_all_but_carrier},
    [FEAT_CLEAN_SWEEP] = {
        FEAT(FLOORS, "Clean sweep", "Kill every monster on a floor that has no boss."),
        .on = EVENT_SLAIN, .holds = leaves_floor_empty},
    [FEAT_REKINDLED] = {
        FEAT(FLOORS, "Rekindled", "Relight a torch that has gone out."),
        .on = EVENT_TORCH_FED, .holds = was_torch_out},
    [FEAT_NIGHT_SHIFT] = {
        FEAT(FLOORS, "Night shift", "Leave a floor in the dark, where coins pay double."),
        ON_LEAVING, .holds = was_torch_out},
    [FEAT_BY_A_THREAD] = {
        FEAT(FLOORS, "By a thread", "Kill a boss when you are down to your last heart."),
        .on = EVENT_SLAIN, .traits = TRAIT_BOSS, .holds = is_on_last_heart},
    [FEAT_UNTOUCHED] = {
        FEAT(FLOORS, "Untouched", "Kill a boss without being hit in its lair."),
        .on = EVENT_SLAIN, .traits = TRAIT_BOSS, .holds = is_unhurt_on_floor},

    [FEAT_OUT_OF_THE_CELLARS] = {
        FEAT(RUNS, "Out of the Cellars", "Beat the first boss, and reach floor 5."),
        MILESTONE(.depth = 5)},
    [FEAT_HALFWAY_DOWN] = {
        FEAT(RUNS, "Halfway down", "Beat the second boss, and reach floor 9."),
        MILESTONE(.depth = 9)},
    [FEAT_INTO_THE_FIRE] = {
        FEAT(RUNS, "Into the fire", "Beat the third boss, and reach floor 13."),
        MILESTONE(.depth = 13)},
    [FEAT_DAYLIGHT] = {
        FEAT(RUNS, "Daylight", "Win the dungeon."),
        MILESTONE(.has_won = true)},
    [FEAT_MASTER] = {
        FEAT(RUNS, "Master", "Win at rank 10."),
        MILESTONE(.has_won = true, .difficulty = 10)},
    [FEAT_SECOND_THOUGHTS] = {
        FEAT(RUNS, "Second thoughts", "Meet someone who has your face."),
        .on = EVENT_ECHO_MET},
    [FEAT_LOOKING_BACK] = {
        FEAT(RUNS, "Looking back", "Find the other ending."),
        MILESTONE(.has_won = true, .depth = SECRET_DEPTH)},
    [FEAT_GOOD_HUNTING] = {
        FEAT(RUNS, "Good hunting", "Score " NUMBER(HUNT_SCORE) " in a hunt."),
        MILESTONE(.mode = MODE_HUNT, .score = HUNT_SCORE)},
    [FEAT_FREE_FALL] = {
        FEAT(RUNS, "Free fall", "Plunge " NUMBER(PLUNGE_METRES) " m."),
        MILESTONE(.mode = MODE_PLUNGE, .score = PLUNGE_METRES)},
};
// clang-format on
