// A dungeon as plain data, and changes to one.
import { DigdunError, hex, numberOf } from "./core.js";
import { ANY_FLOOR, LAYOUTS, NONE } from "./declarations.js";

/**
 * @import {Core} from "./core.js"
 * @import {Action} from "./declarations.js"
 * @typedef {{x: number, z: number, floor?: number}} Spot
 *
 * @typedef {object} Change As digdun_change.
 * @property {Action} action
 * @property {Spot} at
 * @property {number} [side]
 * @property {string | number | null} [value] A ground, a kind or a team; null removes what is there.
 * @property {Spot} [key]
 * @property {string} [name]
 *
 * @typedef {ReturnType<typeof readDungeon>} Dungeon Plain data: there is nothing to free.
 */

/**
 * Field f of cell i is `cells[i * CELL.size + CELL.f]`. Millions would be too many for an object each.
 * @type {Record<string, number>}
 */
export const CELL = {
    ...Object.fromEntries(Object.entries(LAYOUTS.digdun_cell.fields).map(([name, [offset]]) => [name, offset / 4])),
    size: LAYOUTS.digdun_cell.size / 4,
};

/** @type {Partial<Record<Action, string>>} */
const VALUES = {
    set_ground: "digdun_ground", set_barrier: "digdun_barrier_kind", set_gate: "digdun_gate_kind",
    set_marker: "digdun_marker_kind",
};

/** @param {Core} core @param {number} dungeon */
export function readDungeon(core, dungeon) {
    const { c } = core;
    const info = core.get("digdun_info", (record) => c.digdun_get_info(dungeon, record));
    const stats = core.get("digdun_stats", (record) => c.digdun_get_stats(dungeon, record));
    const [cells, steps] = [c.digdun_cell_count(dungeon), c.digdun_route_count(dungeon)];
    return {
        /** As the command prints it. */
        hash: hex(c.digdun_hash(dungeon)),
        layoutHash: hex(c.digdun_layout_hash(dungeon)),
        /** In the save format, which edits and queries start from. */
        saved: core.saved(c.digdun_save_dungeon, dungeon),
        info,
        /** Holds the cells, chasms and walls. */
        area: info.tileArea,
        lowestFloor: info.lowestFloor,
        highestFloor: info.highestFloor,
        /** By the names of the command's columns, such as dead_ends. */
        stats: Object.fromEntries(Object.entries(stats).map(([name, figure]) =>
            [name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`), figure])),
        report: core.get("digdun_report", (record) => c.digdun_get_report(dungeon, record)),
        cells: core.words(cells * CELL.size, (records) => c.digdun_copy_cells(dungeon, 0, cells, records, 4 * CELL.size)),
        route: core.words(steps, (records) => c.digdun_copy_route(dungeon, 0, steps, records)),
        rooms: core.list("rooms", dungeon).map((room, index) =>
            ({ ...room, name: core.string(c.digdun_room_name(dungeon, index)) })),
        /** Their x and z are in columns. */
        markers: core.list("markers", dungeon).map((marker) =>
            ({ ...marker, x: marker.positionMm[0] / info.cellMm, z: marker.positionMm[2] / info.cellMm })),
        tallies: core.list("tallies", dungeon),
        starts: core.list("starts", dungeon),
        goals: core.list("goals", dungeon),
        doorways: core.list("doorways", dungeon),
        gates: core.list("gates", dungeon),
        barriers: core.list("barriers", dungeon),
        landmarks: core.list("landmarks", dungeon),
        regions: core.list("regions", dungeon),
        placements: core.list("placements", dungeon),
        doors: core.list("doors", dungeon),
    };
}

/** @param {Core} core @param {Change[]} changes @returns {number} Where their records lie. */
export function writeChanges(core, changes) {
    const { size } = LAYOUTS.digdun_change;
    const records = core.allocate(changes.length * size);
    /** @param {Spot} spot */
    const place = ({ x = NaN, z = NaN, floor = ANY_FLOOR }) => ({ x, z, floor });
    changes.forEach(({ action, at, side, value = 0, key, name }, index) => {
        const enumeration = VALUES[action];
        const number = typeof value === "string" && enumeration ? numberOf(enumeration, value) : value ?? NONE;
        if (action === "set_gate" && number === numberOf("digdun_gate_kind", "key") && !key)
            throw new DigdunError("", "a gate needs a key");
        core.write("digdun_change", records + index * size,
            { action, at: place(at), side, value: /** @type {number} */ (number), key: place(key ?? at), name });
    });
    return records;
}
