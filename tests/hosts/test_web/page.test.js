import assert from "node:assert/strict";
import { digdun, generate, scenario } from "./designer.js";
import "./editing.js";
import "./looking.js";

const LAST_SEED = "18446744073709551615";

scenario("every preset gives the command's dungeon and stats", async (user) => {
    await user.open();
    await user.expectDungeon("--seed 7");
    const presets = digdun("presets").stdout.match(/^\w+/gm);
    assert.deepEqual(await user.page.locator("#preset option").allTextContents(), ["none", ...presets]);
    for (const preset of presets) {
        await user.control("preset").selectOption(preset);
        await user.expectDungeon(`--seed 7 --preset ${preset}`);
        const [names, figures] = generate(`--seed 7 --preset ${preset}`, "stats").split("\n")
            .map((line) => line.split(","));
        for (const name of ["cells", "rooms", "loops", "dead_ends", "lifts", "slopes", "route_length"]) {
            const shown = await user.control(name).textContent();
            assert.equal(shown.replaceAll(",", ""), figures[names.indexOf(name)], name);
        }
        await user.photograph(preset);
    }
});

scenario("controls change the dungeon, are marked, and reset", async (user) => {
    await user.open();
    await user.settle();
    const before = await user.pixels();
    const slider = user.row("dig.cells").getByRole("slider");
    await slider.press("ArrowRight");
    await user.expectDungeon("--seed 7 --set dig.cells=350");
    assert.notEqual(await user.pixels(), before);

    const { x, y, width, height } = await slider.boundingBox();
    await user.page.mouse.move(x + width / 3, y + height / 2);
    await user.page.mouse.down();
    await user.page.mouse.move(x + width / 2, y + height / 2, { steps: 12 });
    const cells = await user.control("dig.cells").inputValue();
    assert.match(cells, /^[1-9]\d00$/);
    await user.expectDungeon(`--seed 7 --set dig.cells=${cells}`); // before letting go
    await user.page.mouse.up();

    await user.type("dig.cells", "417");
    await user.control("dig.cross_links").check();
    await user.control("dig.order").selectOption("in_turn");
    const others = "--seed 7 --set dig.cross_links=on --set dig.order=in_turn";
    await user.expectDungeon(`${others} --set dig.cells=417`);
    assert.deepEqual(await user.page.locator(".changed label").allTextContents(),
        ["cells", "order", "cross links"]);
    await user.press("Reset dig.cells");
    await user.expectDungeon(others);
    await user.control("preset").selectOption("halls");
    await user.expectDungeon(`${others} --preset halls`);
    await user.press("Reset 2 changes");
    await user.expectDungeon("--seed 7 --preset halls");
    assert.equal(await user.control("dig.cells").inputValue(), "600");
});

scenario("a set has a box for each keyword, and pools and doors are drawn", async (user) => {
    const flags = "--seed 7 --preset halls --set pools.count=6 --set doors.percent=80";
    const box = (name) => user.row("pools.kinds").getByRole("checkbox", { name });
    const ticked = () => Promise.all(["water", "deep", "lava"].map((name) => box(name).isChecked()));
    await user.open("#seed=7&preset=halls&pools.count=6&doors.percent=80");
    await user.expectLegend(["water", "shut door"], ["lava"]);
    await user.unfold("pools");
    assert.deepEqual(await ticked(), [true, true, false]);
    await box("lava").check();
    await user.expectDungeon(`${flags} --set pools.kinds=water,deep,lava`);
    await user.photograph("pools");
    await box("water").uncheck();
    await box("deep").uncheck();
    await user.expectDungeon(`${flags} --set pools.kinds=lava`);
    await user.expectLegend(["lava"], ["water", "deep"]);

    await user.page.waitForURL(/pools.kinds=lava$/);
    await user.page.reload();
    await user.expectDungeon(`${flags} --set pools.kinds=lava`);
    await user.unfold("pools");
    assert.deepEqual(await ticked(), [false, false, true]);
    await user.press("Reset pools.kinds");
    await user.expectDungeon(flags);
    assert.deepEqual(await ticked(), [true, true, false]);
});

scenario("only the options in use are in sight", async (user) => {
    const inSight = () => user.page.locator("summary:visible").allTextContents();
    await user.open();
    await user.type("dig.excavators", "3");
    assert.deepEqual((await inSight()).filter((name) => /maze|excavator/.test(name)),
        ["excavator 0", "excavator 1", "excavator 2"]);
    await user.control("dungeon.method").selectOption("maze");
    assert.deepEqual(await inSight(), ["dungeon", "rooms", "drawn rooms", "loops", "leveling", "route", "maze",
        "carve", "landmarks", "gates", "pools", "doors", "dressing"]);
});

scenario("each thing is drawn where the command says it is", async (user) => {
    await user.open("#seed=7&gates.count=2&leveling.terrace=off");
    await user.expectLegend(["route", "room", "uphill", "lift", "hollow", "chasm", "gate", "key", "light"]);
    await user.photograph("web");
    const { cells, gates, markers } =
        JSON.parse(generate("--seed 7 --set gates.count=2 --set leveling.terrace=off", "json"));
    const extent = (axis) => [Math.min, Math.max].map((end) => end(...cells.map((cell) => cell[axis])));
    const colorAt = (cell, down = 0) => user.page.locator("#plan").evaluate((canvas, given) => {
        const [{ x, z }, [west, east], [north, south], down] = given;
        const scale = Math.min(canvas.width / (east - west + 6), canvas.height / (south - north + 6));
        const { data } = canvas.getContext("2d").getImageData(
            canvas.width / 2 + (x - (west + east) / 2) * scale,
            canvas.height / 2 + (z + down - (north + south) / 2) * scale, 1, 1);
        return [...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("");
    }, [cells[cell], extent("x"), extent("z"), down]);
    assert.equal(await colorAt(markers.find(({ kind }) => kind === "item").cell), "12a150");
    assert.equal(await colorAt(markers.find(({ kind }) => kind === "monster").cell), "7a1030");
    assert.equal(await colorAt(gates[1].key, 0.38), "0f7d3c"); // below its number

    await user.control("cut").press("Home");
    await user.expectLegend([], ["gate", "hub"]);
    await user.press("Fit");
    await user.expectLegend(["gate", "hub"]);
    await user.page.mouse.move(400, 300);
    await user.page.mouse.down();
    await user.page.mouse.move(750, 300);
    await user.page.mouse.up();
    await user.expectLegend(["start"], ["goal"]);
    await user.page.mouse.wheel(0, -1500);
    await user.expectLegend([], ["start"]);
});

scenario("errors and shortfalls stand at their option, and the last plan stays", async (user) => {
    await user.open();
    await user.settle();
    const before = await user.pixels();
    // One that the option refuses, and one that only generation finds.
    for (const [name, text] of [["dig.cells", "1,000"], ["rooms.min_size", "9"]]) {
        await user.type(name, text);
        await user.settle("failed");
        const message = await user.page.locator(".wrong .note:visible").textContent();
        assert.ok(message.startsWith(await user.page.locator(".wrong label").getAttribute("for")));
        assert.ok(digdun("generate", "--seed", "7", "--set", `${name}=${text}`).stderr.includes(message));
        assert.equal(await user.control(name).inputValue(), text);
        assert.equal(await user.pixels(), before);
        assert.ok(await user.control("download").isDisabled());
        await user.photograph("error");
        await user.press(`Reset ${name}`);
        await user.expectDungeon("--seed 7");
    }
    await user.type("seed", "18446744073709551616");
    assert.match(await user.row("seed").textContent(), new RegExp(`from 0 to ${LAST_SEED}`));
    await user.type("seed", "7");

    await user.unfold("loops");
    await user.type("loops.count", "500");
    await user.settle();
    const shortfall = `Only ${await user.control("loops").textContent()} of 500 loops fit`;
    assert.equal(await user.control("loops.count-note").textContent(), shortfall);
    await user.unfold("loops");
    await user.press(shortfall);
    assert.ok(await user.control("loops.count").isVisible());
});

scenario("a link and a config file give the same dungeon again", async (user) => {
    const areas = Array.from({ length: 40 }, (_, i) => `${i * 2 - 40},6,1,2`).join("/");
    await user.open();
    await user.type("seed", "0");
    await user.press("Previous seed");
    await user.control("preset").selectOption("descent");
    await user.type("rooms.ratio_percent", "45%");
    await user.unfold("dungeon");
    await user.type("dungeon.keep_out", areas);
    await user.unfold("route");
    await user.type("route.start_at", "-12,-5");
    const flags = `--seed ${LAST_SEED} --preset descent --set rooms.ratio_percent=45 ` +
        `--set dungeon.keep_out=${areas} --set route.start_at=-12,-5`;
    await user.expectDungeon(flags);

    await user.expectDungeon(`--config ${await user.download()} --seed ${LAST_SEED}`);

    const link = await user.copiedLink();
    await user.open(link);
    await user.expectDungeon(flags);
    assert.equal(await user.control("notice").textContent(), "");
    await user.open(link.slice(0, link.indexOf("&rooms")));
    await user.page.getByText("This is not the dungeon that was shared").waitFor();

    await user.press("Next seed");
    await user.page.waitForURL(/seed=0&/);
    await user.page.reload();
    await user.expectDungeon("--seed 0 --preset descent");
});

scenario("a typed link needs no seed", async (user) => {
    await user.open("#preset=maze");
    await user.expectDungeon("--seed 7 --preset maze");
    assert.equal(await user.control("notice").textContent(), "");
});

scenario("a damaged link says why, as text, and none of it is used", async (user) => {
    await user.open("#seed=");
    await user.page.getByText("This link is damaged").waitFor();
    for (const [fragment, cause] of [
        ["seed=1&dig.cels=40", "dig.cels"],
        ["seed=1e3", "seed: give a whole number"],
        ["has", "has"],
        ["hash=", "seed: give a whole number"],
        ["seed=1&dig.cells=40%00x", "dig.cells"],
        ["hash=12ab", "seed: give a whole number"],
        ["seed=1&loops.count=%E0%A4%A", "loops.count"],
        ["seed=1&dig.cells=40&dig.cells=50", "dig.cells: given twice"],
        ["seed=1&marker.trap.count=2", "not an option of this page"],
        ["seed=1&preset=<b>bold</b>", "'<b>bold</b>'"],
    ]) {
        const link = new URL(`#${fragment}`, user.page.url()).href;
        await user.page.goto(link); // pasted into the open tab
        await user.page.getByText("This link is damaged").filter({ hasText: cause }).waitFor();
        await user.expectDungeon("--seed 7");
        assert.equal(user.page.url(), link);
    }
});

scenario("a huge dungeon leaves the page alive, and can be abandoned", async (user) => {
    // Left alone, this would fail a thousand times over, for many minutes.
    await user.open("#seed=7&dig.cells=2000000&dungeon.attempts=1000&loops.count=100000" +
        "&loops.min_count=100000&loops.attempts=100000");
    await user.page.getByText("Generating…").waitFor();
    await user.press("Reset 5 changes");
    await user.expectDungeon("--seed 7");

    await user.row("dig.cells").getByRole("slider").press("End");
    await user.expectDungeon("--seed 7 --set dig.cells=2000000");
    await user.expectLegend(["route", "start", "goal"], ["monster"]);
    await user.photograph("huge");
    for (let i = 0; i < 6; i++) await user.press("Zoom in");
    await user.expectLegend(["monster"]);
    await user.photograph("huge-zoomed");
});

scenario("on a phone the plan stays in sight beside the controls", async (user) => {
    await user.open();
    await user.settle();
    await user.photograph("narrow");
    await user.unfold("gates");
    await user.type("gates.count", "2");
    await user.expectDungeon("--seed 7 --set gates.count=2");
    assert.equal((await user.control("plan").boundingBox()).y, 0);
    assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360);
    await user.photograph("narrow-scrolled");
}, { width: 360, height: 740 });

scenario("ways are typed, keys are placed, and the link keeps their letter case", async (user) => {
    await user.open("#seed=7&dungeon.method=graph");
    await user.control("graph.ways").fill("Entry - hall [iron] exit\nhall <- Crypt");
    await user.control("graph.ways").blur();
    await user.row("graph.ways").getByText("line 2, word 2").waitFor();
    assert.equal(await user.row("graph.ways").locator("pre").innerHTML(), "Entry - hall [iron] exit\nhall <mark>&lt;-</mark>");
    await user.control("graph.ways").fill("Entry - hall [iron] exit\nhall + Crypt");
    await user.control("graph.ways").blur();
    await user.row("graph.ways").getByText("key iron lies in no room;").waitFor();
    await user.control("key-iron").selectOption("exit");
    await user.row("graph.ways").getByText("behind its own gate").waitFor();
    await user.control("key-iron").selectOption("Crypt");
    const flags = "--seed 7 --set dungeon.method=graph --set node.Crypt.key=iron " +
        "--set graph.ways=Entry-hall[iron]exit/hall+Crypt";
    await user.expectDungeon(flags);
    await user.photograph("graph");
    await user.open(await user.copiedLink());
    await user.expectDungeon(flags);
    assert.equal(await user.control("key-iron").inputValue(), "Crypt");
});
