// The menu of games in progress, and what it shows of this guest's own.
#include <string.h>

#include "server/spectator.h"
#include "underheel/player/run_listing.h"
#include "underheel/server/guest.h"
#include "underheel/store/name_changes.h"

static int compare_deepest_first(const void *first, const void *second) {
    const RunRecord *a = &((const Connection *)first)->run;
    const RunRecord *b = &((const Connection *)second)->run;
    return a->depth != b->depth ? b->depth - a->depth : strcmp(a->player, b->player);
}

static void list_games(Guest *guest) {
    Connections *games = &guest->games;
    free(games->all);
    *games = connections_list(guest->player.store.root);
    int playing = 0;
    for (int i = 0; i < games->count; i++) {
        if (games->all[i].is_playing) {
            const Path folder = key_folder(&games->all[i].key);
            const Store owner = {.root = guest->player.store.root, .player_folder = folder.text};
            names_bring_up_to_date(&owner, &games->all[i].run);
            games->all[playing++] = games->all[i];
        }
    }
    games->count = playing;
    if (playing > 0) {
        qsort(games->all, (size_t)playing, sizeof *games->all, compare_deepest_first);
    }
}

static void open_source(void *context, int page_number, ListPage *page) {
    (void)page_number;
    Guest *guest = context;
    list_games(guest);
    *page = (ListPage){.title = "Games in progress",
                       .empty = "Nobody else is playing just now.",
                       .choice = "watch",
                       .row_count = guest->games.count,
                       .page_count = 1};
    text_copy_printable(page->heading, sizeof page->heading, text_of(run_listing_game_heading));
}

static int refresh(void *context, ListPage *page, int selected) {
    Guest *guest = context;
    const Connections *games = &guest->games;
    const KeyId chosen = selected < games->count ? games->all[selected].key : (KeyId){0};
    list_games(guest);
    page->row_count = games->count;
    for (int i = 0; i < games->count; i++) {
        if (key_equals(&games->all[i].key, &chosen)) {
            return i;
        }
    }
    return int_max(int_min(selected, games->count - 1), 0);
}

static void fill_row(void *context, int index, SourcedRow *row) {
    Buffer text = {0};
    run_listing_add_game(&((const Guest *)context)->games.all[index].run, &text);
    text_copy_printable(row->text, sizeof row->text, buffer_text(&text));
    buffer_free(&text);
}

static void choose(void *context, int index) {
    Guest *guest = context;
    player_set_overlay(&guest->player, spectator_open(&guest->player, &guest->games.all[index]));
}

void guest_add_games_list(Guest *guest) {
    guest->games_source = (ListSource){.context = guest,
                                       .open = open_source,
                                       .refresh = refresh,
                                       .row = fill_row,
                                       .choose = choose};
    guest->player.backend.sources[SOURCE_GAMES] = &guest->games_source;
}

static bool is_shown_as_is(const RunRecord *shown, const World *world) {
    return shown->score == world->run.score && shown->depth == world_floor_number(world) &&
           shown->tick / TICKS_PER_SECOND == world->run.tick / TICKS_PER_SECOND;
}

void guest_show_run(Guest *guest) {
    const Connection *shown = &guest->slot.connection;
    const World *world = session_world(guest->player.session);
    if (guest->player.autosave == NULL || world->run.status != STATUS_PLAYING) {
        if (shown->is_playing) {
            slot_show_run(&guest->slot, NULL);
        }
    } else if (!shown->is_playing || !is_shown_as_is(&shown->run, world)) {
        RunRecord run = guest->player.record;
        run_record_note_world(&run, world);
        slot_show_run(&guest->slot, &run);
    }
}
