// The parts of digdun.js that the page does not use.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CELL, DigdunError, Generator, NONE } from "./page/digdun.js";

const ROWS = "###########\n#S..###...#\n#.........#\n#...###..G#\n###########";
const EAST = 1;

const generator = await Generator.create(await WebAssembly.compile(readFileSync(process.env.WASM)));
generator.applyPreset("bare");
const drawn = generator.import({
    rows: ROWS,
    changes: [
        { action: "set_gate", at: { x: 4, z: 2 }, side: EAST, key: { x: 1, z: 3 }, name: "boss é😀" },
        { action: "name_room", at: { x: 8, z: 2 }, name: "crypt" },
    ],
}, 1n);

const placeOf = ({ cells }, cell) => `${cells[cell * CELL.size + CELL.x]},${cells[cell * CELL.size + CELL.z]}`;

test("an import has its rows, gates and names", () => {
    const [gate] = drawn.gates;
    assert.equal(drawn.stats.cells, 21);
    assert.deepEqual([gate.kind, gate.name, gate.side, placeOf(drawn, gate.key)], ["key", "boss é😀", EAST, "1,3"]);
    assert.deepEqual(drawn.rooms.map(({ area, name }) => [area.x, name]), [[1, ""], [7, "crypt"]]);
    const rows = "#######\n#..#..#\n#######";
    assert.throws(() => generator.import({ rows }, 1n), /mend/);
    assert.equal(generator.import({ rows, mend: true }, 1n).stats.cells, 5);
});

test("an edit says where each cell went", () => {
    const { edited, newCells } = generator.edit(drawn, [
        { action: "fill", at: { x: 3, z: 1, floor: 0 } },
        { action: "set_gate", at: { x: 4, z: 2 }, side: EAST, value: null },
        { action: "set_gate", at: { x: 5, z: 2 }, side: EAST, value: "shortcut" },
        { action: "set_marker", at: { x: 2, z: 3 }, value: "custom", name: "K" },
    ]);
    assert.equal(newCells.length, 21);
    newCells.forEach((cell, old) =>
        assert.equal(cell === NONE ? "3,1" : placeOf(edited, cell), placeOf(drawn, old)));
    assert.deepEqual(edited.gates.map(({ kind, key }) => [kind, placeOf(edited, key)]), [["shortcut", "5,2"]]);
    assert.deepEqual(edited.markers.map(({ tag }) => tag), ["K"]);
});

test("a change that cannot be made says why", () => {
    for (const [message, change] of [
        [/x 6/, { action: "fill", at: { x: 6, z: 2 } }],
        [/'burrow' is none of/, { action: "burrow", at: { x: 8, z: 0 } }],
        [/'mud' is none of/, { action: "set_ground", at: { x: 8, z: 2 }, value: "mud" }],
        [/whole/, { action: "dig", at: { x: 8 } }],
        [/needs a key/, { action: "set_gate", at: { x: 5, z: 2 }, side: EAST }],
    ]) {
        assert.throws(() => generator.edit(drawn, [change]),
            (error) => error instanceof DigdunError && message.test(error.message));
    }
});
