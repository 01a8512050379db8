#include "underheel/view/news.h"

#include <string.h>

#include "underheel/game/sight.h"
#include "underheel/view/lettering.h"

enum {
    GLANCE_TICKS = 2 * TICKS_PER_SECOND,
    CHAIN_WORTH_TELLING = 3,
};

typedef struct {
    const char *text;
    Ink ink;
    bool only_in_sight;
} Saying;

static const Saying sayings[EVENT_KIND_COUNT] = {
    [EVENT_WON] = {.text = "You made it.", .ink = INK_GOOD},
    [EVENT_BLOCKED] = {.text = "Your buckler takes the blow.", .ink = INK_GOOD},
    [EVENT_HEALED] = {.text = "A heart comes back.", .ink = INK_GOOD},
    [EVENT_DEFLECTED] = {.text = "It glances off.", .only_in_sight = true},
    [EVENT_CHEST] = {.text = "The chest springs open.", .ink = INK_GOOD},
    [EVENT_KEY_DROPPED] = {.text = "The key falls to the floor. Pick it up.", .ink = INK_WARNING},
    [EVENT_KEY_TAKEN] = {.text = "You have the key. The exit [] is open.", .ink = INK_GOOD},
    [EVENT_EXIT_LOCKED] = {.text = "The exit is locked. Find the key: a capital letter carries it.",
                           .ink = INK_WARNING},
    [EVENT_GATE_OPENED] = {.text = "A gate grinds open.", .ink = INK_GOOD},
    [EVENT_GATE_DROPPED] = {.text = "The portcullis slams down.", .only_in_sight = true},
    [EVENT_TRAP_CLICKED] = {.text = "Click.", .ink = INK_DANGER, .only_in_sight = true},
    [EVENT_ROBBED] = {.text = "Thief! The keeper will not forget this.", .ink = INK_DANGER},
    [EVENT_TORCH_LOW] = {.text = "Your torch is burning low.", .ink = INK_WARNING},
    [EVENT_TORCH_OUT] = {.text = "The torch is out. Coins pay double, and the reapers are coming.",
                         .ink = INK_DANGER},
};

void news_clear(News *news) {
    news->count = 0;
    news->next = 0;
    news->until_tick = 0;
}

const NewsLine *news_line(const News *news, int index) {
    return &news->lines[(news->next + NEWS_LOG_LINES - news->count + index) % NEWS_LOG_LINES];
}

const NewsLine *news_current(const News *news, const World *world) {
    const bool shows = news->count > 0 && world->run.tick < news->until_tick;
    return shows ? news_line(news, news->count - 1) : NULL;
}

void news_say(News *news, const World *world, Ink ink, Phrase words) {
    words.text[0] = (char)capital_of((uint8_t)words.text[0]);
    // People read about a character a tick.
    news->until_tick = world->run.tick + GLANCE_TICKS + (int64_t)strlen(words.text);
    if (news->count == 0 || strcmp(words.text, news_line(news, news->count - 1)->words.text) != 0) {
        news->lines[news->next] = (NewsLine){words, ink};
        news->next = (news->next + 1) % NEWS_LOG_LINES;
        news->count = int_min(news->count + 1, NEWS_LOG_LINES);
    }
}

static void report_gear(News *news, const World *world, const Event *event) {
    const GearType *gear = &gear_types[event->gear];
    switch (event->kind) {
    case EVENT_GEAR_TAKEN:
        news_say(news, world, gear->cursed ? INK_WARNING : INK_GOOD,
                 phrase_of("%s: %s", gear->name, gear->hints[world->grid.view]));
        break;
    case EVENT_ITEM_FAILED:
        if (event->gear == GEAR_NONE) {
            news_say(news, world, INK_TEXT, phrase_of("You hold no item."));
        } else {
            news_say(news, world, INK_TEXT,
                     phrase_of("The %s %s.", gear->name,
                               event->amount > 0 ? "is not ready yet" : "has no room here"));
        }
        break;
    case EVENT_BOUGHT:
        news_say(news, world, INK_GOOD,
                 phrase_of("You pay $%d for the %s.", event->amount, gear->name));
        break;
    case EVENT_SACRIFICED:
        news_say(news, world, INK_WARNING, phrase_of("The altar takes a heart container."));
        break;
    case EVENT_REFUSED:
        news_say(news, world, INK_TEXT, phrase_of("You cannot take the %s now.", gear->name));
        break;
    default:
        break;
    }
}

static void report_combat(News *news, const World *world, const Event *event) {
    const MonsterType *monster = &monster_types[event->monster];
    const bool is_boss = (monster->traits & TRAIT_BOSS) != 0;
    if (event->kind == EVENT_HURT) {
        news_say(news, world, INK_DANGER,
                 phrase_of("Ouch! %s", cause_tip(event->cause, world->grid.view)));
    } else if (event->kind == EVENT_DIED) {
        news_say(news, world, INK_DANGER,
                 phrase_of("Your last heart is lost to the %s.", cause_name(event->cause)));
    } else if (event->kind == EVENT_STUNNED && is_boss) {
        news_say(news, world, INK_GOOD, phrase_of("The %s reels. Strike now!", monster->name));
    } else if (event->kind == EVENT_SLAIN && is_boss) {
        news_say(news, world, INK_GOOD, phrase_of("The %s falls!", monster->name));
    } else if (event->kind == EVENT_CHAIN && event->amount >= CHAIN_WORTH_TELLING) {
        news_say(news, world, INK_GOOD, phrase_of("A chain of %d!", event->amount));
    }
}

void news_report(News *news, Viewpoint viewpoint, const Event *event) {
    const World *world = viewpoint.world;
    const Saying *saying = &sayings[event->kind];
    if (saying->text == NULL) {
        report_gear(news, world, event);
        report_combat(news, world, event);
    } else if (!saying->only_in_sight || sight_reaches(viewpoint, tile_under(event->at))) {
        news_say(news, world, saying->ink, phrase_of("%s", saying->text));
    }
}
