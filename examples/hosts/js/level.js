// A dungeon that is open for queries and meshes. Positions are [x, y, z] in metres.
import { DigdunError, Handle, numberOf, whole } from "./core.js";
import { ALL_CHUNKS, LAYOUTS, NONE, TOP } from "./declarations.js";

/**
 * @import {Core} from "./core.js"
 * @import {Body, MeshConfig, MeshKind, Rect, Travel} from "./declarations.js"
 * @typedef {ReturnType<typeof readMesh>} Triangles Its arrays are copies.
 */

export class Level extends Handle {
    /** @param {Core} core @param {Uint8Array} saved */
    constructor(core, saved) {
        super(core, core.create((result, error) =>
            core.c.digdun_load_dungeon(core.copyIn(saved), saved.length, 0, result, error)), core.c.digdun_dungeon_destroy);
    }

    navigator() {
        return new Navigator(this);
    }

    /** @param {Partial<MeshConfig>} config */
    mesher(config = {}) {
        return new Mesher(this, config);
    }

    /** Throws the rule that is broken, if any. */
    verify() {
        this.core.check((error) => this.core.c.digdun_verify(this.handle, error));
    }

    /** An option that it was made with. @param {string} name */
    get(name) {
        return this.core.option(this.core.c.digdun_get_dungeon_option, this.handle, name);
    }

    /** Row by row from the north, with the cell that each tile shows. @param {Rect} area */
    tiles(area, maxFloor = TOP) {
        const { core } = this;
        return core.scope(() => {
            const rect = core.write("digdun_rect", core.allocate(LAYOUTS.digdun_rect.size), area);
            const count = Math.max(area.width * area.depth, 0);
            const [tiles, cells] = [core.allocate(count), core.allocate(4 * count)];
            core.check((error) => core.c.digdun_copy_tiles(this.handle, rect, whole(maxFloor), tiles, cells, error));
            return { tiles: core.copyOut(Uint8Array, tiles, count), cells: core.copyOut(Int32Array, cells, count) };
        });
    }

    /** Lowest first. @param {number} x @param {number} z */
    columnCells(x, z) {
        const count = this.core.c.digdun_column_cells(this.handle, whole(x), whole(z), 0, 0);
        return this.core.words(count, (cells) => this.core.c.digdun_column_cells(this.handle, x, z, cells, count));
    }

    /** The cell that holds a position, or NONE. @param {number[]} position */
    cellAt([x, y, z]) {
        return this.core.c.digdun_cell_at(this.handle, x, y, z);
    }

    /** @param {number} cell */
    cellMiddle(cell) {
        return this.#doubles(3, (position) => this.core.c.digdun_cell_middle(this.handle, whole(cell), position));
    }

    /** @param {number} cell @param {number} x @param {number} z */
    groundHeight(cell, x, z) {
        return this.#doubles(1, (height) => this.core.c.digdun_ground_height(this.handle, whole(cell), x, z, height))[0];
    }

    /** @param {number} count @param {(pointer: number) => number} fill */
    #doubles(count, fill) {
        return this.core.scope(() => {
            const pointer = this.core.allocate(8 * count);
            if (fill(pointer) !== 0) throw new DigdunError("", "there is no such cell or place");
            return [...this.core.copyOut(Float64Array, pointer, count)];
        });
    }
}

/** Paths, fields, sight and movement. Bit i of openGates opens gate i. */
export class Navigator extends Handle {
    #level;

    /** @param {Level} level */
    constructor(level) {
        const { core } = level;
        super(core, core.create((result, error) => core.c.digdun_navigator_create(level.handle, result, error)),
            core.c.digdun_navigator_destroy, level);
        this.#level = level;
    }

    /** @param {(cells: number, capacity: number, count: number, error: number) => number} find */
    #cells(find) {
        const { core } = this;
        return core.scope(() => {
            const capacity = core.c.digdun_cell_count(this.#level.handle);
            const cells = core.allocate(4 * capacity);
            return core.copyOut(Int32Array, cells, core.create((count, error) => find(cells, capacity, count, error)));
        });
    }

    /** @param {number} barrier */
    openBarrier(barrier, isOpen = true) {
        this.core.check((error) => this.core.c.digdun_open_barrier(this.handle, whole(barrier), Number(isOpen), error));
    }

    /** @param {number} barrier */
    isOpen(barrier) {
        return this.core.c.digdun_barrier_is_open(this.handle, whole(barrier)) !== 0;
    }

    /** Empty if there is no way. @param {number} from @param {number} to @param {Partial<Travel>} travel */
    findPath(from, to, travel = {}) {
        return this.#cells((...list) => this.core.c.digdun_find_path(
            this.handle, whole(from), whole(to), this.core.sized("digdun_travel", travel), ...list));
    }

    /** @param {number} from @param {number} to */
    findChokepoints(from, to) {
        return this.#cells((...list) => this.core.c.digdun_find_chokepoints(this.handle, whole(from), whole(to), ...list));
    }

    /** @param {number[]} sources @param {Partial<Travel>} travel */
    computeField(sources, range = NONE, travel = {}) {
        const { core } = this;
        core.check((error) => core.c.digdun_compute_field(this.handle, core.copyIn(Int32Array.from(sources, whole)),
            sources.length, whole(range), core.sized("digdun_travel", travel), error));
    }

    /** @param {number} cell */
    fieldDistance(cell) {
        return this.core.c.digdun_field_distance(this.handle, whole(cell));
    }

    /** @param {number} cell */
    fieldNext(cell) {
        return this.core.c.digdun_field_next(this.handle, whole(cell));
    }

    /** Nearest first. */
    field() {
        const count = this.core.c.digdun_field_count(this.handle);
        const both = this.core.words(2 * count, (cells) =>
            this.core.c.digdun_copy_field(this.handle, 0, count, cells, cells + 4 * count));
        return { cells: both.subarray(0, count), distances: both.subarray(count) };
    }

    /** @param {number[]} from @param {number[]} to */
    lineOfSight(from, to, openGates = 0) {
        /** @param {number[]} position */
        const place = ([x, y, z]) => this.core.copyIn(Float64Array.of(x, y, z));
        return this.core.scope(() => this.core.c.digdun_line_of_sight(this.handle, place(from), place(to), whole(openGates)) !== 0);
    }

    /** @param {number} cell @param {number} radius In columns. @param {number} eyeHeight */
    fieldOfView(cell, radius, eyeHeight, openGates = 0) {
        return this.#cells((...list) =>
            this.core.c.digdun_field_of_view(this.handle, whole(cell), whole(radius), eyeHeight, whole(openGates), ...list));
    }

    /** The body after a move. It needs a position and a radius. @param {Partial<Body>} body @param {number} east @param {number} south */
    move(body, east, south, openGates = 0) {
        return this.#moved(body, (record, error) =>
            this.core.c.digdun_move_body(this.handle, record, east, south, whole(openGates), error));
    }

    /** @param {Partial<Body>} body @param {number} side */
    takeLift(body, side, openGates = 0) {
        return this.#moved(body, (record, error) => this.core.c.digdun_take_lift(this.handle, record, whole(side), whole(openGates), error));
    }

    /** @param {Partial<Body>} body @param {(record: number, error: number) => number} move */
    #moved(body, move) {
        return this.core.scope(() => {
            const record = this.core.sized("digdun_body", { cell: NONE, ...body });
            this.core.check((error) => move(record, error));
            return this.core.read("digdun_body", record);
        });
    }
}

/** @param {Core} core @param {(mesh: number, error: number) => number} build */
function readMesh(core, build) {
    const mesh = core.get("digdun_mesh", (record) => (core.check((error) => build(record, error)), 0));
    return {
        positions: core.copyOut(Float32Array, mesh.positions, 3 * mesh.vertexCount),
        normals: core.copyOut(Float32Array, mesh.normals, 3 * mesh.vertexCount),
        uvs: core.copyOut(Float32Array, mesh.uvs, 2 * mesh.vertexCount),
        indices: core.copyOut(Uint32Array, mesh.indices, mesh.indexCount),
        surfaces: core.readAll("digdun_surface", mesh.surfaces, mesh.surfaceCount),
    };
}

/** Triangles, and the pieces of an art kit. */
export class Mesher extends Handle {
    /** @param {Level} level @param {Partial<MeshConfig>} config */
    constructor(level, config) {
        const { core } = level;
        super(core, core.create((result, error) =>
            core.c.digdun_mesher_create(level.handle, core.sized("digdun_mesh_config", config), result, error)),
        core.c.digdun_mesher_destroy, level);
    }

    /** @param {MeshKind} kind */
    build(kind = "visible", chunk = ALL_CHUNKS) {
        return readMesh(this.core, (...result) =>
            this.core.c.digdun_build_mesh(this.handle, numberOf("digdun_mesh_kind", kind), whole(chunk), ...result));
    }

    /** It faces north: turn it by the barrier's side, and put it at its origin. @param {number} barrier */
    buildLeaf(barrier) {
        const { core } = this;
        return core.scope(() => {
            const origin = core.allocate(3 * 8);
            const mesh = readMesh(core, (record, error) =>
                core.c.digdun_build_leaf(this.handle, whole(barrier), record, origin, error));
            return { ...mesh, origin: [...core.copyOut(Float64Array, origin, 3)] };
        });
    }

    chunks() {
        return this.core.list("chunks", this.handle);
    }

    /** @param {number} cell */
    chunkOfCell(cell) {
        return this.core.c.digdun_chunk_of_cell(this.handle, whole(cell));
    }

    /** @param {number} x @param {number} z @param {number} step */
    chunkAt(x, z, step) {
        return this.core.c.digdun_chunk_at(this.handle, whole(x), whole(z), whole(step));
    }

    /** For each chunk, that of the mesher before an edit which is the same, or NONE. @param {Mesher} before */
    matchChunks(before) {
        if (before.core !== this.core) throw new DigdunError("", "both levels must be opened by one generator");
        return this.core.words(this.core.c.digdun_chunk_count(this.handle), (kept) =>
            this.core.c.digdun_match_chunks(before.handle, this.handle, kept));
    }

    pieces(chunk = ALL_CHUNKS) {
        const [{ core }, { size }] = [this, LAYOUTS.digdun_piece];
        return core.scope(() => {
            const count = core.c.digdun_list_pieces(this.handle, whole(chunk), 0, 0, size);
            const records = core.allocate(count * size);
            return core.readAll("digdun_piece", records, core.c.digdun_list_pieces(this.handle, chunk, records, count, size));
        });
    }
}
