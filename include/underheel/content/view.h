#pragma once

typedef enum {
    VIEW_TOP,
    VIEW_SIDE,
    VIEW_COUNT,
} View;

static inline const char *view_name(View view) {
    return view == VIEW_TOP ? "top" : "side";
}
