-- Generated from the public headers by examples/hosts/generate/run. Do not edit.
-- luacheck: no max line length
require("ffi").cdef([[
typedef struct digdun_generator digdun_generator;
typedef struct digdun_dungeon digdun_dungeon;
typedef struct digdun_mesher digdun_mesher;
typedef struct digdun_navigator digdun_navigator;
typedef int32_t digdun_status;
typedef int32_t (*digdun_progress_fn)(void *, int32_t, float);
typedef struct {
    digdun_status status;
    char subject[92];
    char message[416];
} digdun_error;
typedef struct {
    uint32_t struct_size;
    uint32_t padding;
    void *(*allocate)(void *, size_t);
    void (*release)(void *, void *, size_t);
    void *user;
    size_t max_bytes;
} digdun_allocator;
typedef struct {
    int32_t x;
    int32_t z;
    int32_t width;
    int32_t depth;
} digdun_rect;
typedef struct {
    uint32_t struct_size;
    int32_t percent;
    int32_t secret_percent;
} digdun_door_config;
typedef struct {
    int32_t from;
    int32_t to;
    int32_t side;
    int32_t kind;
} digdun_barrier;
typedef struct {
    int32_t x;
    int32_t z;
    int32_t floor;
} digdun_spot;
typedef struct {
    int32_t action;
    digdun_spot at;
    int32_t side;
    int32_t value;
    digdun_spot key;
    int32_t padding;
    const char *name;
} digdun_change;
typedef struct {
    uint32_t struct_size;
    int32_t mend;
    uint32_t rows_size;
    int32_t change_count;
    uint32_t change_size;
    int32_t padding;
    const char *rows;
    const digdun_change *changes;
} digdun_map;
typedef struct {
    uint32_t struct_size;
    int32_t trim_percent;
    int32_t width;
    int32_t erode_percent;
} digdun_carve_config;
typedef struct {
    uint32_t struct_size;
    int32_t rooms;
    int32_t passage_percent;
    int32_t max_rise;
} digdun_chambers_config;
typedef struct {
    uint32_t struct_size;
    int32_t method;
    int32_t cell_mm;
    int32_t step_mm;
    int32_t headroom;
    int32_t overpasses;
    int32_t attempts;
} digdun_world_config;
typedef struct {
    uint32_t struct_size;
    int32_t width;
    int32_t depth;
    int32_t height;
} digdun_bounds_config;
typedef struct {
    uint32_t struct_size;
    int32_t max_slope_rise;
    int32_t slope;
    int32_t lift;
    int32_t terrace;
    int32_t straight;
} digdun_leveling_config;
typedef struct {
    uint32_t struct_size;
    int32_t enabled;
    int32_t theme;
    int32_t props_percent;
    int32_t lights_per_100;
    int32_t monsters_per_100;
    int32_t safe_distance;
    int32_t items_per_100;
    int32_t treasures;
    int32_t quest;
} digdun_dressing_config;
typedef struct {
    uint32_t struct_size;
    int32_t count;
    int32_t per_100;
    int32_t where;
    int32_t min_spacing;
    int32_t from_percent;
    int32_t to_percent;
    int32_t padding;
    const char *name;
    int32_t required;
    int32_t end_padding;
    const char *rooms;
} digdun_marker_rule;
typedef struct {
    int32_t x;
    int32_t z;
    int32_t floor;
    int32_t ceiling;
    int32_t kind;
    int32_t zone;
    int32_t room;
    int32_t placement;
    int32_t loop;
    int32_t corners[4];
    int32_t links[4];
    int32_t via[4];
    int32_t ground;
} digdun_cell;
typedef struct {
    digdun_rect area;
    int32_t floor;
    int32_t first_cell;
    int32_t cell_count;
} digdun_room;
typedef struct {
    int32_t room;
    int32_t cell;
    int32_t side;
} digdun_doorway;
typedef struct {
    int32_t cell;
    int32_t team;
    int32_t facing;
} digdun_start;
typedef struct {
    int32_t cell;
    int32_t team;
} digdun_goal;
typedef struct {
    uint32_t struct_size;
    int32_t method;
    uint64_t seed;
    int32_t cell_mm;
    int32_t step_mm;
    int32_t headroom;
    int32_t hub;
    digdun_rect area;
    int32_t lowest_floor;
    int32_t highest_floor;
    int32_t highest_ceiling;
    int32_t theme;
    digdun_rect tile_area;
} digdun_info;
typedef struct {
    uint32_t struct_size;
    int32_t cells;
    int32_t excavators;
    int32_t order;
    int32_t straightness;
    int32_t max_rise;
    int32_t cross_links;
    int32_t extra_rock;
} digdun_dig_config;
typedef struct {
    uint32_t struct_size;
    int32_t size;
    int32_t extra_height;
} digdun_hub_config;
typedef struct {
    uint32_t struct_size;
    int32_t side;
    int32_t start_rise;
    int32_t east;
    int32_t west;
    int32_t north;
    int32_t south;
    int32_t up;
    int32_t down;
    int32_t share;
    int32_t max_distance;
} digdun_excavator_config;
typedef struct {
    uint32_t struct_size;
    int32_t rule;
    int32_t back;
    int32_t max_back;
    int32_t max_run;
    int32_t min_back;
} digdun_branch_config;
typedef struct {
    uint32_t struct_size;
    int32_t ratio_percent;
    int32_t min_size;
    int32_t max_size;
    int32_t extra_height;
    int32_t min_count;
    int32_t shapes;
    int32_t drawn_percent;
} digdun_room_config;
typedef struct {
    uint32_t struct_size;
    int32_t count;
    int32_t min_count;
    int32_t attempts;
    int32_t origins;
    int32_t min_length;
    int32_t max_length;
    int32_t min_detour;
} digdun_loop_config;
typedef struct {
    uint32_t struct_size;
    int32_t teams;
    int32_t start_zone;
    int32_t starts;
    int32_t goals;
    int32_t min_distance;
    int32_t dead_ends;
    int32_t min_length;
    int32_t ends;
    int32_t party;
    int32_t pins_start;
    int32_t start_x;
    int32_t start_z;
} digdun_route_config;
typedef struct {
    uint32_t struct_size;
    int32_t count;
} digdun_gate_config;
typedef struct {
    int32_t from;
    int32_t to;
    int32_t side;
    int32_t key;
    int32_t kind;
    char name[44];
} digdun_gate;
typedef struct {
    uint32_t struct_size;
    int32_t max_rise;
    int32_t rooms;
    int32_t patterns;
} digdun_graph_config;
typedef struct {
    uint32_t struct_size;
    int32_t role;
    int32_t min_size;
    int32_t max_size;
    int32_t shapes;
    int32_t has_floor;
    int32_t floor;
    int32_t padding;
    const char *name;
    const char *key;
    const char *unit;
} digdun_node;
typedef struct {
    uint32_t struct_size;
    int32_t count;
    int32_t kinds;
    int32_t min_size;
    int32_t max_size;
    int32_t bridges;
} digdun_pool_config;
typedef struct {
    uint32_t struct_size;
    int32_t hollows;
    int32_t chasms;
    int32_t hollow_size;
    int32_t chasm_size;
    int32_t chasm_depth;
} digdun_landmark_config;
typedef struct {
    int32_t kind;
    int32_t anchor;
    digdun_rect area;
    int32_t floor;
    int32_t ceiling;
    uint32_t rows[9];
} digdun_landmark;
typedef struct {
    int64_t position_mm[3];
    int32_t kind;
    int32_t cell;
    int32_t mount;
    int32_t facing;
    uint32_t variant;
    uint32_t color;
    int32_t range_mm;
    int32_t radius_mm;
    int32_t padding;
    char tag[44];
} digdun_marker;
typedef struct {
    uint32_t struct_size;
    int32_t width;
    int32_t depth;
    int32_t walks;
    int32_t braid_percent;
    int32_t goal;
} digdun_maze_config;
typedef struct {
    uint32_t struct_size;
    int32_t chunk_columns;
    int32_t chunk_steps;
    int32_t local;
    int32_t trim_pieces;
} digdun_mesh_config;
typedef struct {
    double origin[3];
    double lowest[3];
    double highest[3];
} digdun_chunk;
typedef struct {
    int32_t material;
    int32_t first_index;
    int32_t index_count;
    int32_t first_vertex;
    int32_t vertex_count;
} digdun_surface;
typedef struct {
    uint32_t struct_size;
    int32_t vertex_count;
    int32_t index_count;
    int32_t surface_count;
    const float *positions;
    const float *normals;
    const float *uvs;
    const uint32_t *indices;
    const digdun_surface *surfaces;
} digdun_mesh;
typedef struct {
    double position[3];
    double height;
    int32_t kind;
    int32_t facing;
    int32_t material;
    int32_t cell;
} digdun_piece;
typedef struct {
    uint32_t struct_size;
    uint32_t open_gates;
    int32_t lift_cost;
    int32_t avoid_props;
    int32_t cannot_open_doors;
    int32_t liquids;
    int32_t width;
} digdun_travel;
typedef struct {
    uint32_t struct_size;
    int32_t cell;
    double position[3];
    double radius;
    int32_t lift;
    int32_t gate;
    int32_t barrier;
    int32_t liquids;
} digdun_body;
typedef struct {
    uint32_t struct_size;
    int32_t type;
    int32_t minimum;
    int32_t maximum;
    int32_t default_value;
    int32_t step;
    const char *name;
    const char *keywords;
    const char *help;
    uint32_t methods;
    uint32_t padding;
} digdun_option_info;
typedef struct {
    uint32_t struct_size;
    int32_t rooms;
    int32_t selection_percent;
    int32_t room_door_factor_percent;
    int32_t join_distance;
    int32_t prune;
    int32_t max_units;
} digdun_prefab_config;
typedef struct {
    uint32_t struct_size;
    int32_t group;
    int32_t weight;
    int32_t min_uses;
    int32_t max_uses;
    int32_t role;
    int32_t height;
    int32_t turn;
    int32_t mirror;
    int32_t dress;
    int32_t door_count;
    int32_t padding;
    const char *name;
    const char *drawing;
    const char *source;
    int32_t mend;
    int32_t end_padding;
} digdun_unit;
typedef struct {
    const char *name;
    int32_t group;
    digdun_rect area;
    int32_t floor;
    int32_t ceiling;
    int32_t turn;
    int32_t mirrored;
    int32_t room;
    int32_t first_cell;
    int32_t cell_count;
    int32_t first_door;
    int32_t door_count;
} digdun_placement;
typedef struct {
    int32_t placement;
    int32_t x;
    int32_t z;
    int32_t floor;
    int32_t width;
    int32_t facing;
    int32_t partner;
} digdun_door;
typedef struct {
    uint32_t struct_size;
    int32_t count;
    int32_t min_size;
    int32_t max_size;
    int32_t grow_percent;
    int32_t max_ordinal_gap;
    int32_t loop_percent;
    int32_t special_percent;
    int32_t special_first;
    int32_t special_last;
    int32_t special_max;
    int32_t special_spacing;
    int32_t special_pity;
    int32_t pity_overrides;
    int32_t goal;
} digdun_regions_config;
typedef struct {
    int32_t room;
    int32_t column;
    int32_t row;
    int32_t parent;
    int32_t doors[4];
    int32_t special;
} digdun_region;
typedef struct {
    uint32_t struct_size;
    int32_t cells;
    int32_t rooms;
    int32_t loops;
    int32_t dead_ends;
    int32_t lifts;
    int32_t route_length;
    int32_t room_cells;
    int32_t junctions;
    int32_t slopes;
    int32_t overpasses;
    int32_t width;
    int32_t depth;
    int32_t height;
    int32_t floor_percent;
    int32_t corridor_percent;
    int32_t safe_cells;
    int32_t narrow_cells;
    int32_t large_loops;
    int32_t route_rooms;
    int32_t empty_dead_ends;
} digdun_stats;
typedef struct {
    uint32_t struct_size;
    int32_t attempts;
    int32_t shortfalls;
    int32_t max_distance[4];
    int32_t cells_added;
    int32_t cells_removed;
} digdun_report;
typedef struct {
    const char *name;
    const char *option;
    int32_t wanted;
    int32_t made;
} digdun_tally;

const char *digdun_version(void);
digdun_status digdun_get_doors(const digdun_generator *generator, digdun_door_config *config);
digdun_status digdun_set_doors(digdun_generator *generator, const digdun_door_config *config, digdun_error *error);
int32_t digdun_barrier_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_barriers(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_barrier *records, uint32_t record_size);
digdun_status digdun_import(digdun_generator *generator, const digdun_map *map, uint64_t seed, digdun_dungeon **dungeon, digdun_error *error);
digdun_status digdun_edit(const digdun_dungeon *dungeon, const digdun_change *changes, int32_t count, uint32_t change_size, digdun_dungeon **edited, int32_t *new_cells, digdun_error *error);
digdun_status digdun_get_carve(const digdun_generator *generator, digdun_carve_config *config);
digdun_status digdun_set_carve(digdun_generator *generator, const digdun_carve_config *config, digdun_error *error);
digdun_status digdun_get_chambers(const digdun_generator *generator, digdun_chambers_config *config);
digdun_status digdun_set_chambers(digdun_generator *generator, const digdun_chambers_config *config, digdun_error *error);
digdun_status digdun_get_world(const digdun_generator *generator, digdun_world_config *config);
digdun_status digdun_set_world(digdun_generator *generator, const digdun_world_config *config, digdun_error *error);
digdun_status digdun_get_bounds(const digdun_generator *generator, digdun_bounds_config *config);
digdun_status digdun_set_bounds(digdun_generator *generator, const digdun_bounds_config *config, digdun_error *error);
digdun_status digdun_get_leveling(const digdun_generator *generator, digdun_leveling_config *config);
digdun_status digdun_set_leveling(digdun_generator *generator, const digdun_leveling_config *config, digdun_error *error);
digdun_status digdun_add_keep_out(digdun_generator *generator, const digdun_rect *area, digdun_error *error);
digdun_status digdun_get_dressing(const digdun_generator *generator, digdun_dressing_config *config);
digdun_status digdun_set_dressing(digdun_generator *generator, const digdun_dressing_config *config, digdun_error *error);
digdun_status digdun_init_marker_rule(digdun_marker_rule *rule);
digdun_status digdun_add_marker_rule(digdun_generator *generator, const digdun_marker_rule *rule, digdun_error *error);
void digdun_remove_marker_rules(digdun_generator *generator);
int32_t digdun_marker_rule_count(const digdun_generator *generator);
digdun_status digdun_get_marker_rule(const digdun_generator *generator, int32_t index, digdun_marker_rule *rule);
void digdun_dungeon_destroy(digdun_dungeon *dungeon);
digdun_status digdun_get_info(const digdun_dungeon *dungeon, digdun_info *info);
int32_t digdun_cell_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_cells(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_cell *records, uint32_t record_size);
int32_t digdun_room_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_rooms(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_room *records, uint32_t record_size);
const char *digdun_room_name(const digdun_dungeon *dungeon, int32_t room);
int32_t digdun_doorway_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_doorways(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_doorway *records, uint32_t record_size);
int32_t digdun_start_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_starts(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_start *records, uint32_t record_size);
int32_t digdun_goal_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_goals(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_goal *records, uint32_t record_size);
int32_t digdun_route_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_route(const digdun_dungeon *dungeon, int32_t first, int32_t count, int32_t *cells);
int32_t digdun_column_cells(const digdun_dungeon *dungeon, int32_t x, int32_t z, int32_t *cells, int32_t capacity);
digdun_status digdun_get_dig(const digdun_generator *generator, digdun_dig_config *config);
digdun_status digdun_set_dig(digdun_generator *generator, const digdun_dig_config *config, digdun_error *error);
digdun_status digdun_get_hub(const digdun_generator *generator, digdun_hub_config *config);
digdun_status digdun_set_hub(digdun_generator *generator, const digdun_hub_config *config, digdun_error *error);
digdun_status digdun_get_excavator(const digdun_generator *generator, int32_t index, digdun_excavator_config *config);
digdun_status digdun_set_excavator(digdun_generator *generator, int32_t index, const digdun_excavator_config *config, digdun_error *error);
digdun_status digdun_get_branch(const digdun_generator *generator, digdun_branch_config *config);
digdun_status digdun_set_branch(digdun_generator *generator, const digdun_branch_config *config, digdun_error *error);
digdun_status digdun_get_rooms(const digdun_generator *generator, digdun_room_config *config);
digdun_status digdun_set_rooms(digdun_generator *generator, const digdun_room_config *config, digdun_error *error);
digdun_status digdun_get_loops(const digdun_generator *generator, digdun_loop_config *config);
digdun_status digdun_set_loops(digdun_generator *generator, const digdun_loop_config *config, digdun_error *error);
digdun_status digdun_get_route(const digdun_generator *generator, digdun_route_config *config);
digdun_status digdun_set_route(digdun_generator *generator, const digdun_route_config *config, digdun_error *error);
digdun_status digdun_get_gates(const digdun_generator *generator, digdun_gate_config *config);
digdun_status digdun_set_gates(digdun_generator *generator, const digdun_gate_config *config, digdun_error *error);
int32_t digdun_gate_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_gates(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_gate *records, uint32_t record_size);
digdun_generator *digdun_generator_create(const digdun_allocator *allocator);
digdun_generator *digdun_generator_clone(const digdun_generator *generator);
void digdun_generator_destroy(digdun_generator *generator);
void digdun_set_progress(digdun_generator *generator, digdun_progress_fn callback, void *user);
digdun_status digdun_generate(digdun_generator *generator, uint64_t seed, digdun_dungeon **dungeon, digdun_error *error);
digdun_status digdun_get_graph(const digdun_generator *generator, digdun_graph_config *config);
digdun_status digdun_set_graph(digdun_generator *generator, const digdun_graph_config *config, digdun_error *error);
digdun_status digdun_add_way(digdun_generator *generator, const char *from, int32_t kind, const char *to, const char *keys, digdun_error *error);
digdun_status digdun_add_node(digdun_generator *generator, const digdun_node *node, digdun_error *error);
void digdun_remove_nodes(digdun_generator *generator);
int32_t digdun_node_count(const digdun_generator *generator);
digdun_status digdun_get_node(const digdun_generator *generator, int32_t index, digdun_node *node);
digdun_status digdun_get_pools(const digdun_generator *generator, digdun_pool_config *config);
digdun_status digdun_set_pools(digdun_generator *generator, const digdun_pool_config *config, digdun_error *error);
digdun_status digdun_get_landmarks(const digdun_generator *generator, digdun_landmark_config *config);
digdun_status digdun_set_landmarks(digdun_generator *generator, const digdun_landmark_config *config, digdun_error *error);
int32_t digdun_landmark_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_landmarks(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_landmark *records, uint32_t record_size);
int32_t digdun_marker_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_markers(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_marker *records, uint32_t record_size);
digdun_status digdun_get_maze(const digdun_generator *generator, digdun_maze_config *config);
digdun_status digdun_set_maze(digdun_generator *generator, const digdun_maze_config *config, digdun_error *error);
digdun_status digdun_mesher_create(const digdun_dungeon *dungeon, const digdun_mesh_config *config, digdun_mesher **mesher, digdun_error *error);
void digdun_mesher_destroy(digdun_mesher *mesher);
int32_t digdun_chunk_count(const digdun_mesher *mesher);
int32_t digdun_copy_chunks(const digdun_mesher *mesher, int32_t first, int32_t count, digdun_chunk *records, uint32_t record_size);
int32_t digdun_chunk_of_cell(const digdun_mesher *mesher, int32_t cell);
int32_t digdun_chunk_at(const digdun_mesher *mesher, int32_t x, int32_t z, int32_t step);
int32_t digdun_match_chunks(const digdun_mesher *before, const digdun_mesher *after, int32_t *kept);
digdun_status digdun_build_mesh(digdun_mesher *mesher, int32_t kind, int32_t chunk, digdun_mesh *mesh, digdun_error *error);
digdun_status digdun_build_leaf(digdun_mesher *mesher, int32_t barrier, digdun_mesh *mesh, double *origin, digdun_error *error);
int32_t digdun_list_pieces(const digdun_mesher *mesher, int32_t chunk, digdun_piece *records, int32_t capacity, uint32_t record_size);
const char *digdun_material_name(int32_t material);
digdun_status digdun_navigator_create(const digdun_dungeon *dungeon, digdun_navigator **navigator, digdun_error *error);
void digdun_navigator_destroy(digdun_navigator *navigator);
digdun_status digdun_open_barrier(digdun_navigator *navigator, int32_t barrier, int32_t is_open, digdun_error *error);
int32_t digdun_barrier_is_open(const digdun_navigator *navigator, int32_t barrier);
digdun_status digdun_find_path(digdun_navigator *navigator, int32_t from, int32_t to, const digdun_travel *travel, int32_t *cells, int32_t capacity, int32_t *count, digdun_error *error);
digdun_status digdun_find_chokepoints(digdun_navigator *navigator, int32_t from, int32_t to, int32_t *cells, int32_t capacity, int32_t *count, digdun_error *error);
digdun_status digdun_compute_field(digdun_navigator *navigator, const int32_t *sources, int32_t source_count, int32_t range, const digdun_travel *travel, digdun_error *error);
int32_t digdun_field_distance(const digdun_navigator *navigator, int32_t cell);
int32_t digdun_field_next(const digdun_navigator *navigator, int32_t cell);
int32_t digdun_field_count(const digdun_navigator *navigator);
int32_t digdun_copy_field(const digdun_navigator *navigator, int32_t first, int32_t count, int32_t *cells, int32_t *distances);
int32_t digdun_cell_at(const digdun_dungeon *dungeon, double x, double y, double z);
digdun_status digdun_ground_height(const digdun_dungeon *dungeon, int32_t cell, double x, double z, double *height);
digdun_status digdun_cell_middle(const digdun_dungeon *dungeon, int32_t cell, double *position);
digdun_status digdun_move_body(const digdun_navigator *navigator, digdun_body *body, double east, double south, uint32_t open_gates, digdun_error *error);
digdun_status digdun_take_lift(const digdun_navigator *navigator, digdun_body *body, int32_t side, uint32_t open_gates, digdun_error *error);
digdun_status digdun_set_option(digdun_generator *generator, const char *name, const char *value, digdun_error *error);
int32_t digdun_get_option(const digdun_generator *generator, const char *name, char *buffer, uint32_t size);
int32_t digdun_get_dungeon_option(const digdun_dungeon *dungeon, const char *name, char *buffer, uint32_t size);
int32_t digdun_option_count(void);
digdun_status digdun_get_option_info(int32_t index, digdun_option_info *info);
int32_t digdun_list_warnings(digdun_generator *generator, digdun_error *warnings, int32_t capacity);
void digdun_reset_settings(digdun_generator *generator);
digdun_status digdun_copy_settings(digdun_generator *generator, const digdun_generator *source, digdun_error *error);
digdun_status digdun_apply_preset(digdun_generator *generator, const char *name, digdun_error *error);
int32_t digdun_preset_count(void);
const char *digdun_preset_name(int32_t index);
const char *digdun_preset_help(int32_t index);
digdun_status digdun_get_prefab(const digdun_generator *generator, digdun_prefab_config *config);
digdun_status digdun_set_prefab(digdun_generator *generator, const digdun_prefab_config *config, digdun_error *error);
digdun_status digdun_init_unit(digdun_unit *unit);
digdun_status digdun_add_unit(digdun_generator *generator, const digdun_unit *unit, digdun_error *error);
void digdun_remove_units(digdun_generator *generator);
int32_t digdun_unit_count(const digdun_generator *generator);
digdun_status digdun_get_unit(const digdun_generator *generator, int32_t index, digdun_unit *unit);
int32_t digdun_builtin_unit_count(void);
digdun_status digdun_get_builtin_unit(int32_t index, digdun_unit *unit);
int32_t digdun_placement_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_placements(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_placement *records, uint32_t record_size);
int32_t digdun_door_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_doors(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_door *records, uint32_t record_size);
digdun_status digdun_get_regions(const digdun_generator *generator, digdun_regions_config *config);
digdun_status digdun_set_regions(digdun_generator *generator, const digdun_regions_config *config, digdun_error *error);
int32_t digdun_region_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_regions(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_region *records, uint32_t record_size);
digdun_status digdun_get_stats(const digdun_dungeon *dungeon, digdun_stats *stats);
digdun_status digdun_get_report(const digdun_dungeon *dungeon, digdun_report *report);
int32_t digdun_tally_count(const digdun_dungeon *dungeon);
int32_t digdun_copy_tallies(const digdun_dungeon *dungeon, int32_t first, int32_t count, digdun_tally *records, uint32_t record_size);
uint64_t digdun_hash(const digdun_dungeon *dungeon);
uint64_t digdun_layout_hash(const digdun_dungeon *dungeon);
digdun_status digdun_verify(const digdun_dungeon *dungeon, digdun_error *error);
uint32_t digdun_saved_size(const void *bytes, uint32_t size);
uint32_t digdun_save_settings(const digdun_generator *generator, void *buffer, uint32_t capacity);
digdun_status digdun_load_settings(digdun_generator *generator, const void *bytes, uint32_t size, digdun_error *error);
uint64_t digdun_settings_hash(const digdun_generator *generator);
uint32_t digdun_save_dungeon(const digdun_dungeon *dungeon, void *buffer, uint32_t capacity);
digdun_status digdun_load_dungeon(const void *bytes, uint32_t size, const digdun_allocator *allocator, digdun_dungeon **dungeon, digdun_error *error);
digdun_status digdun_copy_dungeon_settings(digdun_generator *generator, const digdun_dungeon *dungeon, digdun_error *error);
uint64_t digdun_seed_from_text(const char *text);
uint64_t digdun_seed_derive(uint64_t seed, uint64_t number);
int32_t digdun_line_of_sight(const digdun_navigator *navigator, const double *from, const double *to, uint32_t open_gates);
digdun_status digdun_field_of_view(digdun_navigator *navigator, int32_t cell, int32_t radius, double eye_height, uint32_t open_gates, int32_t *cells, int32_t capacity, int32_t *count, digdun_error *error);
digdun_status digdun_copy_tiles(const digdun_dungeon *dungeon, const digdun_rect *area, int32_t max_floor, uint8_t *tiles, int32_t *cells, digdun_error *error);
]])

return {
    constants = {
        ALL_CHUNKS = -2,
        ALL_GATES = 4294967295,
        ANY_FLOOR = -2147483648,
        MATERIAL_COUNT = 22,
        MAX_BODY_PERCENT = 45,
        MAX_CELLS = 2000000,
        MAX_CHUNK_SIZE = 1000000,
        MAX_EXCAVATORS = 4,
        MAX_GATES = 32,
        MAX_GRAPH_ROOMS = 256,
        MAX_GRAPH_WAYS = 768,
        MAX_KEEP_OUTS = 256,
        MAX_LANDMARK_SIZE = 9,
        MAX_LIFT_COST = 1000,
        MAX_MAP_AREA = 50000000,
        MAX_MARKER_RULES = 256,
        MAX_MOVE = 256,
        MAX_NAME = 40,
        MAX_TRAVEL_WIDTH = 4,
        MAX_UNITS = 1024,
        MAX_UNIT_SIZE = 128,
        MAX_VIEW_RADIUS = 255,
        NONE = -1,
        NO_LIFTS = -1,
        SAVE_HEADER_SIZE = 16,
        TOP = 2147483647,
        VERSION_MAJOR = 1,
        VERSION_MINOR = 1,
        VERSION_PATCH = 0,
        OK = 0,
        ERROR_ARGUMENT = 1,
        ERROR_OPTION = 2,
        ERROR_IMPOSSIBLE = 3,
        ERROR_ATTEMPTS = 4,
        ERROR_MEMORY = 5,
        ERROR_CANCELLED = 6,
        ERROR_UNSUPPORTED = 7,
        ERROR_RULE = 8,
        ERROR_FORMAT = 9,
        ERROR_IO = 10,
        NORTH = 0,
        EAST = 1,
        SOUTH = 2,
        WEST = 3,
        BARRIER_DOOR = 0,
        BARRIER_SECRET = 1,
        BARRIER_ONE_WAY = 2,
        DIG = 0,
        FILL = 1,
        SET_GROUND = 2,
        SET_BARRIER = 3,
        SET_GATE = 4,
        SET_MARKER = 5,
        SET_START = 6,
        SET_GOAL = 7,
        NAME_ROOM = 8,
        METHOD_EXCAVATOR = 0,
        METHOD_MAZE = 1,
        METHOD_PREFAB = 2,
        METHOD_REGIONS = 3,
        METHOD_DRAWN = 4,
        METHOD_CHAMBERS = 5,
        METHOD_GRAPH = 6,
        VIA_NONE = 0,
        VIA_FLAT = 1,
        VIA_RAMP = 2,
        VIA_STAIRS = 3,
        VIA_LADDER = 4,
        VIA_ROPE = 5,
        VIA_ELEVATOR = 6,
        THEME_CAVE = 0,
        THEME_BUILDING = 1,
        THEME_STREET = 2,
        WHERE_DEAD_END = 1,
        WHERE_CORNER = 2,
        WHERE_JUNCTION = 4,
        WHERE_CORRIDOR = 8,
        WHERE_ROOM = 16,
        WHERE_HUB = 32,
        WHERE_SPECIAL = 64,
        WHERE_CHOKEPOINT = 128,
        WHERE_ROUTE = 256,
        WHERE_SIDE_ROOM = 512,
        CELL_CORRIDOR = 0,
        CELL_ROOM = 1,
        CELL_HUB = 2,
        CELL_DOOR = 3,
        ORDER_TOGETHER = 0,
        ORDER_IN_TURN = 1,
        BRANCH_RANDOM = 0,
        BRANCH_FIXED = 1,
        BRANCH_CORNER = 2,
        BRANCH_STRAIGHT = 3,
        ORIGINS_ANY = 0,
        ORIGINS_DEAD_ENDS = 1,
        ORIGINS_CORNERS = 2,
        ORIGINS_STRAIGHTS = 3,
        ENDS_ANYWHERE = 0,
        ENDS_ROOMS = 1,
        SHAPE_BOX = 1,
        SHAPE_ROUND = 2,
        SHAPE_CROSS = 4,
        SHAPE_RING = 8,
        SHAPE_CAVE = 16,
        GATE_KEY = 0,
        GATE_SHORTCUT = 1,
        STAGE_LAYOUT = 0,
        STAGE_LOOPS = 1,
        STAGE_LEVELING = 2,
        STAGE_ROUTE = 3,
        STAGE_LANDMARKS = 4,
        STAGE_GATES = 5,
        STAGE_DRESSING = 6,
        STAGE_POOLS = 7,
        STAGE_DOORS = 8,
        STAGE_CARVING = 9,
        PATTERN_ALTERNATIVES = 1,
        PATTERN_LOCK_AND_KEY = 2,
        PATTERN_TWO_KEYS = 4,
        PATTERN_SHORTCUT = 8,
        PATTERN_NO_RETREAT = 16,
        PATTERN_SECRET = 32,
        WAY_OPEN = 0,
        WAY_DOOR = 1,
        WAY_SECRET = 2,
        WAY_ONE_WAY = 3,
        WAY_SHORTCUT = 4,
        WAY_LOCKED = 5,
        GROUND_DRY = 0,
        GROUND_WATER = 1,
        GROUND_DEEP = 2,
        GROUND_LAVA = 3,
        GROUND_BRIDGE = 4,
        LIQUID_WATER = 1,
        LIQUID_DEEP = 2,
        LIQUID_LAVA = 4,
        LANDMARK_HOLLOW = 0,
        LANDMARK_CHASM = 1,
        MARKER_CUSTOM = 0,
        MARKER_PILLAR = 1,
        MARKER_FOUNTAIN = 2,
        MARKER_LIGHT = 3,
        MARKER_MONSTER = 4,
        MARKER_ITEM = 5,
        MARKER_TREASURE = 6,
        MARKER_QUEST = 7,
        MOUNT_FLOOR = 0,
        MOUNT_WALL = 1,
        MOUNT_CEILING = 2,
        MOUNT_PILLAR = 3,
        MOUNT_LANDMARK = 4,
        MOUNT_POOL = 5,
        MAZE_GOAL_FIRST_WALK = 0,
        MAZE_GOAL_FARTHEST = 1,
        MESH_VISIBLE = 0,
        MESH_COLLISION = 1,
        MATERIAL_FLOOR = 0,
        MATERIAL_ROOM_FLOOR = 1,
        MATERIAL_WALL = 2,
        MATERIAL_ROOM_WALL = 3,
        MATERIAL_CEILING = 4,
        MATERIAL_HOLLOW = 5,
        MATERIAL_CHASM = 6,
        MATERIAL_FACADE = 7,
        MATERIAL_ROOF = 8,
        MATERIAL_STEPS = 9,
        MATERIAL_LADDER = 10,
        MATERIAL_ROPE = 11,
        MATERIAL_ELEVATOR = 12,
        MATERIAL_PLATFORM = 13,
        MATERIAL_PROP = 14,
        MATERIAL_WATER = 15,
        MATERIAL_SHALLOWS = 16,
        MATERIAL_DEEP = 17,
        MATERIAL_LAVA = 18,
        MATERIAL_BRIDGE = 19,
        MATERIAL_FRAME = 20,
        MATERIAL_DOOR = 21,
        PIECE_FLOOR = 0,
        PIECE_RAMP = 1,
        PIECE_SIDE = 2,
        PIECE_INNER = 3,
        PIECE_SADDLE = 4,
        PIECE_UNEVEN = 5,
        PIECE_WALL = 6,
        PIECE_CEILING = 7,
        PIECE_LIFT = 8,
        PIECE_FRAME = 9,
        PIECE_INNER_CORNER = 10,
        PIECE_OUTER_CORNER = 11,
        PIECE_POOL = 12,
        PIECE_BANK = 13,
        OPTION_INTEGER = 0,
        OPTION_PERCENT = 1,
        OPTION_SWITCH = 2,
        OPTION_KEYWORD = 3,
        OPTION_RECTANGLES = 4,
        OPTION_SET = 5,
        OPTION_COLUMN = 6,
        OPTION_TEXT = 7,
        GROUP_PASSAGE = 0,
        GROUP_ROOM = 1,
        ROLE_NONE = 0,
        ROLE_START = 1,
        ROLE_GOAL = 2,
        ROLE_HUB = 3,
        ROLE_SIDE = 4,
        REGIONS_GOAL_LAST = 0,
        REGIONS_GOAL_FARTHEST = 1,
        TILE_ROCK = 0,
        TILE_WALL = 1,
        TILE_CORRIDOR = 2,
        TILE_ROOM = 3,
        TILE_DOORWAY = 4,
        TILE_HUB = 5,
        TILE_CHASM = 6,
    },
    lists = {
        barrier = "digdun_copy_barriers",
        cell = "digdun_copy_cells",
        room = "digdun_copy_rooms",
        doorway = "digdun_copy_doorways",
        start = "digdun_copy_starts",
        goal = "digdun_copy_goals",
        gate = "digdun_copy_gates",
        landmark = "digdun_copy_landmarks",
        marker = "digdun_copy_markers",
        chunk = "digdun_copy_chunks",
        placement = "digdun_copy_placements",
        door = "digdun_copy_doors",
        region = "digdun_copy_regions",
        tally = "digdun_copy_tallies",
    },
    described = {
        digdun_marker_rule = {"count", "per_100", "where", "min_spacing", "from_percent", "to_percent", "name", "required", "rooms"},
        digdun_node = {"role", "min_size", "max_size", "shapes", "has_floor", "floor", "name", "key", "unit"},
        digdun_option_info = {"type", "minimum", "maximum", "default_value", "step", "name", "keywords", "help", "methods"},
        digdun_unit = {"group", "weight", "min_uses", "max_uses", "role", "height", "turn", "mirror", "dress", "door_count", "name", "drawing", "source", "mend"},
    },
    configs = {
        doors = "digdun_door_config",
        carve = "digdun_carve_config",
        chambers = "digdun_chambers_config",
        world = "digdun_world_config",
        bounds = "digdun_bounds_config",
        leveling = "digdun_leveling_config",
        dressing = "digdun_dressing_config",
        dig = "digdun_dig_config",
        hub = "digdun_hub_config",
        branch = "digdun_branch_config",
        rooms = "digdun_room_config",
        loops = "digdun_loop_config",
        route = "digdun_route_config",
        gates = "digdun_gate_config",
        graph = "digdun_graph_config",
        pools = "digdun_pool_config",
        landmarks = "digdun_landmark_config",
        maze = "digdun_maze_config",
        prefab = "digdun_prefab_config",
        regions = "digdun_regions_config",
    },
}
