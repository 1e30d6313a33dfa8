// How things look, on the plan and in its legend. The colours are those of the command's pictures.

export const INK = "#2b2733";
export const TEAM_COLORS = ["#d81e3f", "#1650c8", "#0f7d3c", "#b86a00"];
export const GATE_COLORS = ["#1650c8", "#0f7d3c", "#c2188c", "#a85a00", "#00798a", "#5b35b0"];
/** From the lowest floor to the highest, as red, green and blue. */
export const HEIGHT_COLORS = [
    [84, 112, 200], [69, 165, 204], [95, 194, 160], [180, 212, 104], [245, 207, 85], [242, 148, 70],
];

const SQUARE = "M-5-5H5V5H-5Z";
/** @param {number} r */
const disc = (r) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/**
 * SVG paths, with a column ten units wide, in the legend's order.
 * @type {Record<string, {path: string, color: string, edge?: string}>}
 */
export const SYMBOLS = {
    route: { path: "M-6-1H6V1H-6Z", color: TEAM_COLORS[0] },
    start: { path: disc(5.5), color: TEAM_COLORS[0] },
    goal: { path: "M0-7 7 0 0 7-7 0Z", color: TEAM_COLORS[0] },
    gate: { path: "M-5-3h1.5v-1a3.5 3.5 0 0 1 7 0v1H5V5H-5ZM-2-3H2v-1a2 2 0 0 0-4 0Z", color: GATE_COLORS[0] },
    shortcut: { path: "M-5.5-4h11v8h-11ZM-4 2 4-2", color: "#7a2e12" },
    key: { path: "M4.3-1.3H9V3H7V1.3H4.3a4.5 4.5 0 1 1 0-2.6Z", color: GATE_COLORS[0] },
    room: { path: SQUARE, color: "#c4e5c1", edge: INK },
    hub: { path: SQUARE, color: "#d0b2e7", edge: INK },
    door: { path: SQUARE, color: "#b98556", edge: INK },
    special: { path: SQUARE, color: "#e9a6dc", edge: INK },
    hollow: { path: SQUARE, color: "#c3d2ee" },
    chasm: { path: SQUARE, color: "#15122b" },
    water: { path: SQUARE, color: "#7ccbf7" },
    deep: { path: SQUARE, color: "#1747a6" },
    lava: { path: SQUARE, color: "#f0480f" },
    bridge: { path: SQUARE, color: "#d9b077" },
    shut_door: { path: "M-5-1.7H5V1.7H-5Z", color: "#a8571b", edge: INK },
    secret: { path: "M-5-1.4h2.6v2.8H-5ZM-1.3-1.4h2.6v2.8h-2.6ZM2.4-1.4H5v2.8H2.4Z", color: "#b021d6" },
    one_way: { path: "M0-4 4.5 3H-4.5Z", color: "#ffe93d", edge: INK },
    uphill: { path: "M0-2.2 3 .8 2.2 1.6 0-.6-2.2 1.6-3 .8Z", color: "#2b273399", edge: "#0000" },
    lift: { path: "M0-5 4-.7H-4ZM0 5 4 .7H-4Z", color: "#8a4a16" },
    light: { path: disc(1.7), color: "#ffe9a0", edge: "#e07818" },
    pillar: { path: disc(2.6), color: "#9a95a3", edge: INK },
    fountain: { path: disc(3.2), color: "#2e9bea" },
    monster: { path: "M-4-4.5-1.5-2h3L4-4.5V1L0 4.5-4 1Z", color: "#7a1030" },
    item: { path: "M0-3.6 3.6 0 0 3.6-3.6 0Z", color: "#12a150" },
    treasure: { path: "M-4 3V-1l1.5-2h5L4-1V3ZM-4 0H4", color: "#ffc61a", edge: INK },
    quest: { path: "M0-6 1.7-2 6-1.8 2.7 1 3.7 5 0 2.8-3.7 5-2.7 1-6-1.8-1.7-2Z", color: "#ff9f1a", edge: INK },
    custom: { path: "M-3.5-3.5h7v7h-7Z", color: "#4a5568" },
};
