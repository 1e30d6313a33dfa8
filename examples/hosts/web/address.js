// Keeps the design in the page's address, so that a reload loses nothing.

/** Browsers refuse to change the address as often as a slider moves. */
const PAUSE_MS = 300;
let timer = 0;
let waiting = "";

export function flushAddress() {
    clearTimeout(timer);
    timer = 0;
    if (!waiting) return;
    history.replaceState(null, "", waiting);
    waiting = "";
    timer = window.setTimeout(flushAddress, PAUSE_MS);
}

/** @param {string} fragment Empty to leave the address as it is now. */
export function keepAddress(fragment) {
    waiting = fragment;
    if (!timer) flushAddress();
}

addEventListener("beforeunload", flushAddress);
