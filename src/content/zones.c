#include "underheel/content/zones.h"

int zone_price(ZoneKind zone, GearKind gear) {
    enum { PRICE_STEP = 5 };
    const int percent = 100 + zone_types[zone].markup_percent;
    return gear_types[gear].price * percent / 100 / PRICE_STEP * PRICE_STEP;
}
