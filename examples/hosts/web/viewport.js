// The plan on the page: zooming, panning, the cut, the legend and the stats.
import { find, make, words } from "./dom.js";
import { HEIGHT_COLORS, SYMBOLS } from "./symbols.js";

/** @import {Plan} from "./worker.js" */

const WHOLE = { zoom: 1, panX: 0, panY: 0, maxFloor: Infinity };
const MAX_ZOOM = 100000;
const STATS = ["cells", "rooms", "loops", "dead_ends", "lifts", "slopes", "route_length"];
const canvas = find("canvas", "plan");
const cut = find("input", "cut");
const camera = { ...WHOLE };

export function showWhole() {
    Object.assign(camera, WHOLE);
}

/** @returns {import("./plan.js").View} */
export function currentView() {
    const { clientWidth: width, clientHeight: height } = canvas;
    return { ...camera, width, height, density: devicePixelRatio };
}

/** @param {() => void} redraw Called whenever the view changes. */
export function watchView(redraw) {
    /** @param {number} factor @param {number} x The pixel that stays put, from the middle. */
    const zoom = (factor, x = 0, y = 0) => {
        factor = Math.min(Math.max(factor, 1 / camera.zoom), MAX_ZOOM / camera.zoom);
        camera.zoom *= factor;
        camera.panX = x + (camera.panX - x) * factor;
        camera.panY = y + (camera.panY - y) * factor;
        redraw();
    };
    find("button", "zoom-in").onclick = () => zoom(2);
    find("button", "zoom-out").onclick = () => zoom(1 / 2);
    find("button", "fit").onclick = () => {
        showWhole();
        redraw();
    };
    canvas.onwheel = (event) => {
        event.preventDefault();
        zoom(2 ** (-event.deltaY / 300), event.offsetX - canvas.clientWidth / 2,
            event.offsetY - canvas.clientHeight / 2);
    };
    canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
    canvas.onpointermove = (event) => {
        if (!canvas.hasPointerCapture(event.pointerId)) return;
        camera.panX += event.movementX;
        camera.panY += event.movementY;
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
    find("label", "floors").hidden = lowestFloor === highestFloor;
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
