// Reading, writing and hashing a world through its table of fields.
#include "underheel/base/hash.h"
#include "underheel/game/state/fields.h"

_Static_assert(sizeof(Direction) == sizeof(int32_t) && sizeof(int) == sizeof(int32_t),
               "enums and ints are read as 32 bits");

int64_t field_get(const Field *field, const void *record) {
    const void *address = (const char *)record + field->offset;
    if (field->type == FIELD_BOOL) {
        return *(const bool *)address;
    }
    if (field->size == sizeof(int64_t)) {
        return *(const int64_t *)address;
    }
    return *(const int32_t *)address;
}

void field_put(const Field *field, void *record, int64_t value) {
    void *address = (char *)record + field->offset;
    if (field->type == FIELD_BOOL) {
        *(bool *)address = value != 0;
    } else if (field->size == sizeof(int64_t)) {
        *(int64_t *)address = value;
    } else {
        *(int32_t *)address = (int32_t)value;
    }
}

int field_count(const Field *field, const void *record) {
    const void *address = (const char *)record + field->count_offset;
    return *(const int *)address;
}

void field_put_count(const Field *field, void *record, int count) {
    void *address = (char *)record + field->count_offset;
    *(int *)address = count;
}

const Field *world_field_at(size_t offset) {
    const Field *field = world_fields;
    while (field->name != NULL) {
        if (offset < field->offset || offset >= field->offset + field->size) {
            field++;
        } else if (field->members == NULL) {
            return field;
        } else {
            offset -= field->offset;
            field = field->members;
        }
    }
    return NULL;
}

static uint64_t hash_grid(uint64_t hash, const Grid *grid) {
    hash = hash_add(hash, grid->view);
    hash = hash_add(hash, (uint64_t)grid->width);
    hash = hash_add(hash, (uint64_t)grid->height);
    return hash_add(hash, grid->digest);
}

static uint64_t hash_number(uint64_t hash, const Field *field, int64_t number) {
    return field->is_optional && number == field->lowest ? hash : hash_add(hash, (uint64_t)number);
}

// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the table.
static uint64_t hash_record(uint64_t hash, const Field *fields, const char *record) {
    for (const Field *field = fields; field->name != NULL; field++) {
        const void *member = record + field->offset;
        // Most fields are these.
        if (field->type == FIELD_INT) {
            hash = hash_number(hash, field, *(const int *)member);
            continue;
        }
        switch (field->type) {
        case FIELD_SET:
            for (size_t i = 0; i < field->size / sizeof(BitWord); i++) {
                hash = hash_add(hash, ((const BitWord *)member)[i]);
            }
            break;
        case FIELD_TEXT:
            if (!field->is_optional || *(const char *)member != '\0') {
                hash = hash_text(hash, text_of(member));
            }
            break;
        case FIELD_RECORD:
            hash = hash_record(hash, field->members, member);
            break;
        case FIELD_LIST:
            hash = hash_number(hash, field, field_count(field, record));
            for (size_t i = 0; i < (size_t)field_count(field, record); i++) {
                hash = hash_record(hash, field->members, (const char *)member + i * field->size);
            }
            break;
        case FIELD_GRID:
            hash = hash_grid(hash, member);
            break;
        case FIELD_DERIVED:
            break;
        default:
            hash = hash_number(hash, field, field_get(field, record));
        }
    }
    return hash;
}

uint64_t world_hash(const World *world) {
    return hash_finish(hash_record(0, world_fields, (const char *)world));
}
