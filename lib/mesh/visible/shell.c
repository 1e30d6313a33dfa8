/* Floors, walls and ceilings on the lattice. Walls have a vertex at every whole step, so that those
 * which share an edge share all its vertices. */
#include "../materials.h"
#include "../pools.h"
#include "lattice.h"

static void add_level(ddn_faces *faces, const ddn_lattice *lattice, bool is_floor) {
    const ddn_span *span = lattice->span;
    const int32_t parts = lattice->parts;
    ddn_point points[DDN_CAVE_PARTS + 1][DDN_CAVE_PARTS + 1];
    for (int32_t south = 0; south <= parts; south++)
        for (int32_t east = 0; east <= parts; east++)
            points[south][east] =
                ddn_node_point(lattice, is_floor ? ddn_ground_node(span, parts, east, south)
                                                 : (ddn_node){east, span->top * parts, south});
    for (int32_t square = 0; square < parts * parts; square++) {
        /* Turning a ceiling's diagonals hides the lattice. */
        const int32_t first = is_floor ? ddn_span_diagonal(span) : square & 1;
        ddn_point corners[4];
        for (int32_t at = 0; at < 4; at++) {
            const ddn_place offset = ddn_corner_offset(first + (is_floor ? 4 - at : at));
            corners[at] = points[square / parts + offset.z][square % parts + offset.x];
        }
        ddn_add_face(faces, is_floor ? ddn_floor_material(span) : DIGDUN_MATERIAL_CEILING,
                     DDN_FROM_ABOVE, corners, 4);
    }
}

/* An upright line of a wall's nodes, being climbed. */
typedef struct upright {
    ddn_node node;
    ddn_point point;
    int32_t head;
} upright;

static upright upright_at(const ddn_lattice *lattice, int32_t side, const ddn_wall *wall,
                          int32_t along) {
    const int32_t rest = lattice->parts - along;
    const ddn_place left = ddn_corner_offset(side);
    const ddn_place right = ddn_corner_offset(side + 1);
    const ddn_node node = {left.x * rest + right.x * along,
                           wall->foot[0] * rest + wall->foot[1] * along,
                           left.z * rest + right.z * along};
    return (upright){node, ddn_node_point(lattice, node),
                     wall->head[0] * rest + wall->head[1] * along};
}

static int32_t next_height(const upright *line, int32_t parts) {
    if (line->node.up == line->head)
        return INT32_MAX;
    return ddn_min((ddn_divide_down(line->node.up, parts) + 1) * parts, line->head);
}

static void add_strip(ddn_faces *faces, const ddn_lattice *lattice, int32_t side, upright left,
                      upright right, int32_t along) {
    const int32_t parts = lattice->parts;
    /* A worn face may turn so far from its side that the texture would be stretched. */
    const int32_t projection = lattice->mesher->wears_walls ? DDN_BY_NORMAL : side;
    while (left.node.up < left.head || right.node.up < right.head) {
        const int32_t left_next = next_height(&left, parts);
        const int32_t right_next = next_height(&right, parts);
        const int32_t step = ddn_divide_down(ddn_min(left.node.up, right.node.up), parts);
        const bool leftwards =
            left_next == right_next ? (step + along) % 2 != 0 : left_next < right_next;
        upright *rising = leftwards ? &left : &right;
        ddn_point corners[3] = {left.point, right.point};
        rising->node.up = leftwards ? left_next : right_next;
        corners[2] = rising->point = ddn_node_point(lattice, rising->node);
        ddn_add_face(faces, ddn_wall_material(lattice->span, step), projection, corners, 3);
    }
}

static void add_wall(digdun_mesher *mesher, const ddn_lattice *lattice, int32_t side,
                     ddn_wall wall) {
    if (wall.head[0] == DDN_SKY) {
        ddn_add_house_front(mesher, lattice->span, side, &wall);
        return;
    }
    if (wall.over && wall.over->traits & DDN_SPAN_VAULTED) {
        ddn_add_spandrel(&mesher->faces, lattice->span, side, wall.foot[0]);
        wall.foot[0]++;
        wall.foot[1]++;
    }
    upright left = upright_at(lattice, side, &wall, 0);
    for (int32_t along = 1; along <= lattice->parts; along++) {
        const upright right = upright_at(lattice, side, &wall, along);
        add_strip(&mesher->faces, lattice, side, left, right, along);
        left = right;
    }
}

void ddn_add_shell(digdun_mesher *mesher, const ddn_span *span) {
    const ddn_lattice lattice = ddn_lattice_of(mesher, span);
    if (ddn_span_is_wet(mesher->dungeon, span))
        ddn_add_basin(mesher, span);
    else
        add_level(&mesher->faces, &lattice, true);
    for (int32_t side = 0; side < 4; side++) {
        ddn_wall wall;
        for (ddn_wall_scan scan = ddn_scan_walls(&mesher->air, span, side, DDN_THEMED);
             ddn_next_wall(&scan, &wall);)
            add_wall(mesher, &lattice, side, wall);
    }
    if (span->traits & DDN_SPAN_VAULTED)
        ddn_add_vault(mesher, span);
    else if (!(span->traits & DDN_SPAN_OPEN_SKY))
        add_level(&mesher->faces, &lattice, false);
}
