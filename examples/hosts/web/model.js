// What the 3D view needs of a dungeon. The worker makes it, since a large mesh takes seconds.

/**
 * @import {Dungeon, Generator} from "./digdun/digdun.js"
 * @typedef {ReturnType<typeof buildModel>} Model
 */

/** More than this would be slow to draw, so the chunks farthest from the start are left out. */
const MOST_TRIANGLES = 1_500_000;
const MOST_THINGS = 3000;

/** @param {Generator} generator @param {Dungeon} dungeon */
export function buildModel(generator, dungeon) {
    const level = generator.open(dungeon);
    const mesher = level.mesher();
    const start = level.cellMiddle(dungeon.starts[0].cell);
    const chunks = mesher.chunks().map(({ lowest, highest }, index) =>
        ({ index, distance: Math.hypot(...start.map((at, axis) => at - (lowest[axis] + highest[axis]) / 2)) }));
    const meshes = [];
    const built = new Set();
    let triangles = 0;
    for (const { index } of chunks.sort((a, b) => a.distance - b.distance)) {
        if (triangles > MOST_TRIANGLES) break;
        const mesh = mesher.build("visible", index);
        triangles += mesh.indices.length / 3;
        meshes.push(mesh);
        built.add(index);
    }
    const things = [
        ...dungeon.starts.map(({ cell }) => ({ kind: "start", cell })),
        ...dungeon.goals.map(({ cell }) => ({ kind: "goal", cell })),
        ...dungeon.gates.filter(({ kind }) => kind === "key").map(({ key }) => ({ kind: "key", cell: key })),
        ...dungeon.gates.map(({ from }) => ({ kind: "gate", cell: from })),
        ...dungeon.markers.filter(({ mount, radiusMm }) => mount === "floor" && radiusMm === 0),
    ].filter(({ cell }) => built.has(mesher.chunkOfCell(cell))).slice(0, MOST_THINGS)
        .map(({ kind, cell }) => ({ kind, position: level.cellMiddle(cell) }));
    const leaves = dungeon.barriers.flatMap(({ from, side }, barrier) =>
        built.has(mesher.chunkOfCell(from)) ? [{ ...mesher.buildLeaf(barrier), side, barrier }] : []);
    mesher.free();
    level.free();
    const { saved, info: { cellMm, stepMm, headroom }, starts: [{ facing }] } = dungeon;
    return {
        meshes, leaves, things, start, facing, saved, isWhole: meshes.length === chunks.length,
        materials: generator.materials(), cellSize: cellMm / 1000, passageHeight: headroom * stepMm / 1000,
    };
}
