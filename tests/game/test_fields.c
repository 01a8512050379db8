// A member with no row would be left out of hashes and saves without a word.
#include <string.h>

#include "../support/cmocka_all.h"
#include "underheel/game/state/fields.h"

// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the table.
static void clear_fields(const Field *fields, char *record) {
    for (const Field *field = fields; field->name != NULL; field++) {
        char *member = record + field->offset;
        if (field->type == FIELD_LIST) {
            field_put_count(field, record, 0);
            for (size_t i = 0; i < (size_t)field->highest; i++) {
                clear_fields(field->members, member + i * field->size);
            }
        } else if (field->type == FIELD_RECORD) {
            clear_fields(field->members, member);
        } else {
            memset(member, 0, field->size);
        }
    }
}

// gcc 12 misplaces the padding within a long array, so each element is done again.
#define CLEAR_PADDING_OF_EACH(array)                                                               \
    for (int i = 0; i < COUNT_OF(array); i++) {                                                    \
        memset(&(array)[i], UINT8_MAX, sizeof(array)[i]);                                          \
        __builtin_clear_padding(&(array)[i]);                                                      \
    }

// Only gcc can tell padding from members.
static bool clear_padding(World *world) {
#if __has_builtin(__builtin_clear_padding)
    __builtin_clear_padding(world);
    CLEAR_PADDING_OF_EACH(world->monsters);
    CLEAR_PADDING_OF_EACH(world->objects);
    CLEAR_PADDING_OF_EACH(world->things.all);
    return true;
#else
    world->has_slain = false;
    return false;
#endif
}

static size_t first_set_byte(const World *world) {
    size_t offset = 0;
    while (offset < sizeof *world && ((const char *)world)[offset] == 0) {
        offset++;
    }
    return offset;
}

TEST(every_member_of_the_world_has_a_row) {
    World *world = world_create();
    memset(world, UINT8_MAX, sizeof *world);
    const bool knows_padding = clear_padding(world);
    clear_fields(world_fields, (char *)world);
    const size_t offset = first_set_byte(world);
    free(world);
    if (!knows_padding) {
        skip();
    }
    if (offset < sizeof(World)) {
        fail_msg("The member at byte %zu of World needs a row in game/state/fields.c.", offset);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_member_of_the_world_has_a_row)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
