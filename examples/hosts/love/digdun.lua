-- libdigdun through LuaJIT's FFI. Copy this file and the folder digdun/ into a game.
local ffi = require("ffi")
local core = require("digdun.core")
local Dungeon = require("digdun.dungeon")
local Generator = require("digdun.generator")
local library = core.library

---Every constant of the headers is here, without DIGDUN_ before it.
local digdun = {new_generator = Generator.new, load = Dungeon.load}
for name, value in pairs(core.constants) do
    digdun[name] = value
end

---@alias Options table<string, string|integer|boolean>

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

---@param text string
---@return Seed
function digdun.seed_from_text(text)
    return library.digdun_seed_from_text(core.text(text))
end

---@param seed Seed|integer
---@param number integer such as that of a floor
---@return Seed
function digdun.derive_seed(seed, number)
    return library.digdun_seed_derive(core.seed(seed), core.seed(number))
end

---@param preset string?
---@param options Options?
---@return Generator
local function generator_with(preset, options)
    local generator = Generator.new()
    if preset then
        generator:apply_preset(preset)
    end
    for name, value in pairs(options or {}) do
        generator:set(name, value)
    end
    return generator
end

---@param generator Generator
---@param dungeon Dungeon
---@return Dungeon
local function done_with(generator, dungeon)
    generator:destroy()
    return dungeon
end

---Raises the library's message, which names the option to change.
---@param seed Seed|integer
---@param preset string?
---@param options Options?
---@return Dungeon
function digdun.generate(seed, preset, options)
    local generator = generator_with(preset, options)
    return done_with(generator, generator:generate(seed))
end

---Makes a dungeon of a game's own rows, changes, or both. The rest is as for `generate`.
---@param map Map
---@param seed Seed|integer
---@param preset string?
---@param options Options?
---@return Dungeon
function digdun.import(map, seed, preset, options)
    local generator = generator_with(preset, options)
    return done_with(generator, generator:import(map, seed))
end

---@return string
function digdun.version()
    return ffi.string(library.digdun_version())
end

---@return table[] options each a digdun_option_info
function digdun.options()
    return core.described("digdun_option_info", library.digdun_option_count(),
                          library.digdun_get_option_info)
end

---@return {name: string, help: string}[]
function digdun.presets()
    local presets = {}
    for i = 1, library.digdun_preset_count() do
        presets[i] = {name = ffi.string(library.digdun_preset_name(i - 1)),
                      help = ffi.string(library.digdun_preset_help(i - 1))}
    end
    return presets
end

---@return table[] units each a digdun_unit
function digdun.builtin_units()
    return core.described("digdun_unit", library.digdun_builtin_unit_count(),
                          library.digdun_get_builtin_unit)
end

---@param material integer
---@return string?
function digdun.material_name(material)
    return core.string_or_nil(library.digdun_material_name(material))
end

---@param header string the first bytes of a save
---@return integer size that it claims to have; 0 if it is no save
function digdun.saved_size(header)
    return library.digdun_saved_size(header, #header)
end

return digdun
