// libdigdun for JavaScript: options, presets, generation and editing, in a page, a worker or Node.js.
// Struct layouts are those of wasm32, where a pointer has four bytes.

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} type "integer", "percent", "switch", "keyword", "rectangles", "set", "column"
 *     or "text"
 * @property {number} minimum
 * @property {number} maximum
 * @property {number} step
 * @property {string[]} keywords
 * @property {string} help
 * @property {string[]} methods Those that it bears on.
 *
 * @typedef {{x: number, z: number, width: number, depth: number}} Rect
 * @typedef {{kind: string, cell: number, x: number, z: number, tag: string}} Marker
 *     Its position is in columns.
 * @typedef {{name: string, option: string, wanted: number, made: number}} Tally
 * @typedef {{x: number, z: number, floor?: number}} Spot
 *
 * @typedef {object} Change As digdun_change.
 * @property {string} action "dig", "fill", "set_ground", "set_barrier", "set_gate", "set_marker",
 *     "set_start", "set_goal" or "name_room"
 * @property {Spot} at
 * @property {number} [side]
 * @property {string | number | null} [value] A ground, a kind or a team; null removes what is there.
 * @property {Spot} [key]
 * @property {string} [name]
 *
 * @typedef {object} Dungeon Plain data: there is nothing to free.
 * @property {string} hash As the command prints it.
 * @property {Uint8Array} saved In the save format, which is what an edit starts from.
 * @property {Rect} area Holds the cells, chasms and walls.
 * @property {number} lowestFloor
 * @property {number} highestFloor
 * @property {Record<string, number>} stats
 * @property {Tally[]} tallies
 * @property {Int32Array} cells Field f of cell i is `cells[i * CELL.size + CELL.f]`.
 * @property {Int32Array} route
 * @property {{cell: number, team: number}[]} starts
 * @property {{cell: number, team: number}[]} goals
 * @property {{area: Rect, floor: number, name: string}[]} rooms
 * @property {{from: number, to: number, side: number, key: number, kind: string, name: string}[]} gates
 * @property {{from: number, to: number, side: number, kind: string}[]} barriers
 * @property {{kind: string, anchor: number, area: Rect, rows: number[]}[]} landmarks
 * @property {{room: number, special: boolean}[]} regions
 * @property {Marker[]} markers
 *
 * @typedef {Record<string, (...values: (number | bigint)[]) => number>} Functions
 */

/** Where a cell's fields lie. Millions of cells would be too many for an object each. */
export const CELL = {
    x: 0, z: 1, floor: 2, kind: 4, room: 6, links: 13, via: 17, ground: 21, size: 22,
};
export const CELL_KINDS = ["corridor", "room", "hub", "door"];
export const GROUNDS = ["dry", "water", "deep", "lava", "bridge"];
export const VIA = { none: 0, flat: 1, ramp: 2, stairs: 3, ladder: 4, rope: 5, elevator: 6 };
export const NONE = -1;

const OPTION_TYPES =
    ["integer", "percent", "switch", "keyword", "rectangles", "set", "column", "text"];
const METHODS = ["excavator", "maze", "prefab", "regions", "drawn", "chambers", "graph"];
const LANDMARK_KINDS = ["hollow", "chasm"];
const BARRIER_KINDS = ["door", "secret", "one_way"];
const GATE_KINDS = ["key", "shortcut"];
const MARKER_KINDS = "custom pillar fountain light monster item treasure quest".split(" ");
const STATS = `cells rooms loops dead_ends lifts route_length room_cells junctions slopes
    overpasses width depth height floor_percent corridor_percent safe_cells narrow_cells large_loops
    route_rooms empty_dead_ends`.split(/\s+/);
const ACTIONS = `dig fill set_ground set_barrier set_gate set_marker set_start set_goal
    name_room`.split(/\s+/);
/** @type {Record<string, string[]>} */
const VALUES = {
    set_ground: GROUNDS, set_barrier: BARRIER_KINDS, set_gate: GATE_KINDS, set_marker: MARKER_KINDS,
};
const ANY_FLOOR = -(2 ** 31);
const CHANGE_WORDS = 11;
const MAP_WORDS = 8;
const ERROR = { subject: 4, message: 96, size: 512 };
const decoder = new TextDecoder();

export class DigdunError extends Error {
    /** @param {string} subject The option to change; may be empty. @param {string} message */
    constructor(subject, message) {
        super(message);
        this.subject = subject;
    }
}

/** A generator with a WebAssembly instance of its own, so the garbage collector frees both. */
export class Generator {
    #c;
    #memory;
    #handle;
    #error;

    /** @param {WebAssembly.Module} module The compiled digdun.wasm. */
    static async create(module) {
        return new Generator(await WebAssembly.instantiate(module));
    }

    /** @param {WebAssembly.Instance} instance */
    constructor({ exports }) {
        this.#c = /** @type {Functions} */ (exports);
        this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.#c._initialize();
        this.#handle = this.#c.digdun_generator_create(0);
        this.#error = this.#c.malloc(ERROR.size);
    }

    /** @returns {Option[]} */
    options() {
        return Array.from({ length: this.#c.digdun_option_count() }, (_, index) => {
            const [, type, minimum, maximum, , step, name, keywords, help, methods] =
                this.#struct(this.#c.digdun_get_option_info, index, 11);
            return {
                name: this.#text(name), type: OPTION_TYPES[type], minimum, maximum, step,
                keywords: this.#text(keywords).match(/[^|]+/g) ?? [], help: this.#text(help),
                methods: METHODS.filter((_, method) => methods >> method & 1),
            };
        });
    }

    presets() {
        return Array.from({ length: this.#c.digdun_preset_count() }, (_, index) => ({
            name: this.#text(this.#c.digdun_preset_name(index)),
            help: this.#text(this.#c.digdun_preset_help(index)),
        }));
    }

    reset() {
        this.#c.digdun_reset_settings(this.#handle);
    }

    /** @param {string} name @throws {DigdunError} */
    applyPreset(name) {
        this.#withText(name, (text) =>
            this.#check(this.#c.digdun_apply_preset(this.#handle, text, this.#error)));
    }

    /** @param {string} name @param {string} value @throws {DigdunError} */
    set(name, value) {
        this.#withText(name, (key) => this.#withText(value, (text) =>
            this.#check(this.#c.digdun_set_option(this.#handle, key, text, this.#error))));
    }

    /** @param {string} name @throws {DigdunError} */
    get(name) {
        return this.#withText(name, (key) => {
            const length = this.#c.digdun_get_option(this.#handle, key, 0, 0);
            if (length === NONE) throw new DigdunError(name, `${name}: there is no such option`);
            return this.#withBytes(length + 1, (buffer) => {
                this.#c.digdun_get_option(this.#handle, key, buffer, length + 1);
                return this.#text(buffer);
            });
        });
    }

    /** @param {bigint} seed @returns {Dungeon} @throws {DigdunError} */
    generate(seed) {
        return this.#withDungeon(
            (result) => this.#c.digdun_generate(this.#handle, seed, result, this.#error),
            (dungeon) => this.#read(dungeon));
    }

    /**
     * Makes a dungeon of a game's own rows, changes, or both.
     * @param {{rows?: string, mend?: boolean, changes?: Change[]}} map @param {bigint} seed
     * @returns {Dungeon} @throws {DigdunError}
     */
    import({ rows = "", mend = false, changes = [] }, seed) {
        const text = encode(rows);
        return this.#withCopy(text, (start) => this.#withChanges(changes, (records) => {
            const map = Int32Array.of(MAP_WORDS * 4, Number(mend), text.length - 1, changes.length,
                CHANGE_WORDS * 4, 0, rows ? start : 0, records);
            return this.#withCopy(new Uint8Array(map.buffer), (struct) => this.#withDungeon(
                (result) => this.#c.digdun_import(this.#handle, struct, seed, result, this.#error),
                (dungeon) => this.#read(dungeon)));
        }));
    }

    /**
     * A changed copy, and each cell's index in it, or NONE if it was filled.
     * @param {Dungeon} dungeon @param {Change[]} changes Made in order, all or none.
     * @returns {{edited: Dungeon, newCells: Int32Array}} @throws {DigdunError}
     */
    edit({ saved }, changes) {
        const c = this.#c;
        /** @param {number} result */
        const load = (result) => this.#withCopy(saved, (bytes) =>
            c.digdun_load_dungeon(bytes, saved.length, 0, result, this.#error));
        return this.#withDungeon(load, (original) => {
            const count = c.digdun_cell_count(original);
            return this.#withBytes(count * 4, (cells) => this.#withDungeon(
                (result) => this.#withChanges(changes, (records) => c.digdun_edit(
                    original, records, changes.length, CHANGE_WORDS * 4, result, cells, this.#error)),
                (made) => ({ edited: this.#read(made), newCells: this.#words(cells, count).slice() })));
        });
    }

    /**
     * @template T @param {(result: number) => number} make Returns a status.
     * @param {(dungeon: number) => T} use
     */
    #withDungeon(make, use) {
        const dungeon = this.#withBytes(4, (result) => {
            this.#check(make(result));
            return this.#words(result, 1)[0];
        });
        try {
            return use(dungeon);
        } finally {
            this.#c.digdun_dungeon_destroy(dungeon);
        }
    }

    /**
     * The names lie after the records, in one block.
     * @template T @param {Change[]} changes @param {(pointer: number) => T} use
     */
    #withChanges(changes, use) {
        const names = changes.map(({ name }) => encode(name ?? ""));
        const size = changes.length * CHANGE_WORDS * 4;
        return this.#withBytes(names.reduce((sum, name) => sum + name.length, size), (block) => {
            const words = this.#words(block, size / 4);
            let name = block + size;
            changes.forEach((change, index) => {
                words.set([...wordsOf(change), 0, name], index * CHANGE_WORDS);
                new Uint8Array(this.#memory.buffer).set(names[index], name);
                name += names[index].length;
            });
            return use(block);
        });
    }

    /** @param {number} dungeon */
    #save(dungeon) {
        const size = this.#c.digdun_save_dungeon(dungeon, 0, 0);
        return this.#withBytes(size, (buffer) => {
            this.#c.digdun_save_dungeon(dungeon, buffer, size);
            return new Uint8Array(this.#memory.buffer, buffer, size).slice();
        });
    }

    /** @param {number} dungeon @returns {Dungeon} */
    #read(dungeon) {
        const c = this.#c;
        const info = this.#struct(c.digdun_get_info, dungeon, 20);
        const cellMm = info[4];
        const [lowestFloor, highestFloor, , , x, z, width, depth] = info.subarray(12);
        const stats = this.#struct(c.digdun_get_stats, dungeon, 1 + STATS.length);
        /**
         * @template T
         * @param {string} one @param {string} many @param {number} words Those wanted of a record.
         * @param {(record: Int32Array, index: number) => T} convert
         */
        const list = (one, many, words, convert) => {
            const all = this.#records(dungeon, one, many, words);
            return Array.from({ length: all.length / words }, (_, index) =>
                convert(all.subarray(index * words, (index + 1) * words), index));
        };
        /** @param {number} low @param {number} high The halves of an int64_t of millimetres. */
        const columns = (low, high) => (high * 2 ** 32 + (low >>> 0)) / cellMm;
        return {
            hash: BigInt.asUintN(64, BigInt(c.digdun_hash(dungeon))).toString(16).padStart(16, "0"),
            saved: this.#save(dungeon), area: { x, z, width, depth }, lowestFloor, highestFloor,
            stats: Object.fromEntries(STATS.map((name, index) => [name, stats[1 + index]])),
            tallies: list("tally", "tallies", 4, ([name, option, wanted, made]) =>
                ({ name: this.#text(name), option: this.#text(option), wanted, made })),
            cells: this.#records(dungeon, "cell", "cells", CELL.size),
            route: this.#records(dungeon, "route", "route", 1),
            starts: list("start", "starts", 2, ([cell, team]) => ({ cell, team })),
            goals: list("goal", "goals", 2, ([cell, team]) => ({ cell, team })),
            rooms: list("room", "rooms", 5, ([x, z, width, depth, floor], room) => ({
                area: { x, z, width, depth }, floor,
                name: this.#text(c.digdun_room_name(dungeon, room)),
            })),
            gates: list("gate", "gates", 16, (r) => ({
                from: r[0], to: r[1], side: r[2], key: r[3], kind: GATE_KINDS[r[4]],
                name: terminated(new Uint8Array(r.buffer, r.byteOffset + 20)),
            })),
            barriers: list("barrier", "barriers", 4, ([from, to, side, kind]) =>
                ({ from, to, side, kind: BARRIER_KINDS[kind] })),
            landmarks: list("landmark", "landmarks", 17,
                ([kind, anchor, x, z, width, depth, , , ...rows]) =>
                    ({ kind: LANDMARK_KINDS[kind], anchor, area: { x, z, width, depth }, rows })),
            regions: list("region", "regions", 9, (r) => ({ room: r[0], special: r[8] === 1 })),
            markers: list("marker", "markers", 26, (r) => ({
                x: columns(r[0], r[1]), z: columns(r[4], r[5]),
                kind: MARKER_KINDS[r[6]] ?? "custom", cell: r[7],
                tag: r[15] ? terminated(new Uint8Array(r.buffer, r.byteOffset + 60)) : "",
            })),
        };
    }

    /** @param {number} dungeon @param {string} one @param {string} many @param {number} words */
    #records(dungeon, one, many, words) {
        const count = this.#c[`digdun_${one}_count`](dungeon);
        return this.#withBytes(count * words * 4, (buffer) => {
            this.#c[`digdun_copy_${many}`](dungeon, 0, count, buffer, words * 4);
            return this.#words(buffer, count * words).slice();
        });
    }

    /** @param {Functions[string]} getter @param {number} source @param {number} words */
    #struct(getter, source, words) {
        return this.#withBytes(words * 4, (struct) => {
            this.#words(struct, words).fill(0)[0] = words * 4;
            if (getter(source, struct) !== 0) throw new Error("digdun.wasm refused a struct");
            return this.#words(struct, words).slice();
        });
    }

    /** @template T @param {number} size @param {(pointer: number) => T} use */
    #withBytes(size, use) {
        const pointer = this.#c.malloc(Math.max(size, 1));
        if (!pointer) throw new DigdunError("", "out of memory; ask for a smaller dungeon");
        try {
            return use(pointer);
        } finally {
            this.#c.free(pointer);
        }
    }

    /** @template T @param {string} text @param {(pointer: number) => T} use */
    #withText(text, use) {
        return this.#withCopy(encode(text), use);
    }

    /** @template T @param {Uint8Array} bytes @param {(pointer: number) => T} use */
    #withCopy(bytes, use) {
        return this.#withBytes(bytes.length, (pointer) => {
            new Uint8Array(this.#memory.buffer).set(bytes, pointer);
            return use(pointer);
        });
    }

    /**
     * A view, good only until the next call: growing the memory detaches it.
     * @param {number} pointer @param {number} count
     */
    #words(pointer, count) {
        return new Int32Array(this.#memory.buffer, pointer, count);
    }

    /** @param {number} pointer */
    #text(pointer) {
        return terminated(new Uint8Array(this.#memory.buffer, pointer));
    }

    /** @param {number} status */
    #check(status) {
        if (status === 0) return;
        throw new DigdunError(this.#text(this.#error + ERROR.subject),
            this.#text(this.#error + ERROR.message));
    }
}

/** @param {string} text */
function encode(text) {
    // C would take a NUL for the end, and accept what came before it.
    return new TextEncoder().encode(text.replaceAll("\0", "\uFFFD") + "\0");
}

/** @param {string[]} keywords @param {string} word */
function numberOf(keywords, word) {
    if (keywords.includes(word)) return keywords.indexOf(word);
    throw new DigdunError("", `'${word}' is none of: ${keywords.join(", ")}`);
}

/** A digdun_change up to its padding. @param {Change} change */
function wordsOf({ action, at, side = 0, value = 0, key }) {
    const number = typeof value === "string" ? numberOf(VALUES[action] ?? [], value) : value ?? NONE;
    if (action === "set_gate" && GATE_KINDS[number] === "key" && !key)
        throw new DigdunError("", "a gate needs a key");
    /** @param {Spot} spot */
    const place = ({ x, z, floor = ANY_FLOOR }) => [x, z, floor];
    const words = [numberOf(ACTIONS, action), ...place(at), side, number, ...place(key ?? at)];
    // An Int32Array would turn anything else into some other place, without a word.
    if (words.some((word) => word !== (word | 0)))
        throw new DigdunError("", `${action}: its numbers must be whole, and fit 32 bits`);
    return words;
}

/** @param {Uint8Array} bytes */
function terminated(bytes) {
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}
