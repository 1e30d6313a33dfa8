#include "meshes.h"

enum {
    RAYS_PER_CELL = 6
};

void assert_no_fault(const sample *s, const char *where, short_text fault) {
    assert_in(s, !*fault.text, "%s: %s", where, fault.text);
}

digdun_mesher *mesher_of(const digdun_dungeon *dungeon, const digdun_mesh_config *config) {
    digdun_mesher *mesher = NULL;
    digdun_error error;
    assert_that(digdun_mesher_create(dungeon, config, &mesher, &error) == DIGDUN_OK, "%s",
                error.message);
    return mesher;
}

digdun_mesh built_mesh(digdun_mesher *mesher, int32_t kind, int32_t chunk) {
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    digdun_error error;
    assert_that(digdun_build_mesh(mesher, kind, chunk, &mesh, &error) == DIGDUN_OK, "%s",
                error.message);
    return mesh;
}

static uint64_t absorb_words(uint64_t hash, const void *words, int32_t count) {
    for (int32_t i = 0; words && i < count; i++) {
        uint32_t word;
        memcpy(&word, (const char *)words + sizeof word * (size_t)i, sizeof word);
        hash = ddn_absorb(hash, word);
    }
    return hash;
}

uint64_t hash_of_mesh(const digdun_mesh *mesh) {
    uint64_t hash = absorb_words(1, mesh->positions, 3 * mesh->vertex_count);
    hash = absorb_words(hash, mesh->normals, 3 * mesh->vertex_count);
    hash = absorb_words(hash, mesh->uvs, 2 * mesh->vertex_count);
    hash = absorb_words(hash, mesh->indices, mesh->index_count);
    return absorb_words(hash, mesh->surfaces,
                        mesh->surface_count * (int32_t)(sizeof(digdun_surface) / sizeof(int32_t)));
}

vector vertex_of(const float *triples, uint32_t index) {
    const float *triple = triples + 3 * (size_t)index;
    return (vector){triple[0], triple[1], triple[2]};
}

vector in_grid(const sample *s, vector metres) {
    return (vector){metres.x * 1000 / s->info.cell_mm, metres.y * 1000 / s->info.step_mm,
                    metres.z * 1000 / s->info.cell_mm};
}

vector place_of_marker(const sample *s, const digdun_marker *marker) {
    const int64_t *mm = marker->position_mm;
    return in_grid(s, (vector){(double)mm[0] / 1000, (double)mm[1] / 1000, (double)mm[2] / 1000});
}

soup soup_of_mesh(const sample *s, const digdun_mesh *mesh, int32_t first, int32_t last) {
    triangle *triangles = new_array(mesh->index_count / 3, sizeof *triangles);
    int32_t count = 0;
    for (int32_t i = 0; i < ddn_max(mesh->surface_count, 1); i++) {
        const digdun_surface run = mesh->surface_count > 0
                                       ? mesh->surfaces[i]
                                       : (digdun_surface){.index_count = mesh->index_count};
        if (run.material < first || run.material > last)
            continue;
        for (int32_t at = run.first_index; at < run.first_index + run.index_count; at += 3) {
            triangle *t = &triangles[count++];
            t->material = run.material;
            for (int32_t k = 0; k < 3; k++)
                t->corners[k] = in_grid(s, vertex_of(mesh->positions, mesh->indices[at + k]));
        }
    }
    return soup_of(triangles, count);
}

soup whole_soup(const sample *s, int32_t kind, int32_t first, int32_t last) {
    digdun_mesher *mesher = mesher_of(s->dungeon, NULL);
    const digdun_mesh mesh = built_mesh(mesher, kind, DIGDUN_ALL_CHUNKS);
    const soup all = soup_of_mesh(s, &mesh, first, last);
    digdun_mesher_destroy(mesher);
    return all;
}

double ground_at(const sample *s, int32_t cell, vector place) {
    double metres = 0;
    assert_ok(digdun_ground_height(s->dungeon, cell, place.x * s->info.cell_mm / 1000,
                                   place.z * s->info.cell_mm / 1000, &metres));
    return metres * 1000 / s->info.step_mm;
}

int32_t cell_holding(const sample *s, int32_t x, int32_t step, int32_t z) {
    const double width = s->info.cell_mm / 1000.0;
    const int32_t cell = digdun_cell_at(s->dungeon, (x + 0.5) * width,
                                        (step + 0.25) * s->info.step_mm / 1000, (z + 0.5) * width);
    return cell != DIGDUN_NONE && step >= s->cells[cell].floor ? cell : DIGDUN_NONE;
}

int32_t landmark_holding(const sample *s, int32_t x, int32_t step, int32_t z) {
    for (int32_t i = 0; i < s->landmark_count; i++) {
        const digdun_landmark *landmark = &s->landmarks[i];
        if (step >= landmark->floor && step < landmark->ceiling && landmark_covers(landmark, x, z))
            return i;
    }
    return DIGDUN_NONE;
}

const digdun_marker *prop_in(const sample *s, int32_t cell) {
    for (int32_t i = 0; i < s->marker_count; i++)
        if (s->markers[i].cell == cell && (s->markers[i].kind == DIGDUN_MARKER_PILLAR ||
                                           s->markers[i].kind == DIGDUN_MARKER_FOUNTAIN))
            return &s->markers[i];
    return NULL;
}

int32_t top_of_clear_air(const sample *s, const digdun_cell *cell) {
    const bool in_room = cell->kind == DIGDUN_CELL_ROOM || cell->kind == DIGDUN_CELL_HUB;
    return cell->ceiling - (s->info.theme == DIGDUN_THEME_BUILDING && !in_room);
}

static double random_fraction(ddn_random *random) {
    return 0.01 + 0.98 * (double)(ddn_random_word(random) >> 11) / 0x1p53;
}

vector random_place_in(const sample *s, int32_t cell, ddn_random *random) {
    const digdun_cell *c = &s->cells[cell];
    const digdun_marker *prop = prop_in(s, cell);
    const double clear = prop ? 0.01 + (double)prop->radius_mm / s->info.cell_mm : 0;
    vector place = {0, 0, 0};
    do {
        place.x = c->x + random_fraction(random);
        place.z = c->z + random_fraction(random);
    } while (hypot(place.x - c->x - 0.5, place.z - c->z - 0.5) < clear);
    const double ground = ground_at(s, cell, place);
    place.y = ground + (top_of_clear_air(s, c) - ground) * random_fraction(random);
    return place;
}

vector random_direction(ddn_random *random) {
    vector direction;
    direction.x = random_fraction(random) - 0.5;
    direction.y = 3 * (random_fraction(random) - 0.5);
    direction.z = random_fraction(random) - 0.5;
    return direction;
}

void assert_closed(const sample *s, const soup *all) {
    assert_no_fault(s, "lining", sliver_in(all));
    assert_no_fault(s, "lining", open_edge_in(all));
    assert_no_fault(s, "lining", t_junction_in(all));
    assert_no_fault(s, "lining", crossing_in(all));
}

void assert_floor_is_the_ground(const sample *s, const soup *all, double sunken) {
    ddn_random random = {1};
    for (int32_t i = 0; i < 3 * s->count; i++) {
        const vector from = random_place_in(s, i / 3, &random);
        const hit floor = cast_ray(all, from, (vector){0, -1, 0});
        const double ground = ground_at(s, i / 3, from);
        const double half = s->cells[i / 3].ground == DIGDUN_GROUND_DRY ? 0 : sunken / 2;
        assert_in(s,
                  floor.front &&
                      fabs(from.y - floor.distance - ground + half) <= half + 8 * all->tolerance,
                  "below %g, %g, %g the floor is at %g, not %g", XYZ(from), from.y - floor.distance,
                  ground);
    }
}

void assert_links_are_open(const sample *s, const soup *all) {
    for (int32_t i = 0; i < 4 * s->count; i++) {
        const digdun_cell *c = &s->cells[i / 4];
        const int32_t next = c->links[i % 4];
        if (next < i / 4)
            continue;
        const vector onwards = {step_x[i % 4], 0, step_z[i % 4]};
        vector door = moved((vector){c->x + 0.5, 0, c->z + 0.5}, onwards, 0.5);
        const int32_t top = ddn_min(c->ceiling, s->cells[next].ceiling);
        const double sill = fmax(ground_at(s, i / 4, door), ground_at(s, next, door));
        for (int32_t step = top - 1; step >= sill; step--) {
            door.y = step + 0.5;
            assert_in(s, cast_ray(all, moved(door, onwards, -0.01), onwards).distance > 0.02,
                      "the link at %g, %g, %g is walled up", XYZ(door));
        }
    }
}

/* Over the roofs one may look past the edge of the town, or at the back of a house. */
static bool passes_over_a_roof(const soup *all, vector from, vector direction, double distance) {
    const double stride = 0.05 / length_of(direction);
    for (int32_t i = 0; i < 10000 && i * stride < distance; i++) {
        const hit below = cast_ray(all, moved(from, direction, i * stride), (vector){0, -1, 0});
        if (!below.front || below.triangle->material == DIGDUN_MATERIAL_ROOF)
            return below.front;
    }
    return direction.y > 0 && isinf(distance);
}

void assert_ray_is_held(const sample *s, const soup *all, vector from, vector direction,
                        bool has_sky) {
    const hit first = cast_ray(all, from, direction);
    if (first.front || (has_sky && passes_over_a_roof(all, from, direction, first.distance)))
        return;
    assert_in(s, first.triangle, "a ray from %g, %g, %g along %g, %g, %g escapes", XYZ(from),
              XYZ(direction));
    assert_in(s, first.front, "a ray from %g, %g, %g hits the back of material %d at %g, %g, %g",
              XYZ(from), first.triangle->material, XYZ(moved(from, direction, first.distance)));
}

void assert_rays_hit_front_faces(const sample *s, const soup *all, bool has_sky) {
    ddn_random random = {2};
    for (int32_t i = 0; i < RAYS_PER_CELL * s->count; i++) {
        const vector from = random_place_in(s, i / RAYS_PER_CELL, &random);
        assert_ray_is_held(s, all, from, random_direction(&random), has_sky);
    }
}

typedef struct standing {
    const sample *s;
    int32_t cell;
} standing;

static double ground_of_cell(const void *context, vector place) {
    const standing *in = context;
    return ground_at(in->s, in->cell, place);
}

void assert_air_is_clear(const sample *s, const soup *shell) {
    for (int32_t cell = 0; cell < s->count; cell++) {
        const digdun_cell *c = &s->cells[cell];
        assert_no_fault(s, "cell",
                        intrusion_in(shell, (vector){c->x, c->floor, c->z},
                                     (vector){c->x + 1, top_of_clear_air(s, c), c->z + 1},
                                     ground_of_cell, &(standing){s, cell}));
    }
}
