// The package's types take a right program, and refuse wrong ones.
import { Generator, type Dungeon } from "digdun";

const generator = await Generator.create();
generator.configure("rooms", { ratioPercent: 40, shapes: ["round"] });
const dungeon: Dungeon = generator.generate(42n);
const level = generator.open(dungeon);
export const path: Int32Array = level.navigator().findPath(0, dungeon.goals[0].cell, { avoidProps: true });
export const positions: Float32Array = level.mesher().build("collision").positions;

// @ts-expect-error A seed is a bigint.
generator.generate(42);
// @ts-expect-error There is no such shape.
generator.configure("rooms", { shapes: ["oblong"] });
// @ts-expect-error A gate has no such field.
dungeon.gates[0].colour;
