-- Reading, saving and editing a finished level.
local ffi = require("ffi")
local core = require("digdun.core")
local Mesher = require("digdun.mesher")
local Navigator = require("digdun.navigator")
local library, problem, check, constants = core.library, core.problem, core.check, core.constants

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
---@field handle ffi.cdata*?
---@field users table<table, function> its navigators and meshers, and what frees each
---@field private kept table<string, ffi.cdata*> since a part of a record does not keep it alive
local Dungeon = {navigator = Navigator.new, mesher = Mesher.new}
Dungeon.__index = Dungeon

---@param made ffi.cdata* where the library put a dungeon
---@return Dungeon
function Dungeon.own(made)
    local handle = ffi.gc(made[0], library.digdun_dungeon_destroy)
    return setmetatable({handle = handle, kept = {}, users = setmetatable({}, {__mode = "k"})},
                        Dungeon)
end

---Frees it now, with its navigators and meshers. The collector cannot see how large they are.
function Dungeon:destroy()
    for user, destroy in pairs(self.users) do
        destroy(user.handle and ffi.gc(user.handle, nil))
        user.handle = nil
    end
    library.digdun_dungeon_destroy(self.handle and ffi.gc(self.handle, nil))
    self.handle = nil
end

---@param bytes string
---@return Dungeon
function Dungeon.load(bytes)
    local made = ffi.new("digdun_dungeon *[1]")
    check(library.digdun_load_dungeon(bytes, #bytes, nil, made, problem))
    return Dungeon.own(made)
end

---@return string bytes
function Dungeon:save()
    return core.saved(library.digdun_save_dungeon, self.handle)
end

---@param spot Spot
local function spot_of(spot)
    return {assert(spot.x, "a spot needs x"), assert(spot.z, "a spot needs z"),
            spot.floor or constants.ANY_FLOOR}
end

---@param changes Change[]
---@return ffi.cdata* records
function Dungeon.records_of(changes)
    local records = ffi.new("digdun_change[?]", #changes)
    for i, change in ipairs(changes) do
        local record = records[i - 1]
        core.lend(records, core.text(change.name or ""))
        record.action = assert(change.action, "a change needs an action")
        record.at = spot_of(change.at)
        record.side, record.value, record.name = change.side or 0, change.value or 0, change.name
        if change.action == constants.SET_GATE and record.value == constants.GATE_KEY then
            record.key = spot_of(assert(change.key, "a gate needs a key"))
        end
    end
    return records
end

---@param changes Change[] made in order, all or none
---@return Dungeon edited a copy; this one stays as it is
---@return ffi.cdata* new_cells each cell's index in the copy, or NONE if it was filled
function Dungeon:edit(changes)
    local made = ffi.new("digdun_dungeon *[1]")
    local new_cells = ffi.new("int32_t[?]", library.digdun_cell_count(self.handle))
    check(library.digdun_edit(self.handle, Dungeon.records_of(changes), #changes,
                              ffi.sizeof("digdun_change"), made, new_cells, problem))
    return Dungeon.own(made), new_cells
end

---Raises the rule that is broken, if any.
function Dungeon:verify()
    check(library.digdun_verify(self.handle, problem))
end

---@return string hash 16 hex digits
function Dungeon:hash()
    return bit.tohex(library.digdun_hash(self.handle), 16)
end

---@return string hash 16 hex digits
function Dungeon:layout_hash()
    return bit.tohex(library.digdun_layout_hash(self.handle), 16)
end

---@param name string an option
---@return string
function Dungeon:get(name)
    return core.option(library.digdun_get_dungeon_option, self.handle, name)
end

-- info(), stats() and report(), which give the structs of those names.
for name, get in pairs({info = library.digdun_get_info, stats = library.digdun_get_stats,
                        report = library.digdun_get_report}) do
    Dungeon[name] = function(self)
        self.kept[name] = self.kept[name] or core.sized("digdun_" .. name)
        core.expect(get(self.handle, self.kept[name]), "dungeon")
        return self.kept[name]
    end
end

---Its elements and their texts last as long as the dungeon.
---@param kind string a record's name without digdun_, such as "cell", "gate" or "tally"
---@return ffi.cdata* records indexed from 0, as records refer to each other
---@return integer count
function Dungeon:list(kind)
    return core.list(self.handle, kind, self.kept)
end

---@return ffi.cdata* cells from the first start to its goal
---@return integer count
function Dungeon:route()
    local count = library.digdun_route_count(self.handle)
    local cells = ffi.new("int32_t[?]", count)
    return cells, library.digdun_copy_route(self.handle, 0, count, cells)
end

---@param room integer as a cell's `room`
---@return string name empty if it has none
function Dungeon:room_name(room)
    return ffi.string(library.digdun_room_name(self.handle, room))
end

---@param area Area? by default, all that is not rock
---@param max_floor integer?
---@return ffi.cdata* tiles row by row from the north, indexed from 0
---@return Area area the columns that they cover
---@return ffi.cdata* cells the cell that each shows, or NONE
function Dungeon:tiles(area, max_floor)
    local info = self:info()
    local rect = ffi.new("digdun_rect", area or info.tile_area)
    local tiles = ffi.new("uint8_t[?]", rect.width * rect.depth)
    local cells = ffi.new("int32_t[?]", rect.width * rect.depth)
    check(library.digdun_copy_tiles(self.handle, rect, max_floor or constants.TOP, tiles, cells,
                                    problem))
    return tiles, rect, cells
end

---@param x integer
---@param z integer
---@return ffi.cdata* cells lowest first
---@return integer count
function Dungeon:column_cells(x, z)
    local count = library.digdun_column_cells(self.handle, x, z, nil, 0)
    local cells = ffi.new("int32_t[?]", count)
    return cells, library.digdun_column_cells(self.handle, x, z, cells, count)
end

---@param x number metres, like the others
---@param y number
---@param z number
---@return integer cell or NONE
function Dungeon:cell_at(x, y, z)
    return library.digdun_cell_at(self.handle, x, y, z)
end

---@param cell integer
---@return number x, number y, number z
function Dungeon:cell_middle(cell)
    local position = ffi.new("double[3]")
    core.expect(library.digdun_cell_middle(self.handle, cell, position), "cell")
    return position[0], position[1], position[2]
end

---@param cell integer
---@param x number
---@param z number
---@return number metres
function Dungeon:ground_height(cell, x, z)
    local height = ffi.new("double[1]")
    core.expect(library.digdun_ground_height(self.handle, cell, x, z, height), "cell")
    return height[0]
end

return Dungeon
