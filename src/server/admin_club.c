#include "server/admin_club.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/host_message.h"
#include "underheel/io/system.h"
#include "underheel/store/calendar.h"
#include "underheel/store/secret_seeds.h"
#include "underheel/store/weekly.h"

bool admin_message(const AdminRequest *request, Problem *problem) {
    const char *root = request->store.root;
    if (request->words[0] != NULL && !host_message_set(root, text_of(request->words[0]), problem)) {
        return false;
    }
    char message[BULLETIN_MESSAGE_SIZE];
    host_message_load(root, message);
    printf("%s%s\n", message[0] != '\0' ? "Players see:\n" : "There is no message.", message);
    return true;
}

static bool has_been_tried(const char *root, const char *week) {
    const PlayerFolders players = player_folders_list(root);
    bool is_tried = false;
    for (int i = 0; i < players.count && !is_tried; i++) {
        is_tried = store_has_flag(&(Store){.root = root, .player_folder = players.all[i].path},
                                  secret_seed_try_flag(week).text);
    }
    free(players.all);
    return is_tried;
}

static bool choose_seed(const char *root, const char *week, const char *typed, Problem *problem) {
    const bool is_random = text_is(text_of(typed), "random");
    uint64_t seed = system_random();
    uint64_t kept = 0;
    if (!is_random && !option_seed(typed, &seed, problem)) {
        return false;
    }
    if (has_been_tried(root, week) && secret_seed_peek(root, week, &kept)) {
        return is_random || seed == kept ||
               problem_set(problem, 0, 0,
                           "someone has used their try at %s, so its seed stays until Monday",
                           week);
    }
    if (!is_random) {
        puts("Whoever knows or guesses this seed can rehearse it at home; 'random' is known to "
             "none.");
    }
    return secret_seed_choose(root, week, seed, problem);
}

bool admin_weekly(const AdminRequest *request, Problem *problem) {
    const char *root = request->store.root;
    const char *word = request->words[0];
    const Week week = calendar_week(calendar_today().text);
    const bool turns_on = word != NULL && !text_is(text_of(word), "off");
    if ((turns_on && !choose_seed(root, week.name.text, word, problem)) ||
        (word != NULL && !weekly_turn(root, turns_on, problem))) {
        return false;
    }
    if (weekly_is_on(root)) {
        printf(
            "The weekly dungeon of %s is open until %s ends (UTC).\n"
            "Each player has one ranked try. Later weeks draw a secret seed, unless given one.\n",
            week.name.text, week.sunday.text);
    } else {
        puts("There is no weekly dungeon.");
    }
    return true;
}
