#include "underheel/skill/autoplayers.h"

void autoplayers_clear(Autoplayers *players) {
    for (int i = 0; i < HEROES_MAX; i++) {
        autoplayer_free(players->all[i]);
    }
    *players = (Autoplayers){0};
}
