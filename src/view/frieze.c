#include "underheel/view/frieze.h"

#include "view/sprites/sprite_map.h"

enum {
    SIZE = LARGE_TILE_PIXELS,
    GROUND_Y = FRIEZE_ROWS * PIXELS_PER_ROW - SIZE,
    BACK_WALL_COLOUR = 234,
    TORCH_SPACING = 8 * SIZE,
    TORCH_HEIGHT = 2 * SIZE,
};

// In pixels, from the middle of the ground to its bottom left.
typedef struct {
    SpriteId id;
    int x;
    int height;
} Figure;

static const Figure parade[] = {
    {.id = {FOLDER_LOOT, LOOT_CHEST}, .x = -69},
    {.id = {FOLDER_LOOT, LOOT_COIN}, .x = -60},
    {.id = {FOLDER_LOOT, LOOT_COIN}, .x = -53, .height = 4},
    {.id = {FOLDER_MONSTERS, MONSTER_RAT}, .x = -37},
    {.id = {FOLDER_MONSTERS, MONSTER_ZOMBIE}, .x = -28},
    {.id = {FOLDER_MONSTERS, MONSTER_KNIGHT}, .x = -19},
    {.id = {FOLDER_MONSTERS, MONSTER_BAT}, .x = -13, .height = 9},
    {.id = {FOLDER_MONSTERS, MONSTER_RAT_KING}, .x = -6},
    {.id = {FOLDER_MONSTERS, MONSTER_GAOLER}, .x = 10},
    {.id = {FOLDER_MONSTERS, MONSTER_RAM}, .x = 26},
    {.id = {FOLDER_MONSTERS, MONSTER_ONE_WHO_TURNS}, .x = 49},
    {.id = {FOLDER_TILES, TILE_EXIT}, .x = 65},
};

static const Point hero_place = {.x = -44, .y = 7};

static void put_figure(SpriteMap *map, Figure figure, const char *state) {
    const Pose *pose =
        sprite_pose(sprite_library_get(&map->library, figure.id), SIZE, state, ANGLE_SIDE);
    if (pose != NULL) {
        const Point at = {figure.x, GROUND_Y - figure.height - pose->height};
        picture_stamp(&map->picture, (Stamp){.pose = pose, .at = at});
    }
}

static void put_room(SpriteMap *map) {
    Picture *picture = &map->picture;
    const int end = picture->corner.x + picture->width;
    picture_fill(picture, picture->corner, (Point){end, GROUND_Y}, BACK_WALL_COLOUR,
                 PRIORITY_BACKGROUND);
    for (int x = (picture->corner.x / SIZE - 1) * SIZE; x < end; x += SIZE) {
        put_figure(map, (Figure){{FOLDER_TILES, TILE_WALL}, x, -SIZE}, "surface");
        if (abs(x) % TORCH_SPACING == TORCH_SPACING / 2) {
            put_figure(map, (Figure){{FOLDER_SCENERY, SCENERY_TORCH}, x, TORCH_HEIGHT}, "");
        }
    }
}

void frieze_draw(Canvas *canvas, Area area, const Appearance *appearance, HeroKind hero) {
    SpriteMap *map = sprite_map_create();
    picture_reset(&map->picture, (Point){-area.columns / 2, 0}, area.columns, area.rows);
    put_room(map);
    for (int i = 0; i < COUNT_OF(parade); i++) {
        put_figure(map, parade[i], "");
    }
    put_figure(map, (Figure){{FOLDER_HEROES, (int)hero}, hero_place.x, hero_place.y}, "fall");
    picture_show(&map->picture, sprite_map_colours(map, appearance), canvas, area);
    sprite_map_free(map);
}
