// docs/reference.md is made from the game's tables. With REWRITE set, this writes it.
#include <stdlib.h>

#include "../support/cmocka_all.h"
#include "underheel/content/floor_hints.h"
#include "underheel/io/file.h"
#include "underheel/progress/unlocks.h"
#include "underheel/view/gear_words.h"
#include "underheel/view/monster_words.h"

static void add_hints(Buffer *page, const char *top, const char *side) {
    buffer_format(page, " %s | %s |\n", top, text_is(text_of(top), side) ? "The same" : side);
}

static void add_monsters(Buffer *page) {
    buffer_add_string(
        page, "\n## Monsters\n\nThe weak side is for corridors. In a shaft it is the top.\n\n"
              "| | Monster | Pace | Weak side | Corridors | Shafts |\n|---|---|---|---|---|---|\n");
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterType *type = &monster_types[kind];
        if ((type->traits & TRAIT_BOSS) == 0) {
            buffer_format(page, "| `%c` | %s | %s | %s |", type->letter, type->name,
                          monster_words_pace(type->pace), type->weakness);
            add_hints(page, type->hints[VIEW_TOP], type->hints[VIEW_SIDE]);
        }
    }
}

static void add_bosses(Buffer *page) {
    buffer_add_string(page, "\n## Bosses\n\n| Boss | Strikes | Weak side | Later phases, by "
                            "strikes left | Corridors | Shafts |\n"
                            "|---|---|---|---|---|---|\n");
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterType *type = &monster_types[kind];
        if ((type->traits & TRAIT_BOSS) == 0) {
            continue;
        }
        buffer_format(page, "| %s | %d | %s | ", type->name, type->hits, type->weakness);
        for (int i = 0; i < BOSS_LATER_PHASES && type->phases[i].from_hits > 0; i++) {
            buffer_format(page, "%d: %s ", type->phases[i].from_hits, type->phases[i].hint);
        }
        buffer_add_string(page, "|");
        add_hints(page, type->hints[VIEW_TOP], type->hints[VIEW_SIDE]);
    }
}

static void add_gear(Buffer *page, GearSlot slot) {
    const GearList order = gear_words_order();
    for (int i = 0; i < order.count; i++) {
        const GearKind gear = order.all[i];
        const GearType *type = &gear_types[gear];
        if (type->slot != slot) {
            continue;
        }
        buffer_format(page, "| %s | %s | %d |", type->name, gear_words_sort(gear).text,
                      type->price);
        if (slot == SLOT_ITEM) {
            buffer_format(page, " %d s |", type->recharge_seconds);
        }
        add_hints(page, gear_hint(gear, VIEW_TOP), gear_hint(gear, VIEW_SIDE));
    }
}

static void add_all_gear(Buffer *page) {
    buffer_add_string(
        page,
        "\n## Items\n\nYou hold one. Shops in later zones ask more than these prices.\n\n"
        "| Item | Sort | Price | Recharge | Corridors | Shafts |\n|---|---|---|---|---|---|\n");
    add_gear(page, SLOT_ITEM);
    buffer_add_string(
        page,
        "\n## Relics\n\nYou wear any number. Offers lean towards the families that you have.\n\n"
        "| Relic | Family | Price | Corridors | Shafts |\n|---|---|---|---|---|\n");
    add_gear(page, SLOT_RELIC);
}

static void add_chain_steps(Buffer *page) {
    buffer_format(page,
                  "\n## Chain steps\n\nAfter %d they start over.\n\n| Length | Step | Reward "
                  "|\n|---|---|---|\n",
                  CHAIN_CYCLE_LINKS);
    for (ChainStep step = 0; step < CHAIN_STEP_COUNT; step++) {
        const ChainStepType *type = &chain_step_types[step];
        buffer_format(page, "| %d | %s | %s |\n", type->links, type->name, type->hint);
    }
}

static void add_floors(Buffer *page) {
    buffer_add_string(page, "\n## Features\n\n| Feature | On the floor |\n|---|---|\n");
    for (FloorFeature feature = 0; feature < FEATURE_COUNT; feature++) {
        buffer_format(page, "| %s | %s |\n", floor_feature_name(feature),
                      floor_hints_of_feature(feature));
    }
    buffer_add_string(page, "\n## Events\n\n| Event | Where | On the floor |\n|---|---|---|\n");
    for (FloorEvent event = FLOOR_EVENT_NONE + 1; event < FLOOR_EVENT_COUNT; event++) {
        const FloorEventType *type = &floor_event_types[event];
        if (!type->is_secret) {
            buffer_format(page, "| %s | %s | %s |\n", type->name,
                          type->is_for_mazes ? "corridors" : "both views", type->hint);
        }
    }
}

// Of the floors that it can have, on any path.
static void add_zone_floors(Buffer *page, ZoneKind zone) {
    int first = FLOOR_COUNT;
    int last = 1;
    for (int depth = 1; depth <= FLOOR_COUNT; depth++) {
        FloorId variants[FLOOR_MAX_VARIANTS];
        for (int i = floor_variants((FloorId){.depth = depth}, variants) - 1; i >= 0; i--) {
            if (floor_plan(1, variants[i]).zone == zone) {
                first = int_min(first, depth);
                last = depth;
            }
        }
    }
    buffer_format(page, " %d to %d |", first, last);
}

static void add_zones(Buffer *page) {
    buffer_add_string(
        page, "\n## Zones\n\n| Zone | Floors | Its own monsters | Bosses |\n|---|---|---|---|\n");
    for (ZoneKind zone = 0; zone < ZONE_KIND_COUNT; zone++) {
        const ZoneType *type = &zone_types[zone];
        buffer_format(page, "| %s |", type->title);
        add_zone_floors(page, zone);
        for (int i = 0; i < type->native_count; i++) {
            buffer_format(page, "%s %s", i > 0 ? "," : "", monster_types[type->natives[i]].name);
        }
        buffer_add_string(page, " |");
        for (int i = 0; i < ZONE_MAX_BOSSES; i++) {
            const MonsterType *boss = &monster_types[type->bosses[i]];
            if ((boss->traits & TRAIT_BOSS) != 0) {
                buffer_format(page, "%s %s", i > 0 ? "," : "", boss->name);
            }
        }
        buffer_add_string(page, " |\n");
    }
}

static void add_heroes(Buffer *page) {
    buffer_add_string(page,
                      "\n## Heroes\n\n| Hero | Starts with | Their own rule |\n|---|---|---|\n");
    for (HeroKind kind = 0; kind < HERO_KIND_COUNT; kind++) {
        const HeroType *type = &hero_types[kind];
        buffer_format(page, "| %s | %s", type->name, gear_types[type->item].name);
        if (type->relic != GEAR_NONE) {
            buffer_format(page, ", %s", gear_types[type->relic].name);
        }
        buffer_format(page, " | %s |\n", type->rule != NULL ? type->rule : "None");
    }
}

static void add_ranks(Buffer *page) {
    buffer_add_string(page, "\n## Ranks\n\nEach also has the handicaps of those before it.\n\n"
                            "| Rank | Handicap | In play |\n|---|---|---|\n");
    for (Handicap handicap = HANDICAP_NONE + 1; handicap < HANDICAP_COUNT; handicap++) {
        buffer_format(page, "| %d | %s | %s |\n", (int)handicap, handicap_types[handicap].name,
                      handicap_hint(handicap).text);
    }
}

static void add_feats(Buffer *page) {
    buffer_add_string(page,
                      "\n## Feats\n\n| Feat | Group | To earn it | Opens |\n|---|---|---|---|\n");
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        const FeatType *type = &feat_types[feat];
        HeroKind hero = 0;
        const bool opens = unlocks_feat_hero(feat, &hero);
        buffer_format(page, "| %s | %s | %s | %s |\n", type->name, feat_group_name(type->group),
                      type->how, opens ? hero_types[hero].name : "");
    }
}

static Buffer make_page(void) {
    Buffer page = {0};
    buffer_add_string(
        &page,
        "# Monsters, gear and floors\n\n`docs/refresh` makes this page from the game's tables. "
        "[Playing](playing.md) has the rules.\n");
    add_monsters(&page);
    add_bosses(&page);
    add_all_gear(&page);
    add_chain_steps(&page);
    add_floors(&page);
    add_zones(&page);
    add_heroes(&page);
    add_ranks(&page);
    add_feats(&page);
    return page;
}

TEST(the_reference_page_is_what_docs_refresh_makes) {
    const Phrase path = phrase_of("%s/../docs/reference.md", getenv("TESTS"));
    Buffer page = make_page();
    Problem problem;
    if (getenv("REWRITE") != NULL) {
        assert_true(file_write(path.text, text_of(page.bytes), &problem));
    }
    Buffer stored = {0};
    assert_true(file_read(path.text, 2 * page.length, &stored, &problem));
    assert_string_equal(stored.bytes, page.bytes);
    buffer_free(&stored);
    buffer_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_page_is_what_docs_refresh_makes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
