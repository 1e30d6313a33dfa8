// No edit is lost: to a reload, a click, a preset or a mistake.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./designer.js";

scenario("a reload keeps a design that has an error, or is still generating", async (user) => {
    await user.open();
    await user.type("rooms.min_size", "6");
    await user.settle("failed");
    await user.type("dig.cells", "1,000");
    await user.type("seed", "99");
    await user.page.reload();
    await user.settle("failed");
    for (const [name, value] of [["rooms.min_size", "6"], ["dig.cells", "1,000"], ["seed", "99"]])
        assert.equal(await user.control(name).inputValue(), value);

    await user.press("Reset rooms.min_size");
    await user.type("dig.cells", "2000000");
    await user.page.reload();
    await user.page.locator("body[data-state]").waitFor();
    assert.equal(await user.control("dig.cells").inputValue(), "2000000");
});

scenario("a click that commits a typed value still counts", async (user) => {
    await user.open();
    await user.settle();
    await user.control("seed").fill("1234");
    assert.match(await user.copiedLink(), /#hash=[0-9a-f]{16}&seed=1234$/);
    await user.control("seed").fill("4321");
    await user.expectDungeon(`--config ${await user.download()} --seed 4321`);

    await user.type("rooms.min_size", "9");
    await user.settle("failed");
    await user.control("seed").fill("5");
    await user.page.locator("button.error").click();
    assert.match(await user.page.evaluate(() => document.activeElement.id), /^rooms\.m..?_size$/);
    assert.equal(await user.control("seed").inputValue(), "5");
});

scenario("two designs of one seed are two files, and each runs itself", async (user) => {
    await user.open();
    const first = await user.download();
    await user.type("dig.cells", "123");
    const second = await user.download();
    assert.notEqual(first, second);
    await user.expectDungeon(readFileSync(second, "utf8").match(/^; digdun generate (.*)/)[1]);
});

scenario("a preset brings its own method, and undo brings back what it replaced", async (user) => {
    await user.open();
    await user.type("rooms.ratio_percent", "60");
    await user.control("dungeon.method").selectOption("regions");
    await user.control("preset").selectOption("labyrinth");
    await user.expectDungeon("--seed 7 --preset labyrinth");
    await user.page.getByText("The preset has replaced your rooms.ratio_percent, dungeon.method").waitFor();
    await user.press("Undo");
    await user.expectDungeon("--seed 7 --set dungeon.method=regions");
    await user.page.keyboard.press("Control+z");
    await user.expectDungeon("--seed 7 --set rooms.ratio_percent=60");
    await user.page.keyboard.press("Control+Shift+z");
    await user.press("Redo");
    await user.expectDungeon("--seed 7 --preset labyrinth");
    assert.ok(await user.control("redo").isDisabled());
    await user.type("dig.cells", "123");
    await user.page.keyboard.press("Control+z");
    await user.expectDungeon("--seed 7 --preset labyrinth");
});

scenario("a drawn room is typed, its mistake is marked, and it travels by link and file", async (user) => {
    await user.open();
    await user.unfold("drawn rooms");
    await user.control("unit-name").fill("Shop");
    await user.press("Add room");
    await user.control("unit.Shop").fill("\n#####\n#.K.#\n#.?.#\n##+##\n");
    await user.row("unit.Shop").getByText("row 3, column 3").waitFor();
    assert.equal(await user.row("unit.Shop").locator("pre").innerHTML(), "\n#####\n#.K.#\n#.<mark>?</mark>");
    await user.photograph("drawn-mistake");
    await user.control("unit.Shop").fill("#####\n#.K.#\n#.l.#\n#...#\n##+##");
    await user.control("unit.Shop").blur();
    await user.control("unit.Shop.role").selectOption("side");
    await user.expectLegend(["lava", "custom"]);
    const flags = `--config ${await user.download()} --seed 7`;
    await user.expectDungeon(flags);
    await user.open(await user.copiedLink());
    await user.expectDungeon(flags);
    await user.unfold("drawn rooms");
    await user.control("dungeon.method").selectOption("maze");
    await user.page.locator("button.short", { hasText: "lays no units" }).waitFor();
    await user.control("unit.Shop").fill("");
    await user.settle("failed");
    assert.equal(await user.control("unit.Shop").inputValue(), "");
    await user.press("Remove Shop");
    await user.expectLegend([], ["lava"]);
});
