// Keeps the design in the page's address, so that a reload loses nothing.

/**
 * Browsers refuse to change the address as often as a slider moves, and a change made as the page
 * unloads comes too late for a reload. So a burst of changes goes at once, and only more must wait.
 */
const BURST = 20;
const PAUSE_MS = 400;
let recent = 0;
let waiting = "";

function flushAddress() {
    if (!waiting || recent === BURST) return;
    history.replaceState(null, "", waiting);
    waiting = "";
    recent++;
}

/** @param {string} fragment Empty to leave the address as it is now. */
export function keepAddress(fragment) {
    waiting = fragment;
    flushAddress();
}

setInterval(() => {
    recent = Math.max(recent - 1, 0);
    flushAddress();
}, PAUSE_MS);
