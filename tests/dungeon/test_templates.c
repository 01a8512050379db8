// Every vault keeps the terms in docs/rooms.md.
#include "../support/cmocka_all.h"
#include "../support/level_terms.h"
#include "../support/worlds.h"

#include <string.h>

#include "dungeon/templates.h"
#include "underheel/physics/collision.h"
#include "underheel/prover/prover.h"

enum {
    WIDEST_VAULT = 11,
    TALLEST_VAULT = 7,
};

typedef void (*TemplateCheck)(const BundledFile *file, Level *template);

// Returns how many files there are.
static int check_each(const char *folder, TemplateCheck check) {
    Level *template = level_create();
    int count = 0;
    for (int i = 0; i < bundled_file_count; i++) {
        const BundledFile *file = &bundled_files[i];
        if (strncmp(file->folder, folder, strlen(folder)) != 0) {
            continue;
        }
        count++;
        for (int variant = 0; variant < TEMPLATE_VARIANTS; variant++) {
            Problem problem;
            require(file, template_parse(template, file, VIEW_TOP, variant, &problem),
                    problem.message);
            check(file, template);
        }
    }
    free(template);
    return count;
}

static bool is_in(const BundledFile *file, const char *folder) {
    return strcmp(file->folder, folder) == 0;
}

static void check_vault(const BundledFile *file, Level *vault) {
    const Grid *grid = &vault->grid;
    REQUIRE(file, grid->width % 2 == 1 && grid->width <= WIDEST_VAULT);
    REQUIRE(file, grid->height % 2 == 1 && grid->height <= TALLEST_VAULT);
    REQUIRE(file, grid_contains(grid, vault->info.start_tile));
    REQUIRE(file, level_key_carrier(vault) == NULL);
    int counts[THING_KIND_COUNT] = {0};
    for (int i = 0; i < vault->things.count; i++) {
        counts[vault->things.all[i].kind]++;
    }
    REQUIRE(file, counts[THING_CHOICE] == (is_in(file, "vaults/cages") ? 3 : 0));
    REQUIRE(file, counts[THING_TROPHY] == (is_in(file, "vaults/trophies") ? 3 : 0));
}

TEST(vaults_fit_between_corridors) {
    assert_true(check_each("vaults/", check_vault) >= 12);
}

// From the @ to each lever, plate and altar, by the real movers and unhurt.
static void check_reach(const BundledFile *file, Level *template) {
    for (int i = 0; i < template->things.count; i++) {
        const Thing *thing = &template->things.all[i];
        if (thing->kind != THING_LEVER && thing->kind != THING_CAGE_PLATE &&
            thing->kind != THING_ALTAR) {
            continue;
        }
        const TileKind was = grid_tile(&template->grid, thing->tile);
        template->info.has_exit = true;
        template->info.exit_tile = thing->tile;
        grid_put_tile(&template->grid, thing->tile, TILE_EXIT);
        Proof proof = prover_prove(template, PROVE_ROUTE);
        REQUIRE(file, proof.verdict == VERDICT_FINISHABLE);
        proof_free(&proof);
        grid_put_tile(&template->grid, thing->tile, was);
    }
}

TEST(every_lever_plate_and_altar_can_be_reached) {
    assert_true(check_each("vaults/", check_reach) > 0);
}

// Each bit of `shut` stands for a door, in reading order. Returns how many doors there are.
static int set_doors(Grid *grid, unsigned shut) {
    int count = 0;
    for (Point tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            const TileKind kind = grid_tile(grid, tile);
            if (kind == TILE_DOOR_SHUT || kind == TILE_DOOR_OPEN) {
                grid_put_tile(grid, tile, (shut >> count++ & 1U) ? TILE_DOOR_SHUT : TILE_DOOR_OPEN);
            }
        }
    }
    return count;
}

static bool always_opens(const BundledFile *file, Point gate, unsigned shut) {
    enum { SEEDS = 8, LONGEST_WAY_TICKS = 48 * PACE_SLOW };
    bool opens = true;
    for (uint64_t seed = 1; opens && seed <= SEEDS; seed++) {
        World *world = world_on_level(file->text.start, seed);
        set_doors(&world->grid, shut);
        // A plate works only near a hero, and no monster can reach one who waits in the gate.
        Body *hero = &world->heroes[0].runner.body;
        hero->at = hero->was = tile_centre(gate);
        world_hold(world, 0, LONGEST_WAY_TICKS);
        opens = grid_tile(&world->grid, gate) == TILE_GATE_OPEN;
        free(world);
    }
    return opens;
}

static void check_steering(const BundledFile *file, Level *cage) {
    const unsigned settings = 1U << set_doors(&cage->grid, 0);
    for (int i = 0; i < cage->things.count; i++) {
        const Thing *plate = &cage->things.all[i];
        bool has_answer = plate->kind != THING_CAGE_PLATE;
        for (unsigned shut = 0; !has_answer && shut < settings; shut++) {
            has_answer = always_opens(file, plate->target, shut);
        }
        REQUIRE(file, has_answer);
    }
}

TEST(the_right_doors_steer_a_resident_onto_each_plate) {
    assert_true(check_each("vaults/cages", check_steering) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vaults_fit_between_corridors),
        cmocka_unit_test(every_lever_plate_and_altar_can_be_reached),
        cmocka_unit_test(the_right_doors_steer_a_resident_onto_each_plate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
