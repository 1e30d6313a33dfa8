// The designer's page: every edit makes a new design, and the worker answers with its plan.
import { keepAddress } from "./address.js";
import { makeControls } from "./controls.js";
import {
    apply, defaultDesign, fromFragment, isSeed, NO_HASH, toConfig, toFragment, valuesOf,
} from "./design.js";
import { DigdunError, Generator } from "./digdun/digdun.js";
import { find, make } from "./dom.js";
import { Planner } from "./planner.js";
import { showOnStage, wantsModel, watchStage } from "./stage.js";
import { Undo } from "./undo.js";
import { currentView, showWhole } from "./viewport.js";

/**
 * @import {Design, Problem} from "./design.js"
 * @import {Job, Result} from "./worker.js"
 */

/** How long a link waits for its hash. A browser lets a page copy only soon after a click. */
const LINK_PATIENCE_MS = 1500;
const notice = find("p", "notice");
const seedField = find("input", "seed");
const presetList = find("select", "preset");
const copyButton = find("button", "copy");

const module = await WebAssembly.compileStreaming(fetch(new URL("digdun/digdun.wasm", import.meta.url)));
/** Only checks and describes settings; the worker has another, which generates. */
const generator = await Generator.create(module);
const planner = new Planner(receive);
const undo = new Undo();
const updateControls = makeControls(find("div", "options"), generator.options(), change);

let design = defaultDesign();
/** @type {Problem[]} Why `design` gives no dungeon. */
let problems = [];
/** @type {{design: Design, hash: string, shortfalls: Map<string, string>} | undefined} */
let shown;
/** @type {{design: Design, hash?: string} | undefined} What the address held when it was opened. */
let opened;
/** @type {(() => void)[]} Called once the design has given a dungeon or failed. */
const awaiting = [];

/** @param {Design} next */
function adopt(next) {
    if (next.seed !== design.seed || next.preset !== design.preset) showWhole();
    design = next;
    problems = apply(generator, design);
    notice.textContent = "";
    copyButton.textContent = "Copy link";
    seedField.value = design.seed;
    presetList.value = design.preset;
    if (opened?.design !== design) keepAddress(currentFragment());
    refresh();
    redraw();
}

/** @param {Partial<Design>} edits @param {string} subject As for Undo. */
function edit(edits, subject = "") {
    const next = { ...design, ...edits };
    if (JSON.stringify(next) === JSON.stringify(design)) return;
    undo.record(design, subject);
    adopt(next);
}

/** @param {boolean} backwards */
function step(backwards) {
    const next = undo.step(design, backwards);
    if (next) adopt({ ...next });
}

/** @type {import("./controls.js").Change} */
function change(values) {
    const base = valuesOf(generator, { ...design, changes: {} });
    const changes = { ...design.changes };
    for (const [name, value] of Object.entries(values)) {
        if (value === undefined || value.trim() === (base[name] ?? "")) delete changes[name];
        else changes[name] = value.trim();
    }
    edit({ changes }, Object.values(values).includes(undefined) ? "" : Object.keys(values).join());
}

function redraw() {
    const good = problems.length === 0 ? design : shown?.design;
    if (good) planner.request({ module, design: good, view: currentView(), wantsModel: wantsModel(good) });
}

/** @param {Job} job @param {Result} result */
function receive(job, result) {
    if ("plan" in result) {
        const { hash, tallies, isEmpty } = result.plan;
        // The zoom or the cut that suited the last dungeon may miss this one.
        if (isEmpty && job.design !== shown?.design && showWhole()) return redraw();
        showOnStage(job.design, result.plan);
        if (job.design === shown?.design) return;
        const shortfalls = tallies.filter(({ wanted, made }) => made < wanted);
        shown = { design: job.design, hash, shortfalls: new Map(shortfalls.map((tally) =>
            [tally.option, `Only ${tally.made} of ${tally.wanted} ${tally.name} fit`])) };
        if (job.design === design) noteHash(hash);
    } else if (job.design === design) {
        problems = [result.problem];
    }
    refresh();
}

/** @param {string} hash Of the current design's dungeon. */
function noteHash(hash) {
    if (opened?.design !== design) {
        keepAddress(toFragment(design, hash));
    } else if (opened.hash !== undefined && opened.hash !== hash) {
        notice.textContent = "This is not the dungeon that was shared: the link was cut short " +
            "or altered, or made with another version.";
    }
}

/** A message that leads to its option. @param {string} className @param {[string, string]} note */
function pointer(className, [name, message]) {
    /** @param {Event} event */
    const follow = (event) => {
        event.preventDefault();
        const control = document.getElementById(name);
        control?.closest("details")?.toggleAttribute("open", true);
        control?.focus();
        control?.scrollIntoView({ block: "end" });
    };
    // On the press too: that commits what was being typed, which replaces this button.
    return make("button", { className, onclick: follow, onmousedown: follow }, message);
}

function refresh() {
    const errors = new Map(problems.map(({ subject, message }) => [subject, message]));
    apply(generator, design);
    const unused = generator.warnings();
    const shortfalls = new Map([...unused.map(({ subject, message }) => /** @type {const} */ ([subject, message])), ...shown?.shortfalls ?? []]);
    const { changes } = design;
    updateControls({
        values: valuesOf(generator, design), base: valuesOf(generator, { ...design, changes: {} }),
        changes, errors, shortfalls,
    });
    find("p", "seed-note").textContent = errors.get("seed") ?? "";
    find("p", "preset-help").textContent = presetList.selectedOptions[0].title;
    find("div", "errors").replaceChildren(...[...errors].map((note) => pointer("error", note)));
    find("div", "shortfalls").replaceChildren(
        ...[...shortfalls].map((note) => pointer("short", note)));

    const count = Object.keys(changes).length;
    Object.assign(find("button", "reset"), {
        hidden: count === 0, textContent: `Reset ${count} ${count === 1 ? "change" : "changes"}`,
    });
    const current = shown?.design === design;
    // Not truly disabled, or the click that commits a typed value would be lost.
    find("button", "download").ariaDisabled = `${errors.size > 0}`;
    find("button", "undo").ariaDisabled = `${undo.past.length === 0}`;
    find("button", "redo").ariaDisabled = `${undo.future.length === 0}`;
    document.body.dataset.state = errors.size > 0 ? "failed" : current ? "ready" : "busy";
    if (errors.size > 0 || current) for (const resolve of awaiting.splice(0)) resolve();
}

/** @returns {Promise<void>} */
const settled = () => new Promise((resolve) => {
    if (document.body.dataset.state === "busy") awaiting.push(resolve);
    else resolve();
});

function openLink() {
    keepAddress("");
    let link, damage = "";
    try {
        link = fromFragment(generator, location.hash);
    } catch (error) {
        if (!(error instanceof DigdunError)) throw error;
        damage = `This link is damaged, so none of it was used. ${error.message}`;
    }
    if (opened && link) undo.record(design, "");
    opened = { design: link?.design ?? { ...design }, hash: link?.hash };
    adopt(opened.design);
    notice.textContent = damage;
}

/** Changes stay, but for the method and those that the preset has a value for. @param {string} preset */
function pickPreset(preset) {
    const plain = valuesOf(generator, defaultDesign());
    const values = valuesOf(generator, { ...defaultDesign(), preset });
    const replaced = Object.keys(design.changes).filter((name) => name === "dungeon.method" || values[name] !== plain[name]);
    const kept = Object.entries(design.changes).filter(([name, value]) => !replaced.includes(name) && value !== plain[name]);
    edit({ preset, changes: Object.fromEntries(kept) });
    if (replaced.length > 0) notice.textContent = `The preset has replaced your ${replaced.join(", ")}. Undo brings that back.`;
}

/** @param {bigint} by */
function stepSeed(by) {
    if (isSeed(design.seed)) edit({ seed: `${BigInt.asUintN(64, BigInt(design.seed) + by)}` });
}

function currentFragment() {
    return toFragment(design, shown?.design === design ? shown.hash : NO_HASH);
}

async function copyLink() {
    await Promise.race([settled(), new Promise((resolve) => setTimeout(resolve, LINK_PATIENCE_MS))]);
    const fragment = currentFragment();
    keepAddress(fragment);
    try {
        await navigator.clipboard.writeText(new URL(fragment, location.href).href);
        copyButton.textContent = "Copied";
    } catch {
        notice.textContent = "The clipboard is not available. Copy the link from the address bar.";
    }
}

async function download() {
    await settled();
    if (shown?.design !== design) return;
    const file = toConfig(generator, shown.design, shown.hash);
    const href = URL.createObjectURL(file);
    make("a", { href, download: file.name }).click();
    URL.revokeObjectURL(href);
}

for (const { name, help } of generator.presets())
    presetList.append(make("option", { title: help }, name));
presetList.onchange = () => pickPreset(presetList.value);
seedField.onchange = () => edit({ seed: seedField.value.trim() });
find("button", "previous").onclick = () => stepSeed(-1n);
find("button", "next").onclick = () => stepSeed(1n);
find("button", "random").onclick = () => edit({ seed: `${Math.floor(Math.random() * 1e9)}` });
find("button", "reset").onclick = () => edit({ changes: {} });
find("button", "download").onclick = download;
find("button", "undo").onclick = () => step(true);
find("button", "redo").onclick = () => step(false);
// Until a text is committed it keeps the browser's own undo.
let isTyping = false;
oninput = ({ target }) => isTyping = target instanceof Element && target.matches("textarea, input:not([type])");
onchange = () => isTyping = false;
addEventListener("focusout", () => isTyping = false);
onkeydown = (event) => {
    if (isTyping || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
    event.preventDefault();
    step(event.key.toLowerCase() === "z" && !event.shiftKey);
};
copyButton.onclick = copyLink;
onhashchange = openLink;
openLink();
watchStage(generator, redraw);
