// The page's side of the worker: one job runs, and of those that wait only the newest is kept.

/** @import {Job, Result} from "./worker.js" */

const PATIENCE_MS = 500;

export class Planner {
    /** @type {Worker | undefined} */
    #worker;
    /** @type {Job | undefined} */
    #running;
    /** @type {Job | undefined} */
    #waiting;
    #timer = 0;
    #report;

    /** @param {(job: Job, result: Result) => void} report */
    constructor(report) {
        this.#report = report;
    }

    /** @param {Job} job */
    request(job) {
        this.#waiting = job;
        if (!this.#running) {
            this.#next();
        } else if (job.design !== this.#running.design) {
            // A worker hears no message while it generates, so only ending it cancels a long job.
            this.#timer ||= window.setTimeout(() => this.#restart(), PATIENCE_MS);
        }
    }

    #restart() {
        this.#worker?.terminate();
        this.#worker = undefined;
        this.#next();
    }

    #next() {
        clearTimeout(this.#timer);
        this.#timer = 0;
        const job = this.#running = this.#waiting;
        this.#waiting = undefined;
        if (!job) return;
        this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        this.#worker.onmessage = ({ data }) => {
            this.#next();
            this.#report(job, data);
        };
        this.#worker.onerror = () => {
            this.#restart();
            const message = "The page's worker could not run; reload the page.";
            this.#report(job, { problem: { subject: "", message } });
        };
        this.#worker.postMessage(job);
    }
}
