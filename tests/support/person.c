#include "person.h"

#include <string.h>

#include "cmocka_all.h"
#include "underheel/base/memory.h"
#include "underheel/io/file.h"

static bool may_play(Player *player, bool is_new, Problem *problem) {
    (void)player, (void)is_new, (void)problem;
    return true;
}

static void ignore(Player *player) {
    (void)player;
}

static void ignore_step(Player *player, Commands commands, const World *world) {
    (void)player, (void)commands, (void)world;
}

Person *person_arrive(const char *root, const char *folder, GhostChoice ghost) {
    Person *person = memory_zeroed(1, sizeof *person);
    Player *player = &person->player;
    player->store = (Store){.root = root, .player_folder = folder};
    Problem problem;
    assert_true(file_make_folders(store_path(&player->store, "").text, &problem));
    player_load_settings(player, store_path(&player->store, "config.ini"));
    player->request.settings.ghost = ghost;
    const char *slash = strchr(folder, '/');
    if (slash != NULL) {
        player->hosting = (Hosting){
            .may_play = may_play, .entered = ignore, .stepped = ignore_step, .left = ignore};
        text_copy_printable(player->request.settings.name, PLAYER_NAME_SIZE, text_of(slash + 1));
    }
    player_open(player);
    person->rig.session = player->session;
    return person;
}

void person_leave(Person *person) {
    // Only a server's guest is not told on standard error how to resume.
    person->player.hosting.may_play = may_play;
    person->player.hosting.left = ignore;
    player_close(&person->player);
    canvas_free(&person->rig.canvas);
    buffer_free(&person->rig.text);
    free(person);
}

void person_assert_shows(Person *person, const char *text) {
    if (!rig_shows(&person->rig, text)) {
        fail_msg("no '%s' in\n%s", text, person->rig.text.bytes);
    }
}
