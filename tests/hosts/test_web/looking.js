// The plan, the 3D views and small windows.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { digdun, generate, scenario } from "./designer.js";

async function changesPicture(user, id, act) {
    const before = await user.pixels(id);
    await act();
    await user.page.waitForFunction(([id, before]) => document.getElementById(id).toDataURL() !== before, [id, before]);
}

/** How many pixels of a canvas have each colour. */
const colorsOf = (user, id) => user.page.locator(`#${id}`).evaluate((canvas) => {
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    pen.drawImage(canvas, 0, 0);
    const counts = {};
    for (const pixel of new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer))
        counts[pixel.toString(16)] = (counts[pixel.toString(16)] ?? 0) + 1;
    return counts;
});

scenario("a cut or a zoom never leaves the next dungeon blank", async (user) => {
    await user.open("#seed=7&dig.cells=5000");
    await user.settle();
    await user.control("cut").press("Home");
    await user.expectLegend([], ["start"]);
    await user.type("dig.max_rise", "0");
    await user.expectLegend(["start", "goal"]);
    await user.page.mouse.move(450, 300);
    await user.page.mouse.wheel(0, -1500);
    await user.expectLegend([], ["goal"]);
    await user.type("dig.cells", "30");
    await user.expectDungeon("--seed 7 --set dig.max_rise=0 --set dig.cells=30");
    await user.expectLegend(["start", "goal"]);
    for (let i = 0; i < 16; i++) await user.control("plan").press("ArrowDown");
    await user.page.getByText("Nothing is in sight here").waitFor();
});

scenario("two fingers zoom the plan, and so do keys", async (user) => {
    await user.open();
    await user.settle();
    await user.control("plan").evaluate((canvas) => {
        const touch = (type, pointerId, clientX) => canvas.dispatchEvent(new PointerEvent(type, { pointerId, clientX, clientY: 300 }));
        touch("pointerdown", 1, 780);
        touch("pointerdown", 2, 820);
        touch("pointermove", 1, 600);
        touch("pointermove", 2, 1000);
        touch("pointerup", 1, 600);
        touch("pointerup", 2, 1000);
    });
    await user.expectLegend([], ["start", "goal"]);
    for (let i = 0; i < 8; i++) await user.control("plan").press("-");
    await user.expectLegend(["start", "goal"]);
});

scenario("badges that fall on one place all show", async (user) => {
    async function redPixels(more) {
        await user.open(`#seed=7&preset=maze&maze.width=401&maze.depth=3&gates.count=6${more}`);
        await user.expectLegend(["gate", "key", "start"]);
        await user.settle();
        // The legend's arrival resizes the plan, which is then drawn again.
        for (let before, tried = 0; tried < 60; tried++) {
            const now = (await colorsOf(user, "plan")).ff3f1ed8;
            if (now && now === before) return now;
            before = now;
            await user.page.waitForTimeout(1000);
        }
        assert.fail("the plan never came to rest");
    }
    const [one, four] = [await redPixels(""), await redPixels("&route.starts=4&route.party=on")];
    await user.photograph("badges");
    assert.ok(four - one > 3 * 50, `four starts have ${four} pixels, and one has ${one}`);
});

for (const viewport of [{ width: 360, height: 640 }, { width: 800, height: 480 }]) {
    scenario(`at ${viewport.width} pixels the figures and the focus are in sight`, async (user) => {
        await user.open();
        await user.settle();
        const isInSight = (element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        };
        await user.control("rooms.max_size").focus();
        for (let i = 0; i < 12; i++) {
            await user.page.keyboard.press("Shift+Tab");
            assert.ok(await user.page.locator(":focus").evaluate(isInSight));
        }
        for (const name of ["cells", "route_length", "hash", "fit"]) assert.ok(await user.control(name).evaluate(isInSight), name);
        await user.photograph(`small-${viewport.width}`);
    }, viewport);
}

scenario("the dungeon can be orbited and walked in 3D", async (user) => {
    const flags = "--seed 7 --preset quest --set graph.rooms=10";
    await user.open("#seed=7&preset=quest&graph.rooms=10");
    await user.settle();
    await changesPicture(user, "solid", () => user.press("Orbit"));
    while (Object.keys(await colorsOf(user, "solid")).length < 200) await user.page.waitForTimeout(100);
    await user.photograph("orbit");
    await changesPicture(user, "solid", async () => {
        await user.page.mouse.move(800, 300);
        await user.page.mouse.down();
        await user.page.mouse.move(700, 330);
        await user.page.mouse.up();
    });

    await user.press("Walk");
    const { starts: [{ cell, facing }], cells } = JSON.parse(generate(flags, "json"));
    await user.page.locator(`#solid[data-cell="${cell}"]`).waitFor();
    await user.photograph("walk");
    await user.page.keyboard.down("w");
    await user.page.locator(`#solid:not([data-cell="${cell}"])`).waitFor();
    await user.page.keyboard.up("w");
    const [from, to] = [cell, Number(await user.control("solid").getAttribute("data-cell"))].map((index) => cells[index]);
    assert.ok({ north: to.z < from.z, east: to.x > from.x, south: to.z > from.z, west: to.x < from.x }[facing]);

    await changesPicture(user, "solid", () => user.press("Next seed"));
    await user.press("Plan");
    await user.expectLegend(["start", "goal"]);
});

scenario("the npm package works in a browser", async (user) => {
    await user.open();
    await user.page.route("**/package/*", (route) => {
        const name = route.request().url().split("/").at(-1);
        route.fulfill({ body: readFileSync(`${process.env.PACKAGE}/${name}`), contentType: name.endsWith(".js") ? "text/javascript" : "application/wasm" });
    });
    const hash = await user.page.evaluate(async () =>
        (await (await import(new URL("package/digdun.js", location.href).href)).Generator.create()).generate(3n).hash);
    assert.equal(hash, generate("--seed 3"));
});

scenario("a default glb is readable in three.js, and its collision mesh is not seen", async (user) => {
    const files = { usual: [], plain: ["--no-collision"], unlit: ["--no-glow"] };
    for (const [name, flags] of Object.entries(files)) digdun("generate", "--seed", "1", ...flags, "-o", `${name}.glb`);
    await user.open();
    await user.page.route("**/*.glb", (route) => route.fulfill({ body: readFileSync(route.request().url().split("/").at(-1)) }));
    await user.page.route("**/jsm/**", (route) => route.fulfill({
        body: readFileSync(`${process.env.THREE}/examples/jsm/${route.request().url().split("/jsm/")[1]}`), contentType: "text/javascript",
    }));
    const pictures = {};
    for (const name of Object.keys(files)) {
        pictures[name] = await user.page.evaluate(async (name) => {
            const THREE = await import(new URL("three/three.module.js", location.href).href);
            const { GLTFLoader } = await import(new URL("jsm/loaders/GLTFLoader.js", location.href).href);
            const { scene } = await new GLTFLoader().loadAsync(`${name}.glb`);
            const renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true });
            const camera = new THREE.PerspectiveCamera(70, 16 / 9);
            const [here, there] = [45, 46].map((step) => scene.getObjectByName(`waypoint_${step}`).position.clone().add({ x: 0, y: 1.6, z: 0 }));
            camera.position.copy(here);
            camera.lookAt(there);
            renderer.setSize(400, 225);
            renderer.render(scene, camera);
            renderer.domElement.id = name;
            document.querySelector("aside").prepend(renderer.domElement);
            return renderer.domElement.toDataURL();
        }, name);
    }
    await user.photograph("glb");
    /** The share of pixels with no channel above 15. */
    const darkness = async (name) => Object.entries(await colorsOf(user, name))
        .reduce((sum, [color, count]) => sum + (parseInt(color, 16) & 0xf0f0f0 ? 0 : count), 0) / (400 * 225);
    assert.ok(await darkness("usual") < 0.02 && await darkness("unlit") > 0.2);
    assert.ok(pictures.usual === pictures.plain);
});
