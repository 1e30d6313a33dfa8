// Generates and draws off the page's thread, so that no dungeon is big enough to freeze it.
import { apply } from "./design.js";
import { DigdunError, Generator } from "./digdun/digdun.js";
import { buildModel } from "./model.js";
import { drawPlan } from "./plan.js";

/**
 * @import {Design, Problem} from "./design.js"
 * @import {Dungeon} from "./digdun/digdun.js"
 * @import {Model} from "./model.js"
 * @import {View} from "./plan.js"
 * @typedef {{module: WebAssembly.Module, design: Design, view: View, wantsModel: boolean}} Job
 * @typedef {Pick<Dungeon, "hash" | "stats" | "tallies" | "lowestFloor" | "highestFloor">
 *     & ReturnType<typeof drawPlan> & {model?: Model}} Plan
 * @typedef {{plan: Plan} | {problem: Problem}} Result
 */

/** @type {Generator | undefined} */
let generator;
/** @type {{key: string, dungeon: Dungeon} | undefined} Kept for panning and zooming. */
let last;

/** @param {Job} job @returns {Promise<Plan>} */
async function work({ module, design, view, wantsModel }) {
    generator ??= await Generator.create(module);
    const key = JSON.stringify(design);
    if (last?.key !== key) {
        apply(generator, design);
        last = { key, dungeon: generator.generate(BigInt(design.seed)) };
    }
    const { hash, stats, tallies, lowestFloor, highestFloor } = last.dungeon;
    const model = wantsModel ? buildModel(generator, last.dungeon) : undefined;
    return { hash, stats, tallies, lowestFloor, highestFloor, model, ...drawPlan(last.dungeon, view) };
}

onmessage = async ({ data }) => {
    try {
        const plan = await work(data);
        const buffers = plan.model?.meshes.flatMap((mesh) => [mesh.positions.buffer, mesh.normals.buffer, mesh.uvs.buffer, mesh.indices.buffer]) ?? [];
        postMessage({ plan }, { transfer: [plan.picture, ...buffers] });
    } catch (error) {
        const known = error instanceof DigdunError;
        const subject = known ? error.subject : "";
        postMessage({ problem: { subject, message: known ? error.message : String(error) } });
    }
};
