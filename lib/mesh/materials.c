#include "materials.h"

int32_t ddn_floor_material(const ddn_span *span) {
    if (span->cell == DIGDUN_NONE)
        return span->traits & DDN_SPAN_CHASM ? DIGDUN_MATERIAL_CHASM : DIGDUN_MATERIAL_HOLLOW;
    return span->traits & DDN_SPAN_ROOM ? DIGDUN_MATERIAL_ROOM_FLOOR : DIGDUN_MATERIAL_FLOOR;
}

int32_t ddn_lift_material(int32_t via) {
    return via == DIGDUN_VIA_LADDER ? DIGDUN_MATERIAL_LADDER
           : via == DIGDUN_VIA_ROPE ? DIGDUN_MATERIAL_ROPE
                                    : DIGDUN_MATERIAL_ELEVATOR;
}

int32_t ddn_pool_material(int32_t ground) {
    return ground == DIGDUN_GROUND_WATER  ? DIGDUN_MATERIAL_SHALLOWS
           : ground == DIGDUN_GROUND_DEEP ? DIGDUN_MATERIAL_DEEP
           : ground == DIGDUN_GROUND_LAVA ? DIGDUN_MATERIAL_LAVA
                                          : DIGDUN_MATERIAL_BRIDGE;
}

int32_t ddn_bed_material(bool is_lava) {
    return is_lava ? DIGDUN_MATERIAL_CHASM : DIGDUN_MATERIAL_WALL;
}

const char *digdun_material_name(int32_t material) {
    static const char names[DIGDUN_MATERIAL_COUNT][12] = {
        "floor",    "room_floor", "wall",   "room_wall", "ceiling",  "hollow",   "chasm", "facade",
        "roof",     "steps",      "ladder", "rope",      "elevator", "platform", "prop",  "water",
        "shallows", "deep",       "lava",   "bridge",    "frame",    "door"};
    return material >= 0 && material < DIGDUN_MATERIAL_COUNT ? names[material] : NULL;
}
