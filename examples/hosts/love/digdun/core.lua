-- Errors, texts, records and lists as they cross into the library.
local ffi = require("ffi")
local declarations = require("digdun.declarations")

local core = {
    library = ffi.load("digdun"),
    problem = ffi.new("digdun_error"),
    constants = declarations.constants,
}

---A uint64_t, since a Lua number has only 53 bits.
---@alias Seed ffi.cdata*

---Blames the game's line that made the call.
---@param message string
function core.raise(message)
    local level = 2
    while (debug.getinfo(level, "S") or {source = ""}).source:find("digdun[/\\]?[%a]*%.lua$") do
        level = level + 1
    end
    error(message, level)
end

---@param status integer of a call that was given `core.problem`
function core.check(status)
    if status ~= 0 then
        core.raise(ffi.string(core.problem.message))
    end
end

---@param status integer of a call that gives no message
---@param what string
function core.expect(status, what)
    if status ~= 0 then
        core.raise("there is no such " .. what)
    end
end

---The FFI would turn any number into some seed, without a word.
---@param seed any
---@return Seed|integer
function core.seed(seed)
    local is_whole = type(seed) == "number" and seed >= 0 and seed <= 2 ^ 53 and seed % 1 == 0
    if not (is_whole or ffi.istype("uint64_t", seed) or ffi.istype("int64_t", seed) and seed >= 0)
    then
        core.raise("seed: give a whole number from 0 to 2^53, or a uint64_t such as 42ULL")
    end
    return seed
end

---C would take a zero byte for the end, and accept what came before it.
---@param text string
---@return string
function core.text(text)
    if text:find("%z") then
        core.raise("a text cannot hold a zero byte")
    end
    return text
end

---@param pointer ffi.cdata*
---@return string?
function core.string_or_nil(pointer)
    return pointer ~= nil and ffi.string(pointer) or nil
end

-- What records point at, which the collector does not follow.
local lent = setmetatable({}, {__mode = "k"})

---@param owner ffi.cdata*
---@param value any lives as long as the owner
function core.lend(owner, value)
    lent[owner] = lent[owner] or {}
    table.insert(lent[owner], value)
end

---Unlike ffi.new, this refuses a field that the record lacks.
---@param record ffi.cdata*
---@param fields table<string, any>?
---@return ffi.cdata* record
function core.fill(record, fields)
    for name, value in pairs(fields or {}) do
        if type(value) == "string" then
            core.lend(record, core.text(value))
        end
        record[name] = value
    end
    return record
end

---@param kind string a struct that begins with its size
---@param fields table<string, any>?
---@return ffi.cdata*
function core.sized(kind, fields)
    return core.fill(ffi.new(kind, {ffi.sizeof(kind)}), fields)
end

---As Lua tables, since the texts of such records last only until the settings change.
---@param kind string
---@param count integer
---@param get fun(index: integer, record: ffi.cdata*): integer
---@return table[] records indexed from 1
function core.described(kind, count, get)
    local all, record = {}, core.sized(kind)
    for i = 1, count do
        core.expect(get(i - 1, record), kind)
        all[i] = {}
        for _, name in ipairs(declarations.described[kind]) do
            local value = record[name]
            all[i][name] = type(value) == "number" and value or core.string_or_nil(value)
        end
    end
    return all
end

---@param handle ffi.cdata*
---@param kind string
---@param kept table<string, ffi.cdata*> holds the array of each kind
---@return ffi.cdata* records indexed from 0, as records refer to each other
---@return integer count
function core.list(handle, kind, kept)
    local copy = declarations.lists[kind] or core.raise("there is no list of the kind " .. kind)
    local record = "digdun_" .. kind
    local count = core.library[record .. "_count"](handle)
    kept[kind] = kept[kind] or ffi.new(record .. "[?]", count)
    return kept[kind], core.library[copy](handle, 0, count, kept[kind], ffi.sizeof(record))
end

---@param get fun(handle: ffi.cdata*, name: string, buffer: ffi.cdata*?, size: integer): integer
---@param handle ffi.cdata*
---@param name string
---@return string
function core.option(get, handle, name)
    local length = get(handle, core.text(name), nil, 0)
    core.expect(math.min(length, 0), "option as " .. name)
    local buffer = ffi.new("char[?]", length + 1)
    get(handle, name, buffer, length + 1)
    return ffi.string(buffer)
end

---@param save fun(handle: ffi.cdata*, buffer: ffi.cdata*?, capacity: integer): integer
---@param handle ffi.cdata*
---@return string bytes
function core.saved(save, handle)
    local size = save(handle, nil, 0)
    local buffer = ffi.new("char[?]", size)
    return ffi.string(buffer, save(handle, buffer, size))
end

return core
