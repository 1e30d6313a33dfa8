-- Triangles, and the pieces of an art kit.
local ffi = require("ffi")
local core = require("digdun.core")
local library, problem, check, constants = core.library, core.problem, core.check, core.constants

---@class Mesher
---@field private handle ffi.cdata*
---@field private dungeon Dungeon kept alive
---@field private kept table<string, ffi.cdata*>
local Mesher = {}
Mesher.__index = Mesher

---@param dungeon Dungeon
---@param config table<string, integer|boolean>? fields of digdun_mesh_config
---@return Mesher
function Mesher.new(dungeon, config)
    local made = ffi.new("digdun_mesher *[1]")
    check(library.digdun_mesher_create(dungeon.handle, core.sized("digdun_mesh_config", config),
                                       made, problem))
    local mesher = {handle = ffi.gc(made[0], library.digdun_mesher_destroy), dungeon = dungeon,
                    kept = {}}
    dungeon.users[mesher] = library.digdun_mesher_destroy
    return setmetatable(mesher, Mesher)
end

---@param kind string
---@param source ffi.cdata*
---@param count integer
---@return ffi.cdata*? copy
local function copy_of(kind, source, count)
    if source == nil then
        return nil
    end
    local copy = ffi.new(kind .. "[?]", count)
    ffi.copy(copy, source, ffi.sizeof(kind) * count)
    return copy
end

---@param mesh ffi.cdata*
---@return table mesh with the fields of digdun_mesh, and arrays of its own
local function owned(mesh)
    local vertices = mesh.vertex_count
    return {
        vertex_count = vertices, index_count = mesh.index_count, surface_count = mesh.surface_count,
        positions = copy_of("float", mesh.positions, 3 * vertices),
        normals = copy_of("float", mesh.normals, 3 * vertices),
        uvs = copy_of("float", mesh.uvs, 2 * vertices),
        indices = copy_of("uint32_t", mesh.indices, mesh.index_count),
        surfaces = copy_of("digdun_surface", mesh.surfaces, mesh.surface_count),
    }
end

---@param kind integer digdun.MESH_VISIBLE or digdun.MESH_COLLISION
---@param chunk integer? by default, all of them
---@return table mesh
function Mesher:build(kind, chunk)
    local mesh = core.sized("digdun_mesh")
    core.lend(mesh, self) -- Its arrays are the mesher's until they are copied.
    check(library.digdun_build_mesh(self.handle, kind, chunk or constants.ALL_CHUNKS, mesh,
                                    problem))
    return owned(mesh)
end

---@param barrier integer
---@return table mesh facing north
---@return ffi.cdata* origin
function Mesher:build_leaf(barrier)
    local mesh, origin = core.sized("digdun_mesh"), ffi.new("double[3]")
    core.lend(mesh, self)
    check(library.digdun_build_leaf(self.handle, barrier, mesh, origin, problem))
    return owned(mesh), origin
end

---@return ffi.cdata* chunks, integer count
function Mesher:chunks()
    return core.list(self.handle, "chunk", self.kept)
end

---@param cell integer
---@return integer chunk
function Mesher:chunk_of_cell(cell)
    return library.digdun_chunk_of_cell(self.handle, cell)
end

---@param x integer
---@param z integer
---@param step integer
---@return integer chunk or NONE
function Mesher:chunk_at(x, z, step)
    return library.digdun_chunk_at(self.handle, x, z, step)
end

---@param before Mesher of the dungeon before an edit
---@return ffi.cdata* kept for each chunk, the one of `before` that is the same, or NONE
---@return integer changed how many must be built
function Mesher:match_chunks(before)
    local kept = ffi.new("int32_t[?]", library.digdun_chunk_count(self.handle))
    return kept, library.digdun_match_chunks(before.handle, self.handle, kept)
end

---@param chunk integer?
---@return ffi.cdata* pieces, integer count
function Mesher:pieces(chunk)
    chunk = chunk or constants.ALL_CHUNKS
    local size = ffi.sizeof("digdun_piece")
    local count = library.digdun_list_pieces(self.handle, chunk, nil, 0, size)
    local pieces = ffi.new("digdun_piece[?]", count)
    return pieces, library.digdun_list_pieces(self.handle, chunk, pieces, count, size)
end

return Mesher
