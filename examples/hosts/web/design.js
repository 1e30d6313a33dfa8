// A design is all that decides a dungeon. It travels as a link or as a config file.
import { DigdunError } from "./digdun/digdun.js";
import { roomOfKeys } from "./keys.js";
import { UNIT_KEYS, unitOf, unitsIn } from "./units.js";

/**
 * @import {Generator, Group, Role} from "./digdun/digdun.js"
 * @typedef {{seed: string, preset: string, changes: Record<string, string>}} Design
 *     Each text is as it was typed. The preset may be empty.
 * @typedef {{subject: string, message: string}} Problem
 */

/** In a link, in place of the hash of a design that has not given a dungeon. */
export const NO_HASH = "none";

/** @returns {Design} */
export const defaultDesign = () => ({ seed: "7", preset: "", changes: {} });

/** @param {string} text */
export const isSeed = (text) => /^\d+$/.test(text) && BigInt(text) < 2n ** 64n;

/**
 * Gives the generator the design's settings, and returns what it would not take.
 * @param {Generator} generator @param {Design} design
 */
export function apply(generator, { seed, preset, changes }) {
    /** @type {Problem[]} */
    const problems = [];
    /** @param {string} subject @param {() => void} step */
    const attempt = (subject, step) => {
        try {
            step();
        } catch (error) {
            if (!(error instanceof DigdunError)) throw error;
            problems.push({ subject, message: error.message });
        }
    };
    if (!isSeed(seed)) {
        const message = `seed: give a whole number from 0 to ${2n ** 64n - 1n}`;
        problems.push({ subject: "seed", message });
    }
    generator.reset();
    if (preset) attempt("preset", () => generator.applyPreset(preset));
    for (const unit of unitsIn(changes))
        attempt(`unit.${unit}`, () => addUnit(generator, unit, changes));
    for (const [name, value] of Object.entries(changes))
        if (!unitOf(name)) attempt(name, () => generator.set(name, value));
    return problems;
}

/** @param {Design["changes"]} changes @param {string} unit */
const rowsOf = (changes, unit) => (changes[`unit.${unit}.rows`] ?? "").split("\n").map((row) => row.trim());

/** @param {Generator} generator @param {string} name @param {Design["changes"]} changes */
function addUnit(generator, name, changes) {
    const { group, role, min_uses: least, max_uses: most, mend } = Object.fromEntries(
        Object.entries(UNIT_KEYS).map(([key, [usual]]) => [key, changes[`unit.${name}.${key}`] ?? usual]));
    generator.addUnit({
        name, drawing: rowsOf(changes, name).join("\n"), mend: mend === "on", minUses: Number(least), maxUses: Number(most),
        group: /** @type {Group} */ (group), role: /** @type {Role} */ (role),
    });
}

/**
 * Every option's value under a design.
 * @param {Generator} generator @param {Design} design
 */
export function valuesOf(generator, design) {
    apply(generator, design);
    return Object.fromEntries(generator.options().map(({ name }) => [name, generator.get(name)]));
}

/**
 * The dungeon's hash comes first, so that it is still there to expose a link that was cut short.
 * @param {Design} design @param {string} hash
 */
export function toFragment({ seed, preset, changes }, hash) {
    return `#${new URLSearchParams({ hash, seed, ...(preset && { preset }), ...changes })}`;
}

/**
 * @param {Generator} generator @param {string} fragment
 * @returns {{design: Design, hash?: string}}
 * @throws {DigdunError} Unless all of it is good, or the page wrote it with its mistakes.
 */
export function fromFragment(generator, fragment) {
    if (fragment.length <= 1) return { design: defaultDesign() };
    // Letter case counts only in a graph and in drawn rooms.
    const pairs = [...new URLSearchParams(fragment.slice(1))].map(([name, value]) => {
        const lower = name.toLowerCase();
        return roomOfKeys(name) || unitOf(name) ? [name, value]
            : [lower, lower === "graph.ways" ? value : value.toLowerCase()];
    });
    const { hash, seed, preset = "", ...changes } = Object.fromEntries(pairs);
    // A typed link may leave the seed out. One with a hash had a seed, and was cut short.
    const fallback = hash === undefined ? defaultDesign().seed : "";
    const design = { seed: seed ?? fallback, preset: preset.trim(), changes };
    const [problem] = apply(generator, design);
    if (problem && hash !== NO_HASH) throw new DigdunError(problem.subject, problem.message);

    // The library also takes marker rules by name, for which the page has no controls.
    const known = new Set(["hash", "seed", "preset", ...generator.options().map((o) => o.name)]);
    const seen = new Set();
    for (const [name] of pairs) {
        if (!known.has(name) && !roomOfKeys(name) && !unitOf(name))
            throw new DigdunError(name, `${name}: not an option of this page`);
        if (seen.has(name)) throw new DigdunError(name, `${name}: given twice`);
        seen.add(name);
    }
    return { design, hash: hash === NO_HASH ? undefined : hash };
}

/**
 * A config file of the options that differ from the library's defaults.
 * @param {Generator} generator @param {Design} design @param {string} hash
 */
export function toConfig(generator, design, hash) {
    const seed = BigInt(design.seed);
    const defaults = valuesOf(generator, defaultDesign());
    const values = valuesOf(generator, design);
    // A browser would save another design of this seed under a name that its first line lacks.
    const name = `dungeon-${seed}-${generator.settingsHash.slice(0, 6)}.ini`;
    let text = `; digdun generate --config ${name} --seed ${seed}\n; gives the hash ${hash}\n`;
    let previous = "";
    for (const option of generator.options()) {
        if (values[option.name] === defaults[option.name]) continue;
        const [section, key] = splitName(option.name);
        if (section !== previous) text += `\n[${section}]\n`;
        previous = section;
        // The reader refuses long lines, and goes on after a slash.
        text += `; ${option.help}\n${key} = ${values[option.name].replaceAll("/", "/\n    ")}\n`;
    }
    for (const [option, keys] of Object.entries(design.changes))
        if (roomOfKeys(option)) text += `\n[node.${roomOfKeys(option)}]\nkey = ${keys}\n`;
    for (const unit of unitsIn(design.changes)) {
        text += `\n[unit.${unit}]\n`;
        for (const [key, [usual]] of Object.entries(UNIT_KEYS))
            text += `${key} = ${design.changes[`unit.${unit}.${key}`] ?? usual}\n`;
        text += rowsOf(design.changes, unit).map((row) => `row = ${row}\n`).join("");
    }
    return new File([text], name, { type: "text/plain" });
}

/** "excavator.0.up" is the key "up" of the section "excavator.0". @param {string} name */
export function splitName(name) {
    const dot = name.lastIndexOf(".");
    return [name.slice(0, dot), name.slice(dot + 1)];
}
