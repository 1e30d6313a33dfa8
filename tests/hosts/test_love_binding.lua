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

local navigator = drawn:navigator()
local start, goal = drawn:list("start")[0].cell, drawn:list("goal")[0].cell
assert(select(2, navigator:find_path(start, goal)) == 0)
local path, length = navigator:find_path(start, goal, {open_gates = digdun.ALL_GATES})
assert(length == 11 and path[10] == goal and length == select(2, drawn:route()))
assert(not pcall(navigator.find_path, navigator, start, goal, {open_gate = 1}))
assert(select(2, navigator:find_chokepoints(start, goal)) == 5)
navigator:compute_field({goal}, nil, {open_gates = 1})
assert(navigator:field_distance(navigator:field_next(start)) == 9 and navigator:field()[0] == goal)
assert(not navigator:line_of_sight({7, 1, 12}, {47, 1, 12}))
assert(navigator:line_of_sight({7, 1, 12}, {47, 1, 12}, 1))
assert(navigator:field_of_view(start, 9, 1)[0] == start)
local body = navigator:new_body(drawn:cell_at(7, 0, 12), 0.5)
navigator:move(body, 40, 0)
assert(body.gate == 0 and math.abs(body.position[0] - 24.5) < 0.05)
assert(not pcall(navigator.take_lift, navigator, body, digdun.EAST))
assert(drawn:column_cells(1, 1)[0] == start and drawn:ground_height(start, 7, 7) == 0)

local mesher = drawn:mesher({chunk_columns = 4})
local mesh = mesher:build(digdun.MESH_VISIBLE)
assert(mesher:build(digdun.MESH_COLLISION).normals == nil)
assert(mesh.index_count > 0 and mesh.surfaces[0].material == digdun.MATERIAL_FLOOR)
local dug = drawn:edit({{action = digdun.DIG, at = {x = 1, z = 0}}}):mesher({chunk_columns = 4})
collectgarbage()
local kept, changed = dug:match_chunks(mesher)
assert(kept[dug:chunk_at(1, 0, 0)] == digdun.NONE and kept[dug:chunk_of_cell(goal)] >= 0)
assert(changed < select(2, dug:chunks()) and select(2, mesher:pieces()) > 21)

local generator = digdun.new_generator()
generator:configure("rooms", {ratio_percent = 41})
generator:configure_excavator(1, {up = 7})
generator:add_keep_out({x = 30, z = -40, width = 2, depth = 3})
assert(generator:get("rooms.ratio_percent") == "41" and generator:get("excavator.1.up") == "7")
generator:set("dungeon.method", "graph")
generator:add_way("porch", digdun.WAY_LOCKED, "crypt", "iron")
generator:add_way("porch", digdun.WAY_DOOR, "shed")
generator:add_node({name = "shed", key = "iron"})
generator:add_marker_rule({name = "trap", count = 2})
generator:add_unit(digdun.builtin_units()[1])
assert(generator:nodes()[1].key == "iron" and generator:marker_rules()[1].to_percent == 100)
assert(#generator:units() == 1 and #generator:warnings() > 0)
local stages = {}
dungeon = generator:clone():generate(digdun.seed_from_text("fête"), function(stage)
    stages[#stages + 1] = stage
end)
dungeon:verify()
assert(stages[#stages] == digdun.STAGE_DRESSING and dungeon:stats().rooms == 3)
assert(digdun.load(dungeon:save()):hash() == dungeon:hash() and dungeon:report().attempts > 0)
assert(digdun.saved_size(dungeon:save()) == #dungeon:save() and dungeon:get("graph.ways") ~= "none")
assert(dungeon:mesher():build_leaf(0).surfaces[0].material == digdun.MATERIAL_DOOR)
navigator = dungeon:navigator()
navigator:open_barrier(0)
assert(navigator:is_open(0))
assert(select(2, pcall(generator.generate, generator, 1, function() error("own", 0) end)) == "own")
assert(not pcall(generator.generate, generator, 1, function() return false end))
local heir = digdun.new_generator()
heir:copy_settings(dungeon)
assert(heir:settings_hash() == generator:settings_hash())
heir:reset()
heir:load_settings(generator:save_settings())
heir:remove_nodes()
assert(#heir:nodes() == 0 and #heir:marker_rules() == 1)
assert(digdun.options()[1].name:find("^dungeon%.") and digdun.presets()[1].name == "bare")
assert(digdun.material_name(1) == "room_floor" and digdun.derive_seed(1, 1) ~= 1)
local bounds, first = dungeon:info().tile_area, dungeon:list("goal")[0]
local width, first_cell = bounds.width, first.cell
for _ = 1, 1000 do
    collectgarbage("step")
    ffi.new("int32_t[?]", math.random(30))
end
assert(bounds.width == width and first.cell == first_cell)
dungeon:destroy()
assert(not pcall(navigator.find_path, navigator, 0, 1) and not pcall(dungeon.verify, dungeon))
local _, blamed = pcall(function() generator:set("dig.cels", 1) end)
assert(blamed:find("test_love_binding.lua", 1, true), blamed)

local function expect(expression, value)
    print(('_Static_assert(%s == %d, "");'):format(expression, value))
end

print("#include <digdun/digdun.h>")
local structs = 0
for body_text, name in declarations:gmatch("typedef struct (%b{}) ([%w_]+);") do
    structs = structs + 1
    expect(("sizeof(%s)"):format(name), ffi.sizeof(name))
    for line in body_text:gmatch("[^;{}]+;") do
        local field = line:match("%(%*([%w_]+)%)") or line:match("([%a_][%w_]*)[%[%d%]]*;")
        expect(("offsetof(%s, %s)"):format(name, field), ffi.offsetof(name, field))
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
