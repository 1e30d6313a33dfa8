#include "boxes.h"

void ddn_add_box(ddn_faces *faces, int32_t material, ddn_place place, int32_t side, ddn_block box) {
    /* Corners are numbered by bits for along, height and inwards. */
    static const uint8_t sides[6][4] = {{4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7},
                                        {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}};
    for (int32_t face = 0; face < 6; face++) {
        ddn_point corners[4];
        for (int32_t number = 0; number < 4; number++) {
            const int32_t corner = sides[face][number];
            corners[number] =
                ddn_point_by_side(place, side, corner & 1 ? box.along.to : box.along.from,
                                  corner & 4 ? box.inwards.to : box.inwards.from,
                                  corner & 2 ? box.height.to : box.height.from);
        }
        ddn_add_face(faces, material, DDN_BY_NORMAL, corners, 4);
    }
}
