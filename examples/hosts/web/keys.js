// Where the keys of a graph lie: a list of its rooms for each key. The choices are node.ROOM.key.
import { make } from "./dom.js";

/** @import {Change, State} from "./controls.js" */

/** The room whose keys an option lists, if it does. @param {string} name */
export const roomOfKeys = (name) => name.match(/^node\.([^.]+)\.key$/)?.[1];

/** @param {string} list */
const namesIn = (list) => list.split(",").map((name) => name.trim()).filter(Boolean);

/** @param {Change} change */
export function makeKeyLists(change) {
    const element = make("div", { className: "keys" });
    let shown = "";

    /** @param {State} state */
    function update({ values, changes }) {
        // The library keeps a blank between any two words.
        const words = values["graph.ways"].split(" ");
        const rooms = new Set(words.filter((word) => !/^[-+?>[*/]/.test(word)));
        const held = Object.entries(changes).filter(([name]) => roomOfKeys(name))
            .map(([name, list]) => ({ name, keys: namesIn(list) }));
        const keys = new Set([
            ...words.filter((word) => word[0] === "[").map((word) => word.slice(1, -1)),
            ...held.flatMap((node) => node.keys),
        ]);
        const state = JSON.stringify([words, held]);
        if (state === shown) return;
        shown = state;
        element.replaceChildren(...[...keys].map((key) => {
            const old = held.find((node) => node.keys.includes(key));
            const oldRoom = old && roomOfKeys(old.name);
            const list = make("select", { id: `key-${key}` }, new Option("no room", ""),
                ...[...new Set([...rooms, ...(oldRoom ? [oldRoom] : [])])].map((room) => new Option(room)));
            list.value = oldRoom ?? "";
            list.onchange = () => {
                const name = `node.${list.value}.key`;
                change({
                    ...old && { [old.name]: old.keys.filter((other) => other !== key).join(", ") },
                    ...list.value && { [name]: [...namesIn(changes[name] ?? ""), key].join(", ") },
                });
            };
            return make("label", {}, `key ${key} lies in`, list);
        }));
    }
    return { element, update };
}
