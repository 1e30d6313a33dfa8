-- Checks digdun.lua, then prints C that compiles only if its declarations match the headers.
local ffi = require("ffi")

local declarations
local cdef = ffi.cdef
ffi.cdef = function(text)
    declarations = text
    cdef(text)
end
local digdun = require("digdun")

for _, digits in ipairs({"0", "9007199254740993", "18446744073709551615"}) do
    assert(digdun.format_seed(digdun.parse_seed(digits)) == digits, digits)
end
assert(digdun.parse_seed("007") == 7)
for _, digits in ipairs({"", "-1", "1.5", "x", "12 ", "18446744073709551616"}) do
    assert(digdun.parse_seed(digits) == nil, digits)
end

local function raises(expected, ...)
    local succeeded, message = pcall(digdun.generate, 1, ...)
    assert(not succeeded and message:find(expected, 1, true), tostring(message))
end
raises("flät", "flät")
raises("dig.cells", nil, {["dig.cells"] = "many"})
raises("dig.cells", "flat", {["dungeon.width"] = 9, ["dungeon.depth"] = 9})

for _, seed in ipairs({-1, 0 / 0, 1 / 0, 1e30, 1.5, 2 ^ 53 + 2, -1LL, "7"}) do
    local succeeded, message = pcall(digdun.generate, seed)
    assert(not succeeded and message:find("seed: give", 1, true), tostring(seed))
end
for number, seed in pairs({[0] = 0ULL, [7] = 7LL, [2 ^ 53] = 9007199254740992ULL}) do
    assert(digdun.generate(number):hash() == digdun.generate(seed):hash(), number)
end

local dungeon = digdun.generate(1, nil, {["dressing.enabled"] = false})
local hash = dungeon:hash()
collectgarbage()
assert(dungeon:hash() == hash and select(2, dungeon:list("marker")) == 0)

dungeon = digdun.generate(1, "flat")
local tiles, area = dungeon:tiles()
local cells, count = dungeon:list("cell")
for i = 0, count - 1 do
    local tile = tiles[(cells[i].z - area.z) * area.width + cells[i].x - area.x]
    assert(tile >= digdun.TILE_CORRIDOR and tile <= digdun.TILE_HUB)
end

dungeon = digdun.generate(1, "halls", {["doors.percent"] = 100})
local barriers, barrier_count = dungeon:list("barrier")
assert(barrier_count > 0 and barriers[barrier_count - 1].kind == digdun.BARRIER_DOOR)

local rows = "###########\n#S..###...#\n#.........#\n#...###..G#\n###########"
local drawn = digdun.import({rows = rows, changes = {
    {action = digdun.SET_GATE, at = {x = 4, z = 2}, side = digdun.EAST, key = {x = 1, z = 3},
     name = "böss"},
    {action = digdun.NAME_ROOM, at = {x = 8, z = 2}, name = "crypt"},
}}, 1, "bare")
cells, count = drawn:list("cell")
local gates = drawn:list("gate")
assert(count == 21 and ffi.string(gates[0].name) == "böss" and cells[gates[0].key].z == 3)
assert(drawn:room_name(cells[drawn:list("goal")[0].cell].room) == "crypt")
assert(drawn:room_name(digdun.NONE) == "")

local edited, new_cells = drawn:edit({
    {action = digdun.FILL, at = {x = 3, z = 1, floor = 0}},
    {action = digdun.SET_GATE, at = {x = 5, z = 2}, side = digdun.EAST,
     value = digdun.GATE_SHORTCUT},
})
local after = edited:list("cell")
for i = 0, count - 1 do
    local filled = cells[i].x == 3 and cells[i].z == 1
    assert(filled == (new_cells[i] == digdun.NONE))
    assert(filled or after[new_cells[i]].x == cells[i].x and after[new_cells[i]].z == cells[i].z)
end
gates = edited:list("gate")
assert(gates[1].kind == digdun.GATE_SHORTCUT and gates[1].key == gates[1].from)
for expected, change in pairs({
    ["x 6"] = {action = digdun.FILL, at = {x = 6, z = 2}},
    ["needs z"] = {action = digdun.DIG, at = {x = 8}},
    ["needs a key"] = {action = digdun.SET_GATE, at = {x = 5, z = 2}},
    ["zero byte"] = {action = digdun.NAME_ROOM, at = {x = 8, z = 2}, name = "a\0b"},
}) do
    local succeeded, message = pcall(drawn.edit, drawn, {change})
    assert(not succeeded and message:find(expected, 1, true), tostring(message))
end
local parted = "#######\n#..#..#\n#######"
assert(not pcall(digdun.import, {rows = parted}, 1))
assert(select(2, digdun.import({rows = parted, mend = true}, 1, "bare"):list("cell")) == 5)

local function expect(expression, value)
    print(('_Static_assert(%s == %d, "");'):format(expression, value))
end

print("#include <digdun/digdun.h>")
local structs = 0
for body, name in declarations:gmatch("typedef struct (%b{}) ([%w_]+);") do
    structs = structs + 1
    expect(("sizeof(%s)"):format(name), ffi.sizeof(name))
    for kind, fields in body:gsub("(const [%w_]+) %*", "__typeof__(%1*) "):gsub("const ", "const\t")
        :gmatch("([%w_][%w_(\t*)]*) ([^;]+);") do
        for field, bounds in fields:gmatch("([%a_]+)([%[%d%]]*)") do
            expect(("offsetof(%s, %s)"):format(name, field), ffi.offsetof(name, field))
            expect(("__builtin_types_compatible_p(__typeof__(((%s *)0)->%s), %s%s)")
                   :format(name, field, kind, bounds), 1)
        end
    end
end
assert(structs == select(2, declarations:gsub("{", "")), "a struct was not understood")

for name, value in pairs(digdun) do
    if type(value) == "number" then
        expect("DIGDUN_" .. name, value)
    end
end
-- C refuses a second prototype that differs from the first.
print(assert(declarations:match("\n\n(.*%);)")))
