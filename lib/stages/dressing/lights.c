/* Where a light is fixed, and what it burns. */
#include "dresser.h"

enum {
    HALF = DDN_MARKER_PARTS / 2,
    CLEAR_OF_SURFACE = DDN_MARKER_PARTS / 32,
    SCONCE_HEIGHT = DDN_MARKER_PARTS * 3 / 2, /* above a player's head */
    HANGS_DOWN = DDN_MARKER_PARTS / 3
};

static uint8_t glow_of(const ddn_dresser *dresser, int32_t number) {
    return (uint8_t)(dresser->build->settings->dressing.theme * DDN_GLOWS_PER_THEME + number);
}

/* Puts a light at head height, this far from the middle in the direction that it faces. */
static void fix_upright(ddn_marker *light, int32_t mount, int32_t facing, int32_t ahead) {
    light->mount = (uint8_t)mount;
    light->facing = (uint8_t)facing;
    light->offset[0] = (int16_t)(HALF + ahead * ddn_side_x(facing));
    light->offset[1] = (int16_t)(light->offset[1] + SCONCE_HEIGHT);
    light->offset[2] = (int16_t)(HALF + ahead * ddn_side_z(facing));
}

bool ddn_mount_light(ddn_dresser *dresser, ddn_marker *light) {
    const digdun_dungeon *dungeon = dresser->build->dungeon;
    const ddn_cell *cell = &dungeon->cells.items[light->cell];
    const uint32_t walls = ~ddn_linked_sides(cell) & 15;
    const int32_t draw = ddn_random_below(&dresser->build->random, 16);
    light->glow = glow_of(dresser, draw >= 12);
    if (dresser->facts[light->cell] & DDN_WITH_PILLAR) {
        fix_upright(light, DIGDUN_MOUNT_PILLAR, draw & 3, DDN_PILLAR_RADIUS + CLEAR_OF_SURFACE);
        return true;
    }
    /* A landmark may have taken the wall or the ceiling away. */
    const bool enclosed = !ddn_meets_landmark(dungeon, ddn_box_at(ddn_place_of(cell)), cell->floor,
                                              ddn_ceiling(cell));
    if (enclosed && walls != 0) {
        fix_upright(light, DIGDUN_MOUNT_WALL, ddn_opposite(ddn_next_side_among(walls, draw & 3)),
                    CLEAR_OF_SURFACE - HALF);
    } else if (enclosed && dresser->build->settings->dressing.theme != DIGDUN_THEME_STREET) {
        light->mount = DIGDUN_MOUNT_CEILING;
        light->offset[1] = (int16_t)(cell->height * DDN_MARKER_PARTS - HANGS_DOWN);
    }
    return light->mount != DIGDUN_MOUNT_FLOOR ||
           !(dresser->facts[light->cell] & (DDN_TAKEN | DDN_UNEVEN));
}

ddn_marker ddn_hollow_light(ddn_dresser *dresser, const digdun_landmark *hollow) {
    const ddn_cell *anchor = &dresser->build->dungeon->cells.items[hollow->anchor];
    ddn_marker light = ddn_floor_marker(dresser, hollow->anchor, DIGDUN_MARKER_LIGHT, DDN_NO_TAG);
    light.mount = DIGDUN_MOUNT_LANDMARK;
    light.glow = glow_of(dresser, DDN_GLOWS_PER_THEME - 1);
    light.offset[0] = (int16_t)((2 * (hollow->area.x - anchor->x) + hollow->area.width) * HALF);
    light.offset[1] = (int16_t)((hollow->floor + hollow->ceiling - 2 * anchor->floor) * HALF);
    light.offset[2] = (int16_t)((2 * (hollow->area.z - anchor->z) + hollow->area.depth) * HALF);
    return light;
}
