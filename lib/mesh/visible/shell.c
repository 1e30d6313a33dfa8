/* Floors, walls and ceilings on the lattice. Walls have a vertex at every whole step, so that those
 * which share an edge share all its vertices. */
#include "../materials.h"
#include "../pools.h"
#include "lattice.h"

static inline ddn_vertex on_level(const ddn_faces *faces, const ddn_lattice *lattice, bool is_floor,
                                  int32_t east, int32_t south) {
    const ddn_node node = is_floor ? ddn_ground_node(lattice->span, lattice->parts, east, south)
                                   : (ddn_node){east, lattice->span->top * lattice->parts, south};
    return ddn_project(faces, ddn_node_point(lattice, node), DDN_FROM_ABOVE);
}

/* Each square's two triangles, by the corners of the square, anticlockwise from the air. */
static const uint8_t *halves_of(bool is_floor, int32_t diagonal) {
    static const uint8_t halves[2][2][6] = {{{0, 1, 2, 0, 2, 3}, {1, 2, 3, 1, 3, 0}},
                                            {{0, 3, 2, 0, 2, 1}, {1, 0, 3, 1, 3, 2}}};
    return halves[is_floor][diagonal];
}

/* The relief moves its nodes only sideways, so all its triangles have one normal. */
static void add_level_floor(ddn_faces *faces, const ddn_lattice *lattice) {
    const int32_t parts = lattice->parts;
    ddn_page *page = ddn_room_for(faces, ddn_floor_material(lattice->span), 2 * parts * parts);
    if (!page)
        return;
    const uint8_t *halves = halves_of(true, ddn_span_diagonal(lattice->span));
    for (int32_t south = 0; south <= parts; south++) {
        for (int32_t east = 0; east <= parts; east++) {
            const ddn_vertex vertex = on_level(faces, lattice, true, east, south);
            const uint16_t own = ddn_store_vertex(faces, page, &vertex, (ddn_normal){{0, 1, 0}});
            if (south == 0 || east == 0)
                continue;
            const uint16_t corners[4] = {(uint16_t)(own - parts - 2), (uint16_t)(own - parts - 1),
                                         own, (uint16_t)(own - 1)};
            for (int32_t at = 0; at < 6; at += 3)
                ddn_store_triangle(page, corners[halves[at]], corners[halves[at + 1]],
                                   corners[halves[at + 2]]);
        }
    }
}

static inline void add_triangle(ddn_faces *faces, int32_t material, bool is_rough, ddn_knot *a,
                                ddn_knot *b, ddn_knot *c) {
    if (is_rough)
        ddn_add_facet(faces, material, a, b, c);
    else
        ddn_add_triangle(faces, material, a, b, c);
}

static void add_slope_or_ceiling(ddn_faces *faces, const ddn_lattice *lattice, bool is_floor) {
    const ddn_span *span = lattice->span;
    const int32_t parts = lattice->parts;
    ddn_knot knots[DDN_CAVE_PARTS + 1][DDN_CAVE_PARTS + 1];
    for (int32_t south = 0; south <= parts; south++)
        for (int32_t east = 0; east <= parts; east++)
            ddn_set_knot(faces, &knots[south][east],
                         on_level(faces, lattice, is_floor, east, south));
    const int32_t material = is_floor ? ddn_floor_material(span) : DIGDUN_MATERIAL_CEILING;
    for (int32_t south = 0; south < parts; south++) {
        for (int32_t east = 0; east < parts; east++) {
            ddn_knot *const corners[4] = {&knots[south][east], &knots[south][east + 1],
                                          &knots[south + 1][east + 1], &knots[south + 1][east]};
            /* Turning a ceiling's diagonals hides the lattice. */
            const uint8_t *halves =
                halves_of(is_floor, is_floor ? ddn_span_diagonal(span) : (south + east) & 1);
            for (int32_t at = 0; at < 6; at += 3)
                add_triangle(faces, material, parts > 1 && !is_floor, corners[halves[at]],
                             corners[halves[at + 1]], corners[halves[at + 2]]);
        }
    }
}

/* An upright line of a wall's nodes, being climbed. */
typedef struct upright {
    ddn_node node;
    int32_t step; /* that the node is in */
    int32_t head;
    ddn_knot *knot;
} upright;

static upright upright_at(const ddn_lattice *lattice, int32_t side, const ddn_wall *wall,
                          int32_t along) {
    const int32_t rest = lattice->parts - along;
    const ddn_place left = ddn_corner_offset(side);
    const ddn_place right = ddn_corner_offset(side + 1);
    const int32_t foot = wall->foot[0] * rest + wall->foot[1] * along;
    return (upright){{left.x * rest + right.x * along, foot, left.z * rest + right.z * along},
                     lattice->parts == 1 ? foot : ddn_divide_down(foot, DDN_CAVE_PARTS),
                     wall->head[0] * rest + wall->head[1] * along,
                     NULL};
}

static int32_t next_height(const upright *line, int32_t parts) {
    return line->node.up == line->head ? INT32_MAX : ddn_min((line->step + 1) * parts, line->head);
}

static inline void set_knot(const ddn_faces *faces, const ddn_lattice *lattice, int32_t side,
                            const upright *line) {
    ddn_set_knot(faces, line->knot, ddn_project(faces, ddn_node_point(lattice, line->node), side));
}

static void add_strip(ddn_faces *faces, const ddn_lattice *lattice, int32_t side, upright left,
                      upright right, int32_t along) {
    const int32_t parts = lattice->parts;
    ddn_knot knots[3];
    ddn_knot *spare = &knots[2];
    left.knot = &knots[0];
    right.knot = &knots[1];
    set_knot(faces, lattice, side, &left);
    set_knot(faces, lattice, side, &right);
    while (left.node.up < left.head || right.node.up < right.head) {
        const int32_t left_next = next_height(&left, parts);
        const int32_t right_next = next_height(&right, parts);
        const int32_t step = ddn_min(left.step, right.step);
        const int32_t material = ddn_wall_material(lattice->span, step);
        const bool leftwards =
            left_next == right_next ? (step + along) % 2 != 0 : left_next < right_next;
        upright *rising = leftwards ? &left : &right;
        ddn_knot *const below[2] = {left.knot, right.knot};
        rising->node.up = leftwards ? left_next : right_next;
        rising->step += rising->node.up == (rising->step + 1) * parts;
        rising->knot = spare;
        set_knot(faces, lattice, side, rising);
        /* A worn face may turn so far from its side that the texture would be stretched. */
        if (lattice->mesher->wears_walls)
            ddn_add_face(faces, material, DDN_BY_NORMAL,
                         (const ddn_point[3]){below[0]->at, below[1]->at, spare->at}, 3);
        else
            add_triangle(faces, material, parts > 1, below[0], below[1], spare);
        spare = below[!leftwards];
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
    else if (ddn_span_is_level(span))
        add_level_floor(&mesher->faces, &lattice);
    else
        add_slope_or_ceiling(&mesher->faces, &lattice, true);
    for (int32_t side = 0; side < 4; side++) {
        ddn_wall wall;
        for (ddn_wall_scan scan = ddn_scan_walls(&mesher->air, span, side, DDN_THEMED);
             ddn_next_wall(&scan, &wall);)
            add_wall(mesher, &lattice, side, wall);
    }
    if (span->traits & DDN_SPAN_VAULTED)
        ddn_add_vault(mesher, span);
    else if (!(span->traits & DDN_SPAN_OPEN_SKY))
        add_slope_or_ceiling(&mesher->faces, &lattice, false);
}
