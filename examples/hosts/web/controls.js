// A control for each option in the library's table.
import { splitName } from "./design.js";
import { make, words } from "./dom.js";
import { makeEditor } from "./editor.js";
import { makeKeyLists } from "./keys.js";
import { makeUnits } from "./units.js";

/**
 * @import {Option} from "./digdun/digdun.js"
 * @typedef {(values: Record<string, string | undefined>) => void} Change No value resets an option.
 * @typedef {object} State
 * @property {Record<string, string>} values What the library holds.
 * @property {Record<string, string>} base The same before any change.
 * @property {Record<string, string>} changes What was typed.
 * @property {Map<string, string>} errors By option.
 * @property {Map<string, string>} shortfalls By option.
 */

const METHOD = "dungeon.method";
const OPEN_AT_FIRST = ["dig", "rooms", "maze", "prefab", "regions", "chambers", "graph"];

/** @param {Option} option @param {State["values"]} values */
function matters({ name, methods }, values) {
    const excavator = name.match(/^excavator\.(\d)/);
    if (excavator && Number(excavator[1]) >= Number(values["dig.excavators"])) return false;
    return methods.includes(values[METHOD]);
}

/**
 * Where a slider stops: at every value of a narrow range, and at ever rounder ones of a wide one.
 * @param {Option} option
 */
function stopsOf({ minimum, maximum, step }) {
    const stops = [];
    for (let value = minimum; value < maximum; value += step) {
        stops.push(value);
        if (maximum - minimum > 100 && value >= 30) {
            const digits = String(value);
            step = 10 ** (digits.length - 2) * (digits[0] < "3" ? 1 : 5);
        }
    }
    return [...stops, maximum];
}

/** A box to tick for each keyword. @param {Option} option @param {Change} change */
function makeSet({ name, keywords }, change) {
    const boxes = keywords.map((value) => make("input", { type: "checkbox", value }));
    const group = make("span", { id: name, className: "set", role: "group", ariaLabel: name },
        ...boxes.map((box) => make("label", {}, box, words(box.value))));
    group.onchange = () =>
        change({ [name]: boxes.filter((box) => box.checked).map((box) => box.value).join(", ") });
    return {
        inputs: [group],
        show(/** @type {string} */ text) {
            for (const box of boxes) box.checked = text.split(/[\s,]+/).includes(box.value);
        },
    };
}

/**
 * @param {Option} option @param {Change} change
 * @returns {{inputs: HTMLElement[], show: (value: string) => void, mark?: (error: string) => void}}
 */
function makeInputs(option, change) {
    const id = option.name;
    if (option.type === "switch") {
        const box = make("input", { id, type: "checkbox", role: "switch" });
        box.onchange = () => change({ [id]: box.checked ? "on" : "off" });
        return { inputs: [box], show: (value) => box.checked = value === "on" };
    }
    if (option.type === "set") return makeSet(option, change);
    if (option.type === "keyword") {
        // The method drawn needs a map, which the page cannot open.
        const keywords = option.keywords.filter((k) => option.name !== "dungeon.method" || k !== "drawn");
        const list = make("select", { id }, ...keywords.map((k) => new Option(words(k), k)));
        list.onchange = () => change({ [id]: list.value });
        return { inputs: [list], show: (value) => list.value = value };
    }
    if (option.type === "text") {
        const placeholder = "entry - hall [iron] boss - exit\nhall + crypt";
        const { element, show, mark } = makeEditor({ id, rows: 6, placeholder }, (text) => change({ [id]: text || "none" }));
        return { inputs: [element], show: (text) => show(text === "none" ? "" : text), mark };
    }
    const field = make("input", { id, className: option.type, spellcheck: false });
    field.onchange = () => change({ [id]: field.value });
    if (option.type === "rectangles" || option.type === "column")
        return { inputs: [field], show: (text) => field.value = text };

    const stops = stopsOf(option);
    const slider = make("input", { type: "range", max: `${stops.length - 1}`, ariaLabel: id });
    slider.oninput = () => change({ [id]: `${stops[slider.valueAsNumber]}` });
    field.title = `${option.minimum} to ${option.maximum}`;
    return {
        inputs: [slider, field],
        show(value) {
            field.value = slider.ariaValueText = value;
            const stop = stops.findIndex((stop) => stop >= Number(value));
            if (stop >= 0) slider.valueAsNumber = stop;
        },
    };
}

/** @param {Option} option @param {Change} change */
function makeRow(option, change) {
    const { name, help } = option;
    const { inputs, show, mark } = makeInputs(option, change);
    const label = make("label", { htmlFor: name, title: name }, words(splitName(name)[1]));
    const reset = make("button", { className: "reset", ariaLabel: `Reset ${name}` }, "↺");
    reset.onclick = () => change({ [name]: undefined });
    const note = make("p", { id: `${name}-note`, className: "note" });
    const element = make("div", { className: "option" }, label, ...inputs, reset,
        make("p", { className: "help" }, help), note);
    (element.querySelector("textarea") ?? inputs.at(-1))?.setAttribute("aria-describedby", note.id);
    const keyLists = name === "graph.ways" ? makeKeyLists(change) : undefined;
    if (keyLists) note.before(keyLists.element);
    let shown = "";

    /** @param {State} state */
    function update(state) {
        const { values, base, changes, errors, shortfalls } = state;
        keyLists?.update(state);
        const error = errors.get(name);
        // A plan that arrives must not wipe out what is being typed.
        const value = JSON.stringify([changes[name], values[name]]);
        if (value !== shown) show(changes[name] ?? values[name]);
        shown = value;
        mark?.(error ?? "");
        element.hidden = !error && !matters(option, values);
        element.classList.toggle("changed", name in changes);
        element.classList.toggle("wrong", Boolean(error));
        reset.title = `Back to ${base[name]}`;
        note.textContent = error ?? shortfalls.get(name) ?? "";
        if (error) element.closest("details")?.toggleAttribute("open", true);
    }
    return { element, update };
}

/**
 * Fills the panel, and returns the function that brings it up to date.
 * @param {HTMLElement} panel @param {Option[]} options @param {Change} change
 */
export function makeControls(panel, options, change) {
    /** @type {Map<string, HTMLElement>} */
    const sections = new Map();
    const rows = options.map((option) => {
        const row = makeRow(option, change);
        const [name] = splitName(option.name);
        const section = sections.get(name) ?? make("details",
            { open: OPEN_AT_FIRST.includes(name) }, make("summary", {}, words(name)));
        sections.set(name, section);
        (option.name === METHOD ? panel : section).append(row.element);
        return row;
    });
    const units = makeUnits(change);
    panel.append(...sections.values());
    sections.get("rooms")?.after(units.element);
    return (/** @type {State} */ state) => [...rows, units].forEach((row) => row.update(state));
}
