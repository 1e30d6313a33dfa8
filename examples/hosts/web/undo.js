// The designs before and after the current one.

/** @import {Design} from "./design.js" */

/** Edits of one thing that follow within this time, as in a drag, are one step. */
const SAME_STEP_MS = 800;

export class Undo {
    /** @type {Design[]} */
    past = [];
    /** @type {Design[]} */
    future = [];
    #last = { subject: "", time: 0 };

    /** @param {Design} before @param {string} subject What is being changed; empty for a step of its own. */
    record(before, subject) {
        const time = performance.now();
        if (!subject || subject !== this.#last.subject || time - this.#last.time > SAME_STEP_MS) this.past.push(before);
        this.#last = { subject, time };
        this.future = [];
    }

    /** @param {Design} current @param {boolean} backwards */
    step(current, backwards) {
        const [from, to] = backwards ? [this.past, this.future] : [this.future, this.past];
        if (from.length > 0) to.push(current);
        this.#last.subject = "";
        return from.pop();
    }
}
