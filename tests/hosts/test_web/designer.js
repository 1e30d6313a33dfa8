// The page's own server, a browser, the command, and the moves of a person at the page.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { readdirSync, renameSync, statSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium, firefox } from "playwright-core";

async function serve() {
    const server = spawn(process.env.SERVE, ["0"], { stdio: ["ignore", "pipe", "ignore"] });
    process.on("exit", () => server.kill());
    for await (const line of createInterface(server.stdout)) {
        const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
        if (address) return { server, address };
    }
    throw new Error("the server gave no address");
}

const { server, address } = await serve();
export const isFirefox = process.env.BROWSER === "firefox";
const browser = await (isFirefox ? firefox.launch({
    channel: "moz-firefox", executablePath: process.env.FIREFOX, headless: false, downloadsPath: process.cwd(),
    firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true, "webgl.force-enabled": true },
}) : chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-quic", "--no-first-run",
        "--disable-background-networking", "--disable-component-update", "--disable-sync"],
}));
after(async () => {
    await browser.close();
    server.kill();
});

export const digdun = (...flags) => spawnSync(process.env.DIGDUN, flags, { encoding: "utf8" });

export function generate(flags, format = "hash") {
    const { status, stdout, stderr } = digdun("generate", "--format", format, ...flags.split(" "));
    assert.equal(status, 0, stderr);
    return stdout.trim();
}

const moves = (page) => ({
    page,
    control: (name) => page.locator(`[id="${name}"]`),
    row: (name) => page.locator(`.option:has([id="${name}"])`),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    unfold: (section) => page.locator("summary", { hasText: section }).click(),
    settle: (state = "ready") => page.locator(`body[data-state=${state}]`).waitFor(),
    pixels: (id = "plan") => page.locator(`#${id}`).evaluate((canvas) => canvas.toDataURL()),

    async open(link = "") {
        await page.goto("about:blank");
        await page.goto(new URL(link, address).href);
    },
    async type(name, text) {
        await this.control(name).fill(text);
        await this.control(name).press("Enter");
    },
    async download() {
        if (isFirefox) { // Playwright does not report its downloads, so the folder is watched.
            const files = () => readdirSync(".").filter((name) => /^dungeon-.*ini$/.test(name) && statSync(name).size > 0);
            files().forEach((name) => renameSync(name, `earlier-${name}`));
            await this.press("Download config");
            for (let tried = 0; files().length === 0 && tried < 300; tried++) await page.waitForTimeout(100);
            return files()[0];
        }
        const [download] = await Promise.all([page.waitForEvent("download"), this.press("Download config")]);
        await download.saveAs(download.suggestedFilename());
        return download.suggestedFilename();
    },
    async copiedLink() {
        await this.press("Copy link");
        await page.getByText("Copied").waitFor();
        return page.evaluate(() => navigator.clipboard.readText());
    },
    async expectDungeon(flags) {
        await this.settle();
        assert.equal(await this.control("hash").textContent(), generate(flags));
    },
    async expectLegend(present, absent = []) {
        const entry = (name) => page.locator("#legend li").getByText(name, { exact: true });
        for (const name of absent) await entry(name).waitFor({ state: "detached" });
        for (const name of present) await entry(name).waitFor();
    },
    async photograph(name) {
        const folder = process.env.DIGDUN_WEB_PICTURES;
        if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
    },
});

/** A test in a fresh tab, which also fails on any uncaught error or request to another server. */
export function scenario(name, play, viewport = { width: 1200, height: 760 }) {
    test(name, async (t) => {
        const permissions = isFirefox ? undefined : ["clipboard-read", "clipboard-write"];
        const page = await browser.newPage({ viewport, permissions });
        t.after(() => page.close());
        page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 90_000));
        const faults = [];
        page.on("pageerror", (error) => faults.push(error.stack));
        page.on("request", (request) => {
            if (!request.url().includes(address)) faults.push(request.url());
        });
        await play(moves(page));
        assert.deepEqual(faults, []);
    });
}
