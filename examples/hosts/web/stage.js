// Which view is on show, and the buttons that serve them all.
import { find } from "./dom.js";
import { showPlan, showWhole, watchView, zoomPlan } from "./viewport.js";

/**
 * @import {Design} from "./design.js"
 * @import {Generator} from "./digdun/digdun.js"
 * @import {Solid} from "./solid.js"
 * @import {Plan} from "./worker.js"
 */

/** @type {Record<string, string>} */
const HINTS = { plan: "", orbit: "", walk: "W A S D or the arrows walk, and dragging looks round. Gates are open." };
const hint = find("p", "hint");
const canvas = find("canvas", "solid");
let view = "plan";
/** @type {Solid | undefined} three.js is loaded only when it is wanted. */
let solid;
/** @type {{design: Design, isWhole: boolean} | undefined} What that shows. */
let modelled;

/** @param {Design} design */
export const wantsModel = (design) => view !== "plan" && modelled?.design !== design;

function showHint(isPlanEmpty = false) {
    hint.textContent = view === "plan" ? isPlanEmpty ? "Nothing is in sight here. Press Fit." : ""
        : `${HINTS[view]} ${modelled?.isWhole === false ? "Only the part near the start is shown." : ""}`.trim();
}

/** @param {Design} design @param {Plan} plan */
export function showOnStage(design, plan) {
    showPlan(plan);
    if (plan.model) {
        solid?.show(plan.model, modelled?.design.seed === design.seed && modelled.design.preset === design.preset);
        modelled = { design, isWhole: plan.model.isWhole };
    }
    showHint(plan.isEmpty);
}

/** @param {Generator} generator @param {() => void} redraw */
export function watchStage(generator, redraw) {
    /** @param {string} name */
    async function choose(name) {
        try {
            const { Solid } = name === "plan" ? { Solid: undefined } : await import("./solid.js");
            solid ??= Solid && new Solid(canvas, generator);
        } catch (error) {
            hint.textContent = `The 3D view needs WebGL 2. ${error}`;
            return;
        }
        view = name;
        for (const other of Object.keys(HINTS)) find("button", `view-${other}`).ariaPressed = `${other === name}`;
        canvas.hidden = name === "plan";
        // The plan keeps its size, so that its legend stays whole.
        find("canvas", "plan").style.visibility = canvas.hidden ? "" : "hidden";
        for (const id of ["zoom-in", "zoom-out", "fit"]) find("button", id).hidden = name === "walk";
        solid?.look(name === "walk");
        if (name === "walk") canvas.focus({ preventScroll: true });
        showHint();
        redraw();
    }
    for (const name of Object.keys(HINTS)) find("button", `view-${name}`).onclick = () => choose(name);
    for (const [id, factor] of Object.entries({ "zoom-in": 2, "zoom-out": 1 / 2, fit: 0 })) {
        find("button", id).onclick = () => {
            if (view !== "plan") return factor ? solid?.zoom(factor) : solid?.look(false);
            if (factor) zoomPlan(factor);
            else showWhole();
            redraw();
        };
    }
    watchView(redraw);
}
