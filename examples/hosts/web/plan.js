// Draws a dungeon from above. Lengths are in columns unless they say pixels.
import { CELL, CELL_KINDS, GROUNDS, NONE, VIA } from "./digdun/digdun.js";
import { GATE_COLORS, HEIGHT_COLORS, INK, SYMBOLS, TEAM_COLORS } from "./symbols.js";

/**
 * @import {Dungeon} from "./digdun/digdun.js"
 * @typedef {object} View
 * @property {number} width Pixels.
 * @property {number} height Pixels.
 * @property {number} density Device pixels to a pixel.
 * @property {number} zoom 1 fits the whole dungeon.
 * @property {number} panX Pixels from the middle of the picture to the middle of the dungeon.
 * @property {number} panY
 * @property {number} maxFloor Cells above it are left out.
 */

const MARGIN = 1.5;
/** Pixels to a column below which walls and markers would only be noise. */
const DETAIL = 4;
const SIDES = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/** @param {Dungeon} dungeon @param {View} view */
export function drawPlan(dungeon, view) {
    const plan = new Plan(dungeon, view);
    const detailed = plan.scale >= DETAIL;
    plan.findTopCells();
    if (detailed) plan.drawLandmarks();
    plan.drawFloors();
    if (detailed) plan.drawSides();
    plan.drawRoute();
    if (detailed) plan.drawBarriers();
    if (detailed) plan.drawMarkers();
    plan.drawBadges();
    return {
        picture: plan.pen.canvas.transferToImageBitmap(), legend: plan.legend, detailed, 
        isEmpty: plan.top.every((cell) => cell === NONE),
    };
}

/** @param {number} width @param {number} height */
function newPen(width, height) {
    const canvas = new OffscreenCanvas(Math.max(width, 1), Math.max(height, 1));
    return /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

class Plan {
    /** @type {Set<string>} The symbols that were drawn. */
    legend = new Set();
    /** @type {[number, number][]} Where the badges stand. */
    badges = [];

    /** @param {Dungeon} dungeon @param {View} view */
    constructor(dungeon, view) {
        const { x, z, width, depth } = dungeon.area;
        this.dungeon = dungeon;
        this.maxFloor = view.maxFloor;
        /** Pixels to a column. */
        this.scale = view.zoom * Math.min(Math.max(view.width, 1) / (width + 2 * MARGIN),
            Math.max(view.height, 1) / (depth + 2 * MARGIN), 48);
        this.west = x + width / 2 - (view.width / 2 + view.panX) / this.scale;
        this.north = z + depth / 2 - (view.height / 2 + view.panY) / this.scale;
        this.pen = newPen(view.width * view.density, view.height * view.density);
        this.pen.scale(this.scale * view.density, this.scale * view.density);
        this.pen.translate(-this.west, -this.north);

        // The highest cell in each slot of the picture. A slot is a column, or as many as share
        // a pixel, so what is drawn never outgrows the picture.
        this.span = Math.ceil(1 / this.scale);
        this.across = Math.ceil(view.width / this.scale / this.span) + 1;
        this.down = Math.ceil(view.height / this.scale / this.span) + 1;
        this.top = new Int32Array(this.across * this.down).fill(NONE);
    }

    findTopCells() {
        for (let cell = 0; cell < this.dungeon.stats.cells; cell++) {
            const slot = this.slotOf(cell);
            if (slot === NONE) continue;
            const rival = this.top[slot];
            if (rival === NONE || this.field(cell, CELL.floor) > this.field(rival, CELL.floor))
                this.top[slot] = cell;
        }
    }

    /** @param {number} cell @param {number} field */
    field(cell, field) {
        return this.dungeon.cells[cell * CELL.size + field];
    }

    /** @param {number} cell @returns {[number, number]} */
    middle(cell) {
        return [this.field(cell, CELL.x) + 0.5, this.field(cell, CELL.z) + 0.5];
    }

    /** NONE for a cell outside the picture or above the cut. @param {number} cell */
    slotOf(cell) {
        const i = Math.floor((this.field(cell, CELL.x) - Math.floor(this.west)) / this.span);
        const j = Math.floor((this.field(cell, CELL.z) - Math.floor(this.north)) / this.span);
        const inside = i >= 0 && i < this.across && j >= 0 && j < this.down;
        return inside && this.field(cell, CELL.floor) <= this.maxFloor ? j * this.across + i : NONE;
    }

    /** Whether no other cell lies over it. @param {number} cell */
    isOnTop(cell) {
        return this.span > 1 || this.top[this.slotOf(cell)] === cell;
    }

    drawLandmarks() {
        for (const { kind, anchor, area, rows } of this.dungeon.landmarks) {
            if (this.slotOf(anchor) === NONE) continue;
            this.legend.add(kind);
            this.pen.beginPath();
            rows.forEach((row, j) => {
                for (let i = 0; i < area.width; i++)
                    if (row >> i & 1) this.pen.rect(area.x + i, area.z + j, 1, 1);
            });
            this.pen.fillStyle = SYMBOLS[kind].color;
            this.pen.fill();
        }
    }

    drawFloors() {
        const { lowestFloor, highestFloor, regions } = this.dungeon;
        const special = new Set(regions.filter((r) => r.special).map((r) => r.room));
        const image = new ImageData(this.across, this.down);
        this.top.forEach((cell, slot) => {
            if (cell === NONE) return;
            const floor = special.has(this.field(cell, CELL.room))
                ? "special" : CELL_KINDS[this.field(cell, CELL.kind)];
            const ground = GROUNDS[this.field(cell, CELL.ground)];
            const kind = ground === "dry" ? floor : ground;
            const height = highestFloor === lowestFloor
                ? 0.5 : (this.field(cell, CELL.floor) - lowestFloor) / (highestFloor - lowestFloor);
            this.legend.add(kind);
            image.data.set([...floorColor(kind, height), 255], slot * 4);
        });
        const slots = newPen(this.across, this.down);
        slots.putImageData(image, 0, 0);
        this.pen.imageSmoothingEnabled = false;
        this.pen.drawImage(slots.canvas, Math.floor(this.west), Math.floor(this.north),
            this.across * this.span, this.down * this.span);
    }

    /** Walls, and on the lower cell of each rise, its slope or lift. */
    drawSides() {
        const walls = new Path2D();
        /** @type {Parameters<Plan["stamp"]>[]} */
        const rises = [];
        for (const cell of this.top.filter((cell) => cell !== NONE)) {
            const [x, z] = this.middle(cell);
            SIDES.forEach(([dx, dz], side) => {
                const via = this.field(cell, CELL.via + side);
                const other = this.field(cell, CELL.links + side);
                if (other === NONE) {
                    walls.moveTo(x + (dx - dz) / 2, z + (dz - dx) / 2);
                    walls.lineTo(x + (dx + dz) / 2, z + (dz + dx) / 2);
                } else if (this.field(other, CELL.floor) > this.field(cell, CELL.floor)) {
                    if (via >= VIA.ladder) rises.push(["lift", cell, [x + dx / 3, z + dz / 3]]);
                    else rises.push(["uphill", cell, [x, z], { turns: side }]);
                }
            });
        }
        Object.assign(this.pen, { strokeStyle: INK, lineWidth: 0.11, lineCap: "square" });
        this.pen.stroke(walls);
        for (const rise of rises) this.stamp(...rise);
    }

    /** Faint where it runs under other floors. */
    drawRoute() {
        const [over, under] = [new Path2D(), new Path2D()];
        this.dungeon.route.forEach((cell, index, route) => {
            if (index === 0 || this.slotOf(cell) === NONE) return;
            this.legend.add("route");
            const path = this.isOnTop(cell) ? over : under;
            path.moveTo(...this.middle(route[index - 1]));
            path.lineTo(...this.middle(cell));
        });
        this.pen.lineWidth = Math.max(0.16, 1.5 / this.scale);
        this.pen.lineCap = "round";
        this.pen.strokeStyle = `${SYMBOLS.route.color}40`;
        this.pen.stroke(under);
        this.pen.strokeStyle = SYMBOLS.route.color;
        this.pen.stroke(over);
    }

    drawBarriers() {
        for (const { from, side, kind } of this.dungeon.barriers) {
            if (!this.isOnTop(from)) continue;
            const [[x, z], [dx, dz]] = [this.middle(from), SIDES[side]];
            const name = kind === "door" ? "shut_door" : kind;
            this.stamp(name, from, [x + dx / 2, z + dz / 2], { turns: side });
        }
    }

    drawMarkers() {
        for (const { kind, cell, x, z, tag } of this.dungeon.markers) {
            if (this.isOnTop(cell))
                this.stamp(kind, cell, [x, z], { label: kind === "custom" ? tag.slice(0, 1) : "" });
        }
    }

    /** Gates, keys, starts and goals stay legible at any scale, and show through floors above. */
    drawBadges() {
        const { starts, goals, gates } = this.dungeon;
        for (const [name, ends] of Object.entries({ start: starts, goal: goals })) {
            const label = name[0].toUpperCase();
            for (const { cell, team } of ends) this.badge(name, cell, this.middle(cell), TEAM_COLORS[team], label);
        }
        for (const { from, to, key, kind } of gates) {
            // Gates that share a key have its number. A shortcut has none.
            const first = gates.findIndex((other) => other.kind === "key" && other.key === key);
            const [color, label] = kind === "key" ? [GATE_COLORS[first % GATE_COLORS.length], `${first + 1}`] : [SYMBOLS.shortcut.color, ""];
            const [[x0, z0], [x1, z1]] = [this.middle(from), this.middle(to)];
            this.badge(kind === "key" ? "gate" : "shortcut", from, [(x0 + x1) / 2, (z0 + z1) / 2], color, label);
            if (kind === "key" && gates[first].from === from && gates[first].to === to)
                this.badge("key", key, this.middle(key), color, label);
        }
    }

    /**
     * Where another stands already, it moves out along a spiral, on a pin.
     * @param {string} name @param {number} cell @param {[number, number]} foot @param {string} color @param {string} label
     */
    badge(name, cell, foot, color, label) {
        if (this.slotOf(cell) === NONE) return;
        const size = Math.max(1.1, 15 / this.scale);
        let place = foot;
        for (let tried = 1; this.badges.some(([x, z]) => Math.hypot(x - place[0], z - place[1]) < 1.5 * size); tried++) {
            const distance = 0.4 * size * Math.sqrt(tried);
            place = [foot[0] + distance * Math.sin(2.4 * tried), foot[1] - distance * Math.cos(2.4 * tried)];
        }
        this.badges.push(place);
        // From beyond the edge of the badge that it may have begun under.
        Object.assign(this.pen, { strokeStyle: INK, lineWidth: 0.12 * size });
        this.pen.stroke(new Path2D(`M${foot.map((at, axis) => at + 0.4 * (place[axis] - at))}L${place}`));
        this.stamp(name, cell, place, { size, color, label });
    }

    /**
     * @param {string} name @param {number} cell @param {[number, number]} place
     * @param {{size?: number, turns?: number, color?: string, label?: string}} look
     */
    stamp(name, cell, place, { size = 1, turns = 0, color = SYMBOLS[name].color, label } = {}) {
        if (this.slotOf(cell) === NONE) return;
        this.legend.add(name);
        const { pen } = this;
        const path = new Path2D(SYMBOLS[name].path);
        pen.save();
        pen.globalAlpha = this.isOnTop(cell) ? 1 : 0.6;
        pen.translate(...place);
        pen.scale(size / 10, size / 10);
        pen.rotate(turns * Math.PI / 2);
        Object.assign(pen, { fillStyle: color, strokeStyle: SYMBOLS[name].edge ?? "#fff" });
        Object.assign(pen, { lineWidth: 0.7, lineJoin: "round" });
        pen.fill(path);
        pen.stroke(path);
        if (label) {
            pen.fillStyle = "#fff";
            pen.font = "bold 7px sans-serif";
            pen.textAlign = "center";
            pen.fillText(label, 0, 2.7);
        }
        pen.restore();
    }
}

/** @param {string} kind @param {number} height From 0 to 1. */
function floorColor(kind, height) {
    if (kind !== "corridor" && kind !== "room")
        return [1, 3, 5].map((at) => parseInt(SYMBOLS[kind].color.slice(at, at + 2), 16));
    const position = height * (HEIGHT_COLORS.length - 1);
    const below = HEIGHT_COLORS[Math.floor(position)];
    const above = HEIGHT_COLORS[Math.ceil(position)];
    const color = below.map((part, i) => part + (above[i] - part) * (position % 1));
    return kind === "room" ? color.map((part) => (part + 255) / 2) : color;
}
