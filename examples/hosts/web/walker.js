// Someone who walks a model by the library's own movement. Doors open when walked into, and gates are open.
import { ALL_GATES, NONE } from "./digdun/digdun.js";

/**
 * @import {Generator} from "./digdun/digdun.js"
 * @import {Model} from "./model.js"
 */

export class Walker {
    /** Radians, anticlockwise from north, and upwards. */
    heading;
    pitch = 0;
    #level;
    #navigator;
    #model;

    /** @param {Generator} generator @param {Model} model */
    constructor(generator, model) {
        this.#model = model;
        this.#level = generator.open(model);
        this.#navigator = this.#level.navigator();
        this.heading = -model.facing * Math.PI / 2;
        this.body = this.#navigator.move({ position: model.start, radius: model.cellSize / 10 }, 0, 0, ALL_GATES);
    }

    get eye() {
        const [x, y, z] = this.body.position;
        return [x, y + 0.55 * this.#model.passageHeight, z];
    }

    /** In columns. @param {number} forward @param {number} right @returns {number} The barrier that opened, or NONE. */
    walk(forward, right) {
        const [sin, cos] = [Math.sin(this.heading), Math.cos(this.heading)].map((part) => part * this.#model.cellSize);
        this.body = this.#navigator.move(this.body, right * cos - forward * sin, -right * sin - forward * cos, ALL_GATES);
        const { lift, barrier } = this.body;
        if (lift !== NONE) this.body = this.#navigator.takeLift(this.body, lift, ALL_GATES);
        // A one-way barrier has no leaf, and stays as it is.
        if (!this.#model.leaves.some((leaf) => leaf.barrier === barrier && leaf.indices.length > 0)) return NONE;
        this.#navigator.openBarrier(barrier);
        return barrier;
    }

    free() {
        this.#navigator.free();
        this.#level.free();
    }
}
