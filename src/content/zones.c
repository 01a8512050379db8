#include "underheel/content/zones.h"

#include "underheel/content/ranks.h"

int zone_price(ZoneKind zone, GearKind gear, int difficulty) {
    enum { PRICE_STEP = 5 };
    const int percent = 100 + zone_types[zone].markup_percent;
    const int rank_percent = 100 + handicap_strength(difficulty, HANDICAP_HIGH_PRICES);
    return gear_types[gear].price * percent / 100 * rank_percent / 100 / PRICE_STEP * PRICE_STEP;
}
