// The package, as npm installs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ALL_GATES, CELL, CONFIGS, DigdunError, Generator, LAYOUTS, NONE } from "digdun";

const ROWS = "###########\n#S..###...#\n#.........#\n#...###..G#\n###########";
const EAST = 1;

const generator = await Generator.create();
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

const command = (...flags) => execFileSync(process.env.DIGDUN, flags, { encoding: "utf8", stdio: "pipe" }).trim();

function fresh(preset) {
    const other = generator.clone();
    other.reset();
    if (preset) other.applyPreset(preset);
    return other;
}

test("records lie as a C compiler for wasm32 lays them", () => {
    const snake = (name) => name.replace(/[A-Z]|\d+/g, (start) => `_${start.toLowerCase()}`);
    const checks = Object.entries(LAYOUTS).flatMap(([name, { size, fields }]) => [`sizeof(${name}) == ${size}`,
        ...Object.entries(fields).map(([field, [offset]]) => `offsetof(${name}, ${snake(field)}) == ${offset}`)]);
    const compile = (conditions) => execFileSync("clang", ["--target=wasm32-wasi", "-fsyntax-only", `-I${process.env.HEADERS}`, "-xc", "-"],
        { stdio: "pipe", input: `#include <digdun/digdun.h>\n${conditions.map((check) => `_Static_assert(${check}, "");`).join("\n")}` });
    assert.ok(checks.length > 400);
    compile(checks);
    assert.throws(() => compile(["sizeof(digdun_tally) == 24"]));
});

test("a module that the program compiled serves too, and imports nothing", async () => {
    const module = await WebAssembly.compile(readFileSync(new URL(import.meta.resolve("digdun/digdun.wasm"))));
    assert.deepEqual(WebAssembly.Module.imports(module), []);
    const other = await Generator.create(module);
    assert.equal(`digdun ${other.version}`, command("--version"));
    assert.equal(JSON.parse(readFileSync("node_modules/digdun/package.json")).version, other.version);
    other.copySettings(generator);
    assert.equal(other.settingsHash, generator.settingsHash);
});

test("every preset gives the command's dungeon", () => {
    for (const { name } of generator.presets())
        assert.equal(fresh(name).generate(2n ** 64n - 1n).hash, command("generate", "--preset", name, "--seed", `${2n ** 64n - 1n}`, "--format", "hash"));
    assert.equal(fresh().generate(generator.seedFromText("fête")).hash, command("generate", "--seed-text", "fête", "--format", "hash"));
    assert.notEqual(generator.deriveSeed(1n, 1), generator.deriveSeed(1n, 2));
    for (const seed of [42, -1n, 2n ** 64n]) assert.throws(() => generator.generate(seed), /seed: give a bigint/);
});

test("configs, units, rules and graphs reach the settings", () => {
    const other = fresh();
    const plain = other.settingsHash;
    for (const name of Object.keys(CONFIGS)) other.configure(name, {});
    assert.equal(other.settingsHash, plain);
    other.configure("rooms", { ratioPercent: 41, shapes: ["round", "ring"] });
    other.configureExcavator(1, { up: 7 });
    other.addKeepOut({ x: 30, z: -40, width: 2, depth: 3 });
    assert.deepEqual(["rooms.ratio_percent", "rooms.shapes", "excavator.1.up", "dungeon.keep_out"].map((name) => other.get(name).replaceAll(" ", "")),
        ["41", "round,ring", "7", "30,-40,2,3"]);
    assert.throws(() => other.configure("rooms", { ratio: 1 }), /ratio: not a field/);
    assert.throws(() => other.configure("rooms", { ratioPercent: 101 }), { subject: "rooms.ratio_percent", status: "option" });

    other.configure("world", { method: "graph" });
    other.addWay("porch", "locked", "crypt", "iron");
    other.addWay("porch", "door", "shed");
    other.addNode({ name: "shed", key: "iron" });
    other.addMarkerRule({ name: "piège", count: 2, rooms: "crypt" });
    other.addUnit({ name: "cell", drawing: "#+#\n#.#\n###" });
    assert.deepEqual([other.nodes()[0].key, other.markerRules()[0].toPercent, other.units()[0].turn], ["iron", 100, true]);
    assert.ok(other.warnings().some(({ subject }) => subject === "excavator.1.up") && other.builtinUnits().length > 5);
    const dungeon = other.generate(1n);
    assert.deepEqual([dungeon.gates[0].name, dungeon.markers.filter(({ tag }) => tag === "piège").length], ["iron", 2]);
    assert.equal(other.savedSize(dungeon.saved.subarray(0, 16)), dungeon.saved.length);
    assert.equal(other.load(dungeon.saved).hash, dungeon.hash);
    const heir = fresh();
    heir.copySettings(dungeon);
    assert.equal(heir.settingsHash, other.settingsHash);
    other.removeNodes();
    other.removeUnits();
    other.removeMarkerRules();
    assert.deepEqual([other.nodes(), other.units(), other.markerRules()], [[], [], []]);
});

test("progress is told, can cancel, and may throw", () => {
    const other = fresh();
    const stages = [];
    const { hash } = other.generate(1n, (stage) => void stages.push(stage));
    assert.deepEqual([stages[0], stages.at(-1)], ["layout", "dressing"]);
    assert.throws(() => other.generate(1n, () => false), { status: "cancelled" });
    assert.throws(() => other.generate(1n, () => assert.fail("mine")), /mine/);
    assert.equal(other.generate(1n).hash, hash);
});

test("a level answers queries", () => {
    const level = generator.open(drawn);
    const navigator = level.navigator();
    const [start, goal] = [drawn.starts[0].cell, drawn.goals[0].cell];
    level.verify();
    assert.equal(level.get("dungeon.method"), "drawn");
    assert.equal(navigator.findPath(start, goal).length, 0);
    assert.equal(navigator.findPath(start, goal, { openGates: ALL_GATES }).length, 11);
    assert.deepEqual([...navigator.findChokepoints(start, goal)].map((cell) => placeOf(drawn, cell)), ["3,2", "4,2", "5,2", "6,2", "7,2"]);
    navigator.computeField([goal], NONE, { openGates: 1 });
    assert.deepEqual([navigator.fieldDistance(start), navigator.fieldDistance(navigator.fieldNext(start))], [10, 9]);
    assert.deepEqual([navigator.field().cells[0], navigator.field().distances.at(-1)], [goal, 10]);

    assert.throws(() => navigator.computeField([goal], Infinity), /whole/);
    const [west, east] = [[7, 1, 12], [47, 1, 12]];
    assert.deepEqual([navigator.lineOfSight(west, east), navigator.lineOfSight(west, east, 1)], [false, true]);
    assert.equal(navigator.fieldOfView(start, 9, 1)[0], start);
    const body = navigator.move({ position: [7, 0, 12.5], radius: 0.5 }, 40, 0);
    assert.deepEqual([body.gate, Math.round(body.position[0] * 10)], [0, 245]);
    assert.throws(() => navigator.takeLift(body, 0), DigdunError);
    assert.deepEqual([level.cellMiddle(start), level.cellAt([7, 0, 7]), level.groundHeight(start, 7, 7)], [[7.5, 0, 7.5], start, 0]);
    assert.deepEqual([...level.columnCells(1, 1)], [start]);
    assert.equal(level.tiles(drawn.area).cells[drawn.area.width + 1], start);
    level.free();
    assert.throws(() => navigator.findPath(start, goal), /freed/);
});

test("meshes are built, and again only where an edit changed them", () => {
    const dungeon = fresh("rogue").generate(1n);
    const level = generator.open(dungeon);
    const mesher = level.mesher({ chunkColumns: 6, trimPieces: true });
    const [visible, collision] = [mesher.build(), mesher.build("collision")];
    assert.equal(visible.surfaces.reduce((sum, { indexCount }) => sum + indexCount, 0), visible.indices.length);
    assert.deepEqual([visible.surfaces[0].material, visible.uvs.length * 3, collision.normals.length], ["floor", visible.positions.length * 2, 0]);
    assert.ok(collision.indices.length > 0 && mesher.pieces().some(({ kind }) => kind === "frame"));
    const door = dungeon.barriers.findIndex(({ kind }) => kind === "door");
    assert.equal(mesher.buildLeaf(door).surfaces[0].material, "door");
    const navigator = level.navigator();
    navigator.openBarrier(door);
    assert.ok(navigator.isOpen(door));

    const cell = Array.from({ length: dungeon.stats.cells }).findIndex((_, i) => dungeon.cells[i * CELL.size + CELL.z] === dungeon.info.area.z);
    const at = { x: dungeon.cells[cell * CELL.size + CELL.x], z: dungeon.info.area.z };
    assert.equal(mesher.chunkAt(at.x, at.z, 0), mesher.chunkOfCell(cell));
    const after = generator.open(generator.edit(dungeon, [{ action: "dig", at: { ...at, z: at.z - 1 } }]).edited).mesher({ chunkColumns: 6, trimPieces: true });
    const changed = after.matchChunks(mesher).filter((chunk) => chunk === NONE).length;
    assert.ok(changed > 0 && changed < after.chunks().length / 4);
});
