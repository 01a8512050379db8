#include "underheel/content/zones.h"

int zone_price(ZoneKind zone, GearKind gear) {
    enum { PRICE_STEP = 5 };
    const ZoneType *type = &zone_types[zone];
    const int percent =
        100 + (gear == GEAR_HEART ? type->heart_markup_percent : type->markup_percent);
    return gear_types[gear].price * percent / 100 / PRICE_STEP * PRICE_STEP;
}
