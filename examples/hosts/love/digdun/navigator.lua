-- Paths, fields, sight and movement. Lists of cells count from 0, and come with their length.
local ffi = require("ffi")
local core = require("digdun.core")
local library, problem, check = core.library, core.problem, core.check

---@alias Travel table<string, integer|boolean> fields of digdun_travel

---@class Navigator
---@field private handle ffi.cdata*
---@field private dungeon Dungeon kept alive
---@field private found ffi.cdata*
---@field private capacity integer
local Navigator = {}
Navigator.__index = Navigator

local count = ffi.new("int32_t[1]")

---@param dungeon Dungeon
---@return Navigator
function Navigator.new(dungeon)
    local made = ffi.new("digdun_navigator *[1]")
    check(library.digdun_navigator_create(dungeon.handle, made, problem))
    local capacity = library.digdun_cell_count(dungeon.handle)
    local navigator = {handle = ffi.gc(made[0], library.digdun_navigator_destroy),
                       dungeon = dungeon, found = ffi.new("int32_t[?]", capacity),
                       capacity = capacity}
    dungeon.users[navigator] = library.digdun_navigator_destroy
    return setmetatable(navigator, Navigator)
end

---@private
---@param status integer
---@return ffi.cdata* cells
---@return integer count
function Navigator:result(status)
    check(status)
    local cells = ffi.new("int32_t[?]", count[0])
    ffi.copy(cells, self.found, ffi.sizeof(cells))
    return cells, count[0]
end

---@param barrier integer
---@param is_open boolean? true if left out
function Navigator:open_barrier(barrier, is_open)
    check(library.digdun_open_barrier(self.handle, barrier, is_open ~= false, problem))
end

---@param barrier integer
---@return boolean
function Navigator:is_open(barrier)
    return library.digdun_barrier_is_open(self.handle, barrier) ~= 0
end

---@param from integer
---@param to integer
---@param travel Travel?
---@return ffi.cdata* cells, integer count which is 0 if there is no way
function Navigator:find_path(from, to, travel)
    return self:result(library.digdun_find_path(self.handle, from, to,
        core.sized("digdun_travel", travel), self.found, self.capacity, count, problem))
end

---@param from integer
---@param to integer
---@return ffi.cdata* cells, integer count
function Navigator:find_chokepoints(from, to)
    return self:result(library.digdun_find_chokepoints(self.handle, from, to, self.found,
                                                       self.capacity, count, problem))
end

---@param sources integer[]
---@param range integer?
---@param travel Travel?
function Navigator:compute_field(sources, range, travel)
    check(library.digdun_compute_field(self.handle, ffi.new("int32_t[?]", #sources, sources),
        #sources, range or core.constants.NONE, core.sized("digdun_travel", travel), problem))
end

---@param cell integer
---@return integer distance or NONE
function Navigator:field_distance(cell)
    return library.digdun_field_distance(self.handle, cell)
end

---@param cell integer
---@return integer cell the next on the way to a source, or NONE
function Navigator:field_next(cell)
    return library.digdun_field_next(self.handle, cell)
end

---@return ffi.cdata* cells, integer count, ffi.cdata* distances nearest first
function Navigator:field()
    local size = library.digdun_field_count(self.handle)
    local cells, distances = ffi.new("int32_t[?]", size), ffi.new("int32_t[?]", size)
    return cells, library.digdun_copy_field(self.handle, 0, size, cells, distances), distances
end

---@param from number[] x, y and z in metres
---@param to number[]
---@param open_gates integer?
---@return boolean
function Navigator:line_of_sight(from, to, open_gates)
    return library.digdun_line_of_sight(self.handle, ffi.new("double[3]", from),
                                        ffi.new("double[3]", to), open_gates or 0) ~= 0
end

---@param cell integer
---@param radius integer columns
---@param eye_height number metres
---@param open_gates integer?
---@return ffi.cdata* cells, integer count
function Navigator:field_of_view(cell, radius, eye_height, open_gates)
    return self:result(library.digdun_field_of_view(self.handle, cell, radius, eye_height,
        open_gates or 0, self.found, self.capacity, count, problem))
end

---@param cell integer
---@param radius number metres
---@return ffi.cdata* body a digdun_body in the middle of the cell
function Navigator:new_body(cell, radius)
    local none = core.constants.NONE
    return core.sized("digdun_body", {cell = cell, position = {self.dungeon:cell_middle(cell)},
                                      radius = radius, lift = none, gate = none, barrier = none})
end

---@param body ffi.cdata*
---@param east number metres
---@param south number
---@param open_gates integer?
function Navigator:move(body, east, south, open_gates)
    check(library.digdun_move_body(self.handle, body, east, south, open_gates or 0, problem))
end

---@param body ffi.cdata*
---@param side integer
---@param open_gates integer?
function Navigator:take_lift(body, side, open_gates)
    check(library.digdun_take_lift(self.handle, body, side, open_gates or 0, problem))
end

return Navigator
