// Drawn rooms. A design holds each as changes named unit.NAME.rows, unit.NAME.role and so on.
import { make, words } from "./dom.js";
import { makeEditor } from "./editor.js";

/** @import {Change, State} from "./controls.js" */

/** The choices for each key; the first is what a new room has. */
export const UNIT_KEYS = {
    group: ["room", "passage"], role: ["none", "start", "goal", "hub", "side"], min_uses: ["0", "1", "2", "3"],
    max_uses: ["0", "1", "2", "3"], mend: ["off", "on"],
};
const LABELS = { min_uses: "at least", max_uses: "at most (0 is any)" };
/** Stands for a drawing that has been cleared, since a change with no text is no change. */
const EMPTY = "_";
const NEW_ROOM = "###+###\n#.....#\n#.~~~.#\n#.....#\n###+###";

/** The unit that a change belongs to, if any. @param {string} name */
export const unitOf = (name) => name.match(new RegExp(`^unit\\.([^.]+)\\.(rows|${Object.keys(UNIT_KEYS).join("|")})$`))?.[1];

/** @param {Record<string, string>} changes */
export const unitsIn = (changes) => [...new Set(Object.keys(changes).flatMap((name) => unitOf(name) ?? []))];

/** @param {string} unit @param {Change} change */
function makeUnit(unit, change) {
    const id = `unit.${unit}`;
    const editor = makeEditor({ id, rows: 6, ariaLabel: `Drawing of ${unit}` }, (text) => change({ [`${id}.rows`]: text || EMPTY }));
    const lists = Object.entries(UNIT_KEYS).map(([key, choices]) => {
        const list = make("select", { id: `${id}.${key}` }, ...choices.map((choice) => new Option(choice)));
        list.onchange = () => change({ [list.id]: list.selectedIndex > 0 ? list.value : undefined });
        return { list, label: make("label", {}, /** @type {Record<string, string>} */ (LABELS)[key] ?? words(key), list) };
    });
    const remove = make("button", { ariaLabel: `Remove ${unit}` }, "Remove");
    const note = make("p", { className: "note" });
    const element = make("div", { className: "option unit" }, make("b", {}, unit), remove, editor.element,
        make("span", { className: "set" }, ...lists.map(({ label }) => label)), note);
    let shown = "";

    /** @param {State} state */
    function update({ changes, errors }) {
        const error = [...errors].find(([subject]) => subject === id || subject.startsWith(`${id}.`))?.[1] ?? "";
        if (shown !== changes[`${id}.rows`]) editor.show(changes[`${id}.rows`] === EMPTY ? "" : changes[`${id}.rows`] ?? "");
        shown = changes[`${id}.rows`];
        editor.mark(error);
        for (const { list } of lists) list.value = changes[list.id] ?? list.options[0].value;
        remove.onclick = () => change(Object.fromEntries(Object.keys(changes)
            .filter((name) => unitOf(name) === unit || (name === "rooms.drawn_percent" && unitsIn(changes).length === 1))
            .map((name) => [name, undefined])));
        note.textContent = error;
        element.classList.toggle("wrong", Boolean(error));
        if (error) element.closest("details")?.toggleAttribute("open", true);
    }
    return { element, update };
}

/** @param {Change} change */
export function makeUnits(change) {
    /** @type {Map<string, ReturnType<typeof makeUnit>>} */
    const editors = new Map();
    const name = make("input", { id: "unit-name", placeholder: "name, such as shop", ariaLabel: "Name of a new drawn room" });
    const add = make("button", {}, "Add room");
    const adder = make("div", { className: "option" }, name, add, make("p", { className: "help" },
        "# wall, . floor, 1 to 9 higher, + door, s secret, ~ water, d deep, l lava, = bridge, A to Z marker, _ outside"));
    const element = make("details", {}, make("summary", {}, "drawn rooms"), adder);

    /** @param {State} state */
    function update(state) {
        const units = unitsIn(state.changes);
        add.onclick = () => {
            const unit = name.value.trim().replaceAll(".", "_") || `room${units.length + 1}`;
            if (units.includes(unit)) return editors.get(unit)?.element.querySelector("textarea")?.focus();
            name.value = "";
            // Dug dungeons take no drawn rooms until they are asked to.
            const asks = ["excavator", "chambers", "graph"].includes(state.values["dungeon.method"]) && state.values["rooms.drawn_percent"] === "0";
            change({ [`unit.${unit}.rows`]: NEW_ROOM, [`unit.${unit}.min_uses`]: "1", ...asks && { "rooms.drawn_percent": "1" } });
        };
        for (const [unit, editor] of editors) {
            if (!units.includes(unit) && editors.delete(unit)) editor.element.remove();
        }
        for (const unit of units) {
            const editor = editors.get(unit) ?? makeUnit(unit, change);
            if (!editors.has(unit)) adder.before(editor.element);
            editors.set(unit, editor);
            editor.update(state);
        }
    }
    return { element, update };
}
