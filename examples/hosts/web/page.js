// The designer's page: every edit makes a new design, and the worker answers with its plan.
import { makeControls } from "./controls.js";
import {
    apply, defaultDesign, fromFragment, isSeed, toConfig, toFragment, valuesOf,
} from "./design.js";
import { DigdunError, Generator } from "./digdun.js";
import { find, make } from "./dom.js";
import { Planner } from "./planner.js";
import { currentView, showPlan, showWhole, watchView } from "./viewport.js";

/**
 * @import {Design, Problem} from "./design.js"
 * @import {Job, Result} from "./worker.js"
 */

const notice = find("p", "notice");
const seedField = find("input", "seed");
const presetList = find("select", "preset");
const copyButton = find("button", "copy");

const module = await WebAssembly.compileStreaming(fetch(new URL("digdun.wasm", import.meta.url)));
/** Only checks and describes settings; the worker has another, which generates. */
const generator = await Generator.create(module);
const planner = new Planner(receive);
const updateControls = makeControls(find("div", "options"), generator.options(), change);

let design = defaultDesign();
/** @type {Problem[]} Why `design` gives no dungeon. */
let problems = [];
/** @type {{design: Design, hash: string, shortfalls: Map<string, string>} | undefined} */
let shown;
/** @type {{design: Design, hash?: string} | undefined} What the address held when it was opened. */
let opened;
let addressTimer = 0;

/** @param {Partial<Design>} edits */
function edit(edits) {
    design = { ...design, ...edits };
    problems = apply(generator, design);
    if (!edits.changes || "preset" in edits) showWhole();
    notice.textContent = "";
    copyButton.textContent = "Copy link";
    seedField.value = design.seed;
    presetList.value = design.preset;
    refresh();
    redraw();
}

/** @type {import("./controls.js").Change} */
function change(name, value) {
    const base = valuesOf(generator, { ...design, changes: {} })[name] ?? "";
    const changes = { ...design.changes, [name]: value?.trim() ?? base };
    if (changes[name] === base) delete changes[name];
    edit({ changes });
}

function redraw() {
    const good = problems.length === 0 ? design : shown?.design;
    if (good) planner.request({ module, design: good, view: currentView() });
}

/** @param {Job} job @param {Result} result */
function receive(job, result) {
    if ("plan" in result) {
        const { hash, tallies } = result.plan;
        showPlan(result.plan);
        if (job.design === shown?.design) return;
        const shortfalls = tallies.filter(({ wanted, made }) => made < wanted);
        shown = { design: job.design, hash, shortfalls: new Map(shortfalls.map((tally) =>
            [tally.option, `Only ${tally.made} of ${tally.wanted} ${tally.name} fit`])) };
        if (job.design === design) keepAddress(hash);
    } else if (job.design === design) {
        problems = [result.problem];
    }
    refresh();
}

/** @param {string} hash Of the current design's dungeon. */
function keepAddress(hash) {
    clearTimeout(addressTimer);
    if (opened?.design !== design) {
        const fragment = toFragment(design, hash);
        // Browsers refuse to change the address as often as a slider moves.
        addressTimer = setTimeout(() => history.replaceState(null, "", fragment), 300);
    } else if (opened.hash !== undefined && opened.hash !== hash) {
        notice.textContent = "This is not the dungeon that was shared: the link was cut short " +
            "or altered, or made with another version.";
    }
}

/** A message that leads to its option. @param {string} className @param {[string, string]} note */
function pointer(className, [name, message]) {
    const onclick = () => {
        const control = document.getElementById(name);
        control?.closest("details")?.toggleAttribute("open", true);
        control?.focus();
        control?.scrollIntoView({ block: "end" });
    };
    return make("button", { className, onclick }, message);
}

function refresh() {
    const errors = new Map(problems.map(({ subject, message }) => [subject, message]));
    const shortfalls = shown?.shortfalls ?? new Map();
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
    copyButton.disabled = find("button", "download").disabled = !current;
    document.body.dataset.state = errors.size > 0 ? "failed" : current ? "ready" : "busy";
}

function openLink() {
    clearTimeout(addressTimer);
    let link, damage = "";
    try {
        link = fromFragment(generator, location.hash);
    } catch (error) {
        if (!(error instanceof DigdunError)) throw error;
        damage = `This link is damaged, so none of it was used. ${error.message}`;
    }
    edit(link?.design ?? {});
    opened = { design, hash: link?.hash };
    notice.textContent = damage;
}

/** Changes stay, unless the new preset has a value of its own for them. @param {string} preset */
function pickPreset(preset) {
    const plain = valuesOf(generator, defaultDesign());
    const values = valuesOf(generator, { ...defaultDesign(), preset });
    const kept = Object.entries(design.changes)
        .filter(([name, value]) => values[name] === plain[name] && value !== plain[name]);
    edit({ preset, changes: Object.fromEntries(kept) });
}

/** @param {bigint} by */
function stepSeed(by) {
    if (isSeed(design.seed)) edit({ seed: `${BigInt.asUintN(64, BigInt(design.seed) + by)}` });
}

async function copyLink() {
    if (!shown) return;
    history.replaceState(null, "", toFragment(shown.design, shown.hash));
    try {
        await navigator.clipboard.writeText(location.href);
        copyButton.textContent = "Copied";
    } catch {
        notice.textContent = "The clipboard is not available. Copy the link from the address bar.";
    }
}

function download() {
    if (!shown) return;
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
copyButton.onclick = copyLink;
onhashchange = openLink;
openLink();
watchView(redraw);
