#include "underheel/view/gear_words.h"

Phrase gear_words_sort(GearKind gear) {
    const GearType *type = &gear_types[gear];
    if (type->slot == SLOT_RELIC) {
        return phrase_of("%s%s relic", type->cursed ? "cursed " : "", family_name(type->family));
    }
    if (type->upgrades != GEAR_NONE) {
        return phrase_of("better %s", gear_types[type->upgrades].name);
    }
    return type->slot == SLOT_ITEM ? (Phrase){"item"} : (Phrase){"remedy"};
}

Phrase gear_words_families(const Hero *hero) {
    const GearList relics = hero_relics(hero);
    int counts[FAMILY_COUNT] = {0};
    for (int i = 0; i < relics.count; i++) {
        counts[gear_types[relics.all[i]].family]++;
    }
    Phrase words = {""};
    for (int count = relics.count; count > 0; count--) {
        for (Family family = 0; family < FAMILY_COUNT; family++) {
            if (counts[family] == count) {
                phrase_add(&words, ", ", phrase_of("%s %d", family_name(family), count).text);
            }
        }
    }
    return words;
}

GearList gear_words_order(void) {
    GearList list = gear_in_slot(SLOT_NONE);
    list.all[0] = list.all[--list.count]; // The first was GEAR_NONE.
    const GearList items = gear_in_slot(SLOT_ITEM);
    for (int i = 0; i < items.count; i++) {
        for (int each = 0; each < items.count; each++) {
            if (gear_base_of(items.all[each]) == items.all[i]) {
                list.all[list.count++] = items.all[each];
            }
        }
    }
    const GearList relics = gear_in_slot(SLOT_RELIC);
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        for (int i = 0; i < relics.count; i++) {
            if (gear_types[relics.all[i]].family == family) {
                list.all[list.count++] = relics.all[i];
            }
        }
    }
    return list;
}
