#include "ui/screen.h"

#include <assert.h>

#include "ui/ui.h"
#include "underheel/base/memory.h"

Screen *screen_in_front(Ui *ui) {
    return &ui->screens.all[ui->screens.count - 1];
}

bool screen_is_in_front(const Ui *ui, const ScreenType *type) {
    return ui->screens.all[ui->screens.count - 1].type == type;
}

bool screen_is_open(const Ui *ui, const ScreenType *type) {
    for (int i = 0; i < ui->screens.count; i++) {
        if (ui->screens.all[i].type == type) {
            return true;
        }
    }
    return false;
}

Screen *screen_open(Ui *ui, const ScreenType *type) {
    assert(ui->screens.count < SCREENS_MAX_OPEN);
    Screen *screen = &ui->screens.all[ui->screens.count++];
    *screen = (Screen){.type = type,
                       .ui = ui,
                       .state = type->state_size > 0 ? memory_zeroed(1, type->state_size) : NULL};
    if (type->open != NULL) {
        type->open(screen);
    }
    return screen;
}

static void pop(Ui *ui) {
    Screen *screen = screen_in_front(ui);
    if (screen->type->close != NULL) {
        screen->type->close(screen);
    }
    free(screen->state);
    screen->state = NULL;
    ui->screens.count--;
}

void screen_close(Ui *ui) {
    assert(ui->screens.count > 1);
    pop(ui);
    Screen *uncovered = screen_in_front(ui);
    if (uncovered->type->uncover != NULL) {
        uncovered->type->uncover(uncovered);
    }
}

void screen_close_all(Ui *ui) {
    while (ui->screens.count > 0) {
        pop(ui);
    }
}

void screen_switch(Ui *ui, const ScreenType *type) {
    screen_close_all(ui);
    screen_open(ui, type);
}
