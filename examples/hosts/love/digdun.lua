-- The part of libdigdun that a 2D game needs, through LuaJIT's FFI.
local ffi = require("ffi")

-- Records may grow in later versions. Their sizes are passed, so these keep working.
ffi.cdef([[
typedef struct digdun_generator digdun_generator;
typedef struct digdun_dungeon digdun_dungeon;
typedef struct digdun_allocator digdun_allocator;
typedef struct { int32_t status; char subject[92], message[416]; } digdun_error;
typedef struct { int32_t x, z, width, depth; } digdun_rect;
typedef struct {
    uint32_t struct_size;
    int32_t method;
    uint64_t seed;
    int32_t cell_mm, step_mm, headroom, hub;
    digdun_rect area;
    int32_t lowest_floor, highest_floor, highest_ceiling, theme;
    digdun_rect tile_area;
} digdun_info;
typedef struct {
    int32_t x, z, floor, ceiling, kind, zone, room, placement, loop, corners[4], links[4], via[4];
    int32_t ground;
} digdun_cell;
typedef struct { int32_t cell, team, facing; } digdun_start;
typedef struct { int32_t cell, team; } digdun_goal;
typedef struct { int32_t from, to, side, key, kind; char name[44]; } digdun_gate;
typedef struct { int32_t from, to, side, kind; } digdun_barrier;
typedef struct {
    int64_t position_mm[3];
    int32_t kind, cell, mount, facing;
    uint32_t variant, color;
    int32_t range_mm, radius_mm, padding;
    char tag[44];
} digdun_marker;
typedef struct { int32_t x, z, floor; } digdun_spot;
typedef struct {
    int32_t action;
    digdun_spot at;
    int32_t side, value;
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

digdun_generator *digdun_generator_create(const digdun_allocator *);
void digdun_generator_destroy(digdun_generator *);
int32_t digdun_apply_preset(digdun_generator *, const char *, digdun_error *);
int32_t digdun_set_option(digdun_generator *, const char *, const char *, digdun_error *);
int32_t digdun_generate(digdun_generator *, uint64_t, digdun_dungeon **, digdun_error *);
int32_t digdun_import(digdun_generator *, const digdun_map *, uint64_t, digdun_dungeon **,
                      digdun_error *);
int32_t digdun_edit(const digdun_dungeon *, const digdun_change *, int32_t, uint32_t,
                    digdun_dungeon **, int32_t *, digdun_error *);
void digdun_dungeon_destroy(digdun_dungeon *);
uint64_t digdun_hash(const digdun_dungeon *);
int32_t digdun_get_info(const digdun_dungeon *, digdun_info *);
int32_t digdun_copy_tiles(const digdun_dungeon *, const digdun_rect *, int32_t, uint8_t *,
                          int32_t *, digdun_error *);
int32_t digdun_cell_count(const digdun_dungeon *);
int32_t digdun_copy_cells(const digdun_dungeon *, int32_t, int32_t, digdun_cell *, uint32_t);
const char *digdun_room_name(const digdun_dungeon *, int32_t);
int32_t digdun_start_count(const digdun_dungeon *);
int32_t digdun_copy_starts(const digdun_dungeon *, int32_t, int32_t, digdun_start *, uint32_t);
int32_t digdun_goal_count(const digdun_dungeon *);
int32_t digdun_copy_goals(const digdun_dungeon *, int32_t, int32_t, digdun_goal *, uint32_t);
int32_t digdun_gate_count(const digdun_dungeon *);
int32_t digdun_copy_gates(const digdun_dungeon *, int32_t, int32_t, digdun_gate *, uint32_t);
int32_t digdun_barrier_count(const digdun_dungeon *);
int32_t digdun_copy_barriers(const digdun_dungeon *, int32_t, int32_t, digdun_barrier *, uint32_t);
int32_t digdun_marker_count(const digdun_dungeon *);
int32_t digdun_copy_markers(const digdun_dungeon *, int32_t, int32_t, digdun_marker *, uint32_t);
]])
local library = ffi.load("digdun")

local digdun = {
    NONE = -1, TOP = 0x7fffffff,
    NORTH = 0, EAST = 1, SOUTH = 2, WEST = 3,
    TILE_ROCK = 0, TILE_WALL = 1, TILE_CORRIDOR = 2, TILE_ROOM = 3, TILE_DOORWAY = 4,
    TILE_HUB = 5, TILE_CHASM = 6,
    GROUND_DRY = 0, GROUND_WATER = 1, GROUND_DEEP = 2, GROUND_LAVA = 3, GROUND_BRIDGE = 4,
    BARRIER_DOOR = 0, BARRIER_SECRET = 1, BARRIER_ONE_WAY = 2,
    GATE_KEY = 0, GATE_SHORTCUT = 1,
    MARKER_CUSTOM = 0, MARKER_PILLAR = 1, MARKER_FOUNTAIN = 2, MARKER_LIGHT = 3, MARKER_MONSTER = 4,
    MARKER_ITEM = 5, MARKER_TREASURE = 6, MARKER_QUEST = 7,
    DIG = 0, FILL = 1, SET_GROUND = 2, SET_BARRIER = 3, SET_GATE = 4, SET_MARKER = 5,
    SET_START = 6, SET_GOAL = 7, NAME_ROOM = 8, ANY_FLOOR = -0x80000000,
}

---A uint64_t, since a Lua number has only 53 bits.
---@alias Seed ffi.cdata*

---@alias Area {x: integer, z: integer, width: integer, depth: integer}

---@alias Spot {x: integer, z: integer, floor: integer?}

---As digdun_change. A `side` or `value` that is left out is 0.
---@class Change
---@field action integer
---@field at Spot
---@field side integer?
---@field value integer?
---@field key Spot?
---@field name string?

---@class Dungeon
---@field private handle ffi.cdata*
local Dungeon = {}
Dungeon.__index = Dungeon

local problem = ffi.new("digdun_error")

---@param status integer
---@param level integer? as for `error`
local function check(status, level)
    if status ~= 0 then
        error(ffi.string(problem.message), level or 3)
    end
end

---@param seed Seed
---@return string
function digdun.format_seed(seed)
    return (tostring(seed):gsub("ULL$", ""))
end

---@param digits string
---@return Seed? seed nil unless the digits are a number from 0 to 2^64-1
function digdun.parse_seed(digits)
    local seed = ffi.new("uint64_t")
    for digit in digits:gmatch("%d") do
        seed = seed * 10 + tonumber(digit)
    end
    -- Anything else, or an overflow, reads back differently.
    return digdun.format_seed(seed) == digits:match("^0*(.+)") and seed or nil
end

---The FFI would turn any number into some seed, without a word.
---@param seed any
---@return boolean
local function is_seed(seed)
    if type(seed) == "number" then
        return seed >= 0 and seed <= 2 ^ 53 and seed % 1 == 0
    end
    return ffi.istype("uint64_t", seed) or ffi.istype("int64_t", seed) and seed >= 0
end

---@param made ffi.cdata* where the library put a dungeon
---@return Dungeon
local function own(made)
    return setmetatable({handle = ffi.gc(made[0], library.digdun_dungeon_destroy)}, Dungeon)
end

---Its errors blame the caller of the function that calls it, which must not be a tail call.
---@param seed Seed|integer
---@param preset string?
---@param options table<string, string|integer|boolean>?
---@param map ffi.cdata*? to import, in place of generating
---@return ffi.cdata* made
local function make(seed, preset, options, map)
    if not is_seed(seed) then
        error("seed: give a whole number from 0 to 2^53, or a uint64_t such as 42ULL", 3)
    end
    local generator = ffi.gc(library.digdun_generator_create(nil), library.digdun_generator_destroy)
    if preset then
        check(library.digdun_apply_preset(generator, preset, problem), 4)
    end
    for name, value in pairs(options or {}) do
        check(library.digdun_set_option(generator, name, tostring(value), problem), 4)
    end
    local made = ffi.new("digdun_dungeon *[1]")
    check(map and library.digdun_import(generator, map, seed, made, problem)
          or library.digdun_generate(generator, seed, made, problem), 4)
    library.digdun_generator_destroy(ffi.gc(generator, nil))
    return made
end

---Raises the library's message, which names the option to change.
---@param seed Seed|integer
---@param preset string?
---@param options table<string, string|integer|boolean>?
---@return Dungeon
function digdun.generate(seed, preset, options)
    return own(make(seed, preset, options))
end

---@param spot Spot
local function spot_of(spot)
    return {assert(spot.x, "a spot needs x"), assert(spot.z, "a spot needs z"),
            spot.floor or digdun.ANY_FLOOR}
end

-- What the library is reading through pointers, which the collector does not follow.
local lent = {} -- luacheck: ignore 241

---@param changes Change[]
---@return ffi.cdata* records good until the next call
local function records_of(changes)
    local records = ffi.new("digdun_change[?]", #changes)
    lent.changes, lent.records = changes, records
    for i, change in ipairs(changes) do
        local record = records[i - 1]
        assert(not (change.name or ""):find("%z"), "a name cannot hold a zero byte")
        record.action = assert(change.action, "a change needs an action")
        record.at = spot_of(change.at)
        record.side, record.value, record.name = change.side or 0, change.value or 0, change.name
        if change.action == digdun.SET_GATE and record.value == digdun.GATE_KEY then
            record.key = spot_of(assert(change.key, "a gate needs a key"))
        end
    end
    return records
end

---Makes a dungeon of a game's own rows, changes, or both. The rest is as for `generate`.
---@param map {rows: string?, mend: boolean?, changes: Change[]?}
---@param seed Seed|integer
---@param preset string?
---@param options table<string, string|integer|boolean>?
---@return Dungeon
function digdun.import(map, seed, preset, options)
    local changes = map.changes or {}
    lent.rows = map.rows
    return own(make(seed, preset, options, ffi.new("digdun_map", {
        struct_size = ffi.sizeof("digdun_map"), mend = map.mend and 1 or 0,
        rows = map.rows, rows_size = #(map.rows or ""), changes = records_of(changes),
        change_count = #changes, change_size = ffi.sizeof("digdun_change"),
    })))
end

---@param changes Change[] made in order, all or none
---@return Dungeon edited a copy; this one stays as it is
---@return ffi.cdata* new_cells each cell's index in the copy, or NONE if it was filled
function Dungeon:edit(changes)
    local made = ffi.new("digdun_dungeon *[1]")
    local new_cells = ffi.new("int32_t[?]", library.digdun_cell_count(self.handle))
    check(library.digdun_edit(self.handle, records_of(changes), #changes,
                              ffi.sizeof("digdun_change"), made, new_cells, problem))
    return own(made), new_cells
end

---@return string hash 16 hex digits
function Dungeon:hash()
    return bit.tohex(library.digdun_hash(self.handle), 16)
end

---@param room integer as a cell's `room`
---@return string name empty if it has none
function Dungeon:room_name(room)
    return ffi.string(library.digdun_room_name(self.handle, room))
end

---@return ffi.cdata* tiles row by row from the north, indexed from 0
---@return Area area the columns that they cover
function Dungeon:tiles()
    local info = ffi.new("digdun_info", {struct_size = ffi.sizeof("digdun_info")})
    assert(library.digdun_get_info(self.handle, info) == 0)
    local rect = ffi.new("digdun_rect", info.tile_area)
    local tiles = ffi.new("uint8_t[?]", rect.width * rect.depth)
    check(library.digdun_copy_tiles(self.handle, rect, digdun.TOP, tiles, nil, problem))
    return tiles, rect
end

---An element does not keep its array alive: hold the array, or copy the fields out.
---@param kind "cell"|"start"|"goal"|"gate"|"barrier"|"marker"
---@return ffi.cdata* records indexed from 0, as records refer to each other
---@return integer count
function Dungeon:list(kind)
    local record = "digdun_" .. kind
    local count = library[record .. "_count"](self.handle)
    local records = ffi.new(record .. "[?]", count)
    library["digdun_copy_" .. kind .. "s"](self.handle, 0, count, records, ffi.sizeof(record))
    return records, count
end

return digdun
