// A text area that marks the place of a mistake within its text.
import { make } from "./dom.js";

const TYPING_PAUSE_MS = 400;
/** The words of a graph's ways, near enough to tell which of several that are alike is meant. */
const WORD = /\[[^\]]*\]?|[-+?<>]+|\/|[^\s\-+?<>[/]+/g;

/**
 * The library names a row and column of a drawing, or a line and word of the ways.
 * @param {string} text @param {string} message @returns {[number, number] | undefined} From and to.
 */
function placeOf(text, message) {
    const [, row, column] = message.match(/row (\d+)(?:, column (\d+))?/) ?? [];
    const [, line, word, quoted] = message.match(/line (\d+), word (\d+): '(.*?)' /) ?? [];
    if (!row && !line) return undefined;
    const lines = text.split("\n");
    // What is typed is trimmed before the library sees it.
    const index = lines.findIndex((other) => other.trim()) + Number(row ?? line) - 1;
    const start = lines.slice(0, index).reduce((sum, other) => sum + other.length + 1, 0);
    const here = lines[index] ?? "";
    if (row) {
        const first = start + here.search(/\S|$/);
        return column ? [first + Number(column) - 1, first + Number(column)] : [first, start + here.length];
    }
    const near = [...here.matchAll(WORD)][Number(word) - 1]?.index ?? here.length;
    const at = here.includes(quoted, near) ? here.indexOf(quoted, near) : here.lastIndexOf(quoted, near);
    return at < 0 ? [start, start + here.length] : [start + at, start + at + quoted.length];
}

/** @param {Partial<HTMLTextAreaElement>} properties @param {(text: string) => void} change */
export function makeEditor(properties, change) {
    const area = make("textarea", { spellcheck: false, wrap: "off", ...properties });
    const behind = make("pre", { ariaHidden: "true" });
    let timer = 0;
    const commit = () => {
        clearTimeout(timer);
        timer = 0;
        change(area.value.trim());
    };
    area.oninput = () => {
        behind.replaceChildren();
        area.rows = Math.max(area.rows, Math.min(area.value.split("\n").length + 1, 24));
        clearTimeout(timer);
        timer = window.setTimeout(commit, TYPING_PAUSE_MS);
    };
    area.onchange = commit;
    area.onscroll = () => behind.style.translate = `${-area.scrollLeft}px ${-area.scrollTop}px`;
    return {
        area,
        element: make("div", { className: "editor" }, behind, area),
        /** Leaves alone the blanks and the caret of what is being typed. @param {string} text */
        show(text) {
            if (area.value.trim() !== text) area.value = text;
        },
        /** @param {string} message Empty if all is well. */
        mark(message) {
            const [from, to] = timer === 0 && placeOf(area.value, message) || [0, 0];
            behind.replaceChildren(...from === to ? [] :
                [area.value.slice(0, from), make("mark", {}, area.value.slice(from, to).replace("\n", "") || " ")]);
        },
    };
}
