// The plan on the page: zooming, panning, the cut, the legend and the stats.
import { find, make, words } from "./dom.js";
import { HEIGHT_COLORS, SYMBOLS } from "./symbols.js";

/** @import {Plan} from "./worker.js" */

const WHOLE = { zoom: 1, panX: 0, panY: 0, maxFloor: Infinity };
const MAX_ZOOM = 100000;
const KEY_PIXELS = 60;
const STATS = ["cells", "rooms", "loops", "dead_ends", "lifts", "slopes", "route_length"];
const canvas = find("canvas", "plan");
const cut = find("input", "cut");
const camera = { ...WHOLE };

/** Returns whether that changed anything. */
export function showWhole() {
    const was = JSON.stringify(camera);
    return JSON.stringify(Object.assign(camera, WHOLE)) !== was;
}

/** @returns {import("./plan.js").View} */
export function currentView() {
    const { clientWidth: width, clientHeight: height } = canvas;
    return { ...camera, width, height, density: devicePixelRatio };
}

/** @param {number} factor @param {number} x The pixel that stays put, from the middle. */
export function zoomPlan(factor, x = 0, y = 0) {
    factor = Math.min(Math.max(factor, 1 / camera.zoom), MAX_ZOOM / camera.zoom);
    camera.zoom *= factor;
    camera.panX = x + (camera.panX - x) * factor;
    camera.panY = y + (camera.panY - y) * factor;
}

/** @param {MouseEvent} event @returns {[number, number]} */
function fromMiddle({ clientX, clientY }) {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return [clientX - x - width / 2, clientY - y - height / 2];
}

/** One finger drags, and two also pinch. @param {() => void} redraw */
function watchPointers(redraw) {
    /** @type {Map<number, [number, number]>} */
    const fingers = new Map();
    canvas.onpointerdown = (event) => {
        fingers.set(event.pointerId, fromMiddle(event));
        if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => fingers.delete(event.pointerId);
    canvas.onpointermove = (event) => {
        const [was, now] = [fingers.get(event.pointerId), fromMiddle(event)];
        if (!was) return;
        const other = [...fingers.values()].find((finger) => finger !== was);
        /** @param {number[]} point */
        const span = ([x, y]) => other ? Math.max(Math.hypot(x - other[0], y - other[1]), 1) : 1;
        fingers.set(event.pointerId, now);
        camera.panX += (now[0] - was[0]) / fingers.size;
        camera.panY += (now[1] - was[1]) / fingers.size;
        if (other) zoomPlan(span(now) / span(was), (now[0] + other[0]) / 2, (now[1] + other[1]) / 2);
        redraw();
    };
}

/** @param {() => void} redraw Called whenever the view changes. */
export function watchView(redraw) {
    watchPointers(redraw);
    canvas.onwheel = (event) => {
        event.preventDefault();
        // A touchpad's pinch comes as a wheel with Ctrl, in small steps.
        zoomPlan(2 ** (-event.deltaY / (event.ctrlKey ? 80 : 300)), ...fromMiddle(event));
        redraw();
    };
    canvas.onkeydown = (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || !/^(Arrow.*|[-+=])$/.test(event.key)) return;
        event.preventDefault();
        /** @param {string} more @param {string} less */
        const lean = (more, less) => Number(event.key === more) - Number(event.key === less);
        camera.panX += KEY_PIXELS * lean("ArrowLeft", "ArrowRight");
        camera.panY += KEY_PIXELS * lean("ArrowUp", "ArrowDown");
        zoomPlan(1.5 ** (lean("+", "-") || lean("=", "-")));
        redraw();
    };
    cut.oninput = () => {
        camera.maxFloor = cut.value === cut.max ? Infinity : cut.valueAsNumber;
        redraw();
    };
    cut.style.background = `linear-gradient(90deg, ${HEIGHT_COLORS.map((rgb) => `rgb(${rgb})`)})`;
    new ResizeObserver(redraw).observe(canvas);
}

/** @param {string} name */
function legendEntry(name) {
    const { path, color, edge = "#fff" } = SYMBOLS[name];
    const icon = make("canvas", { width: 40, height: 40 });
    const pen = /** @type {CanvasRenderingContext2D} */ (icon.getContext("2d"));
    pen.setTransform(2.4, 0, 0, 2.4, 18, 20);
    Object.assign(pen, { fillStyle: color, strokeStyle: edge, lineWidth: 0.7 });
    pen.fill(new Path2D(path));
    pen.stroke(new Path2D(path));
    return make("li", {}, icon, words(name));
}

/** @param {Plan} plan */
export function showPlan({ picture, legend, detailed, stats, hash, lowestFloor, highestFloor }) {
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    picture.close();

    Object.assign(cut, { min: lowestFloor, max: highestFloor });
    cut.valueAsNumber = Math.min(camera.maxFloor, highestFloor);
    find("label", "floors").hidden = lowestFloor === highestFloor || canvas.style.visibility === "hidden";
    find("span", "floors-shown").textContent = `Floors ${lowestFloor} to ${cut.value}`;

    find("ul", "legend").replaceChildren(
        ...Object.keys(SYMBOLS).filter((name) => legend.has(name)).map(legendEntry),
        ...detailed ? [] : [make("li", {}, "Zoom in for walls, lifts, landmarks and markers")]);
    const figures = [
        ...STATS.map((name) => [name, stats[name].toLocaleString("en")]),
        ["size", `${stats.width} × ${stats.depth} × ${stats.height}`],
        ["hash", hash],
    ];
    find("dl", "stats").replaceChildren(...figures.map(([name, figure]) =>
        make("div", {}, make("dt", {}, words(name)), make("dd", { id: name }, figure))));
}
