-- Settings, and making dungeons of them.
local ffi = require("ffi")
local core = require("digdun.core")
local declarations = require("digdun.declarations")
local Dungeon = require("digdun.dungeon")
local library, problem, check = core.library, core.problem, core.check

---@alias Map {rows: string?, mend: boolean?, changes: Change[]?}

---@class Generator
---@field private handle ffi.cdata*?
local Generator = {}
Generator.__index = Generator

---@param made ffi.cdata*
---@return Generator
local function own(made)
    if made == nil then
        core.raise("out of memory")
    end
    return setmetatable({handle = ffi.gc(made, library.digdun_generator_destroy)}, Generator)
end

---@param max_bytes integer? caps the memory of generating
---@return Generator
function Generator.new(max_bytes)
    local allocator = core.sized("digdun_allocator", {max_bytes = max_bytes})
    return own(library.digdun_generator_create(allocator))
end

---@return Generator
function Generator:clone()
    return own(library.digdun_generator_clone(self.handle))
end

---Frees its scratch memory now, which the collector cannot see.
function Generator:destroy()
    library.digdun_generator_destroy(self.handle and ffi.gc(self.handle, nil))
    self.handle = nil
end

---@param name string
---@param value string|integer|boolean
function Generator:set(name, value)
    check(library.digdun_set_option(self.handle, core.text(name), core.text(tostring(value)),
                                    problem))
end

---@param name string
---@return string
function Generator:get(name)
    return core.option(library.digdun_get_option, self.handle, name)
end

---@param name string
function Generator:apply_preset(name)
    check(library.digdun_apply_preset(self.handle, core.text(name), problem))
end

function Generator:reset()
    library.digdun_reset_settings(self.handle)
end

---@param name string as in digdun_get_NAME, such as "rooms"
---@return ffi.cdata* config
function Generator:config(name)
    local config = core.sized(declarations.configs[name] or core.raise("no config is " .. name))
    core.expect(library["digdun_get_" .. name](self.handle, config), "generator")
    return config
end

---@param name string
---@param fields table<string, integer|boolean> the others stay as they are
function Generator:configure(name, fields)
    local config = core.fill(self:config(name), fields)
    check(library["digdun_set_" .. name](self.handle, config, problem))
end

---@param index integer from 0
---@return ffi.cdata* config
function Generator:excavator(index)
    local config = core.sized("digdun_excavator_config")
    core.expect(library.digdun_get_excavator(self.handle, index, config), "excavator")
    return config
end

---@param index integer
---@param fields table<string, integer>
function Generator:configure_excavator(index, fields)
    local config = core.fill(self:excavator(index), fields)
    check(library.digdun_set_excavator(self.handle, index, config, problem))
end

---@param area Area
function Generator:add_keep_out(area)
    check(library.digdun_add_keep_out(self.handle, ffi.new("digdun_rect", area), problem))
end

---@param from string
---@param kind integer such as digdun.WAY_DOOR
---@param to string
---@param keys string?
function Generator:add_way(from, kind, to, keys)
    check(library.digdun_add_way(self.handle, core.text(from), kind, core.text(to),
                                 core.text(keys or ""), problem))
end

-- add_unit(fields), remove_units() and units(), and the same for marker rules and nodes.
for kind, calls in pairs({
    unit = {library.digdun_add_unit, library.digdun_remove_units, library.digdun_unit_count,
            library.digdun_get_unit, library.digdun_init_unit},
    marker_rule = {library.digdun_add_marker_rule, library.digdun_remove_marker_rules,
                   library.digdun_marker_rule_count, library.digdun_get_marker_rule,
                   library.digdun_init_marker_rule},
    node = {library.digdun_add_node, library.digdun_remove_nodes, library.digdun_node_count,
            library.digdun_get_node},
}) do
    local add, remove, count, get, init = unpack(calls)
    Generator["add_" .. kind] = function(self, fields)
        local record = core.sized("digdun_" .. kind)
        core.expect(init and init(record) or 0, kind)
        check(add(self.handle, core.fill(record, fields), problem))
    end
    Generator["remove_" .. kind .. "s"] = function(self)
        remove(self.handle)
    end
    Generator[kind .. "s"] = function(self)
        return core.described("digdun_" .. kind, count(self.handle), function(index, record)
            return get(self.handle, index, record)
        end)
    end
end

---@return {subject: string, message: string}[] warnings of settings that will have no effect
function Generator:warnings()
    local count = library.digdun_list_warnings(self.handle, nil, 0)
    local records, warnings = ffi.new("digdun_error[?]", math.max(count, 0)), {}
    for i = 1, library.digdun_list_warnings(self.handle, records, count) do
        warnings[i] = {subject = ffi.string(records[i - 1].subject),
                       message = ffi.string(records[i - 1].message)}
    end
    return warnings
end

---@return string bytes
function Generator:save_settings()
    return core.saved(library.digdun_save_settings, self.handle)
end

---@param bytes string
function Generator:load_settings(bytes)
    check(library.digdun_load_settings(self.handle, bytes, #bytes, problem))
end

---@return string hash 16 hex digits
function Generator:settings_hash()
    return bit.tohex(library.digdun_settings_hash(self.handle), 16)
end

---@param source Generator|Dungeon
function Generator:copy_settings(source)
    local copy = getmetatable(source) == Generator and library.digdun_copy_settings
                 or library.digdun_copy_dungeon_settings
    check(copy(self.handle, source.handle, problem))
end

---@param seed Seed|integer
---@param goes_on (fun(stage: integer, fraction: number): boolean)? cancels by returning false
---@return Dungeon
function Generator:generate(seed, goes_on)
    local made, whole_seed = ffi.new("digdun_dungeon *[1]"), core.seed(seed)
    local is_sound, answer = true, nil
    local callback = goes_on and ffi.cast("digdun_progress_fn", function(_, stage, fraction)
        is_sound, answer = pcall(goes_on, stage, fraction) -- No error may pass through C.
        return (not is_sound or answer == false) and 1 or 0
    end)
    library.digdun_set_progress(self.handle, callback, nil)
    local status = library.digdun_generate(self.handle, whole_seed, made, problem)
    if callback then
        library.digdun_set_progress(self.handle, nil, nil)
        callback:free()
    end
    if not is_sound then
        error(answer, 0)
    end
    check(status)
    return Dungeon.own(made)
end
jit.off(Generator.generate) -- Compiled code cannot be called back from.

---@param map Map
---@param seed Seed|integer
---@return Dungeon
function Generator:import(map, seed)
    local made, changes = ffi.new("digdun_dungeon *[1]"), map.changes or {}
    local record = core.sized("digdun_map", {
        mend = map.mend, rows = map.rows, rows_size = #(map.rows or ""),
        change_count = #changes, change_size = ffi.sizeof("digdun_change"),
    })
    local records = Dungeon.records_of(changes)
    core.lend(record, records)
    record.changes = records
    check(library.digdun_import(self.handle, record, core.seed(seed), made, problem))
    return Dungeon.own(made)
end

return Generator
