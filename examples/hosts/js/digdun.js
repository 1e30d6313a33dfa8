// libdigdun for JavaScript, in a page, a worker or Node.js.
import { checkedSeed, Core, DigdunError, Handle, hex, numberOf, whole } from "./core.js";
import { CONFIGS, ENUMERATIONS, LAYOUTS, MATERIAL_COUNT } from "./declarations.js";
import { readDungeon, writeChanges } from "./dungeon.js";
import { Level } from "./level.js";

export * from "./declarations.js";
export { CELL } from "./dungeon.js";
export { DigdunError };

/**
 * @import {Configs, ExcavatorConfig, MarkerRule, Node, Rect, Stage, Unit, WayKind} from "./declarations.js"
 * @typedef {import("./dungeon.js").Dungeon} Dungeon
 * @typedef {import("./dungeon.js").Change} Change
 * @typedef {ReturnType<Generator["options"]>[number]} Option
 */

/** The keywords of an enumeration, in order. @param {string} enumeration */
const keywords = (enumeration) => Object.keys(ENUMERATIONS[enumeration].values);

/** What the numbers in `cells` stand for. */
export const CELL_KINDS = keywords("digdun_cell_kind");
export const GROUNDS = keywords("digdun_ground");
export const VIA = ENUMERATIONS.digdun_via.values;

/** Settings, and making dungeons of them. It has a WebAssembly instance, which its clones and levels share. */
export class Generator extends Handle {
    /** @param {WebAssembly.Module} [module] The compiled digdun.wasm; by default, the one beside this file. */
    static async create(module) {
        const core = new Core(await WebAssembly.instantiate(module ?? await compile()));
        return new Generator(core, core.c.digdun_generator_create(0));
    }

    /** Use create(). @param {Core} core @param {number} pointer */
    constructor(core, pointer) {
        super(core, pointer, core.c.digdun_generator_destroy);
    }

    clone() {
        return new Generator(this.core, this.core.c.digdun_generator_clone(this.handle));
    }

    get version() {
        return this.core.string(this.core.c.digdun_version());
    }

    options() {
        const { core } = this;
        return Array.from({ length: core.c.digdun_option_count() }, (_, index) => {
            const info = core.get("digdun_option_info", (record) => core.c.digdun_get_option_info(index, record));
            return {
                ...info, keywords: info.keywords.split("|").filter(Boolean),
                methods: keywords("digdun_method").filter((_, method) => info.methods >> method & 1),
            };
        });
    }

    presets() {
        const { core } = this;
        return Array.from({ length: core.c.digdun_preset_count() }, (_, index) =>
            ({ name: core.string(core.c.digdun_preset_name(index)), help: core.string(core.c.digdun_preset_help(index)) }));
    }

    materials() {
        return Array.from({ length: MATERIAL_COUNT }, (_, index) => this.core.string(this.core.c.digdun_material_name(index)));
    }

    /** @param {string} text */
    seedFromText(text) {
        return BigInt.asUintN(64, this.core.scope(() => this.core.c.digdun_seed_from_text(this.core.text(text))));
    }

    /** @param {bigint} seed @param {number} number Such as that of a floor. */
    deriveSeed(seed, number) {
        return BigInt.asUintN(64, this.core.c.digdun_seed_derive(checkedSeed(seed), BigInt(number)));
    }

    reset() {
        this.core.c.digdun_reset_settings(this.handle);
    }

    /** @param {string} name */
    applyPreset(name) {
        this.core.check((error) => this.core.c.digdun_apply_preset(this.handle, this.core.text(name), error));
    }

    /** @param {string} name @param {string | number | boolean} value */
    set(name, value) {
        const { core } = this;
        core.check((error) => core.c.digdun_set_option(this.handle, core.text(name), core.text(`${value}`), error));
    }

    /** @param {string} name */
    get(name) {
        return this.core.option(this.core.c.digdun_get_option, this.handle, name);
    }

    /** @template {keyof Configs} Name @param {Name} name Such as "rooms". @returns {Configs[Name]} */
    config(name) {
        if (!Object.hasOwn(CONFIGS, name)) throw new DigdunError("", `'${name}' is none of: ${Object.keys(CONFIGS).join(", ")}`);
        return /** @type {Configs[Name]} */ (
            this.core.get(CONFIGS[name], (record) => this.core.c[`digdun_get_${name}`](this.handle, record)));
    }

    /** Other fields stay as they are. @template {keyof Configs} Name @param {Name} name @param {Partial<Configs[Name]>} fields */
    configure(name, fields) {
        const { core } = this;
        /** @type {{}} */
        const config = { ...this.config(name), ...fields };
        core.check((error) => core.c[`digdun_set_${name}`](this.handle, core.sized(CONFIGS[name], config), error));
    }

    /** @param {number} index */
    excavator(index) {
        return this.core.get("digdun_excavator_config", (record) => this.core.c.digdun_get_excavator(this.handle, whole(index), record));
    }

    /** @param {number} index @param {Partial<ExcavatorConfig>} fields */
    configureExcavator(index, fields) {
        const { core } = this;
        core.check((error) => core.c.digdun_set_excavator(
            this.handle, index, core.sized("digdun_excavator_config", { ...this.excavator(index), ...fields }), error));
    }

    /** @param {Rect} area */
    addKeepOut(area) {
        const { core } = this;
        core.check((error) => core.c.digdun_add_keep_out(
            this.handle, core.write("digdun_rect", core.allocate(LAYOUTS.digdun_rect.size), area), error));
    }

    /** @param {string} from @param {WayKind} kind @param {string} to */
    addWay(from, kind, to, keys = "") {
        const { core } = this;
        core.check((error) => core.c.digdun_add_way(
            this.handle, core.text(from), numberOf("digdun_way_kind", kind), core.text(to), core.text(keys), error));
    }

    /** @param {Partial<Node>} node */
    addNode(node) {
        this.core.check((error) => this.core.c.digdun_add_node(this.handle, this.core.sized("digdun_node", node), error));
    }

    /** @param {Partial<Unit>} fields */
    addUnit(fields) {
        const { core } = this;
        const unit = { ...core.get("digdun_unit", core.c.digdun_init_unit), ...fields };
        core.check((error) => core.c.digdun_add_unit(this.handle, core.sized("digdun_unit", unit), error));
    }

    /** @param {Partial<MarkerRule>} fields */
    addMarkerRule(fields) {
        const { core } = this;
        const rule = { ...core.get("digdun_marker_rule", core.c.digdun_init_marker_rule), ...fields };
        core.check((error) => core.c.digdun_add_marker_rule(this.handle, core.sized("digdun_marker_rule", rule), error));
    }

    removeNodes() {
        this.core.c.digdun_remove_nodes(this.handle);
    }

    removeUnits() {
        this.core.c.digdun_remove_units(this.handle);
    }

    removeMarkerRules() {
        this.core.c.digdun_remove_marker_rules(this.handle);
    }

    nodes() {
        return Array.from({ length: this.core.c.digdun_node_count(this.handle) }, (_, index) =>
            this.core.get("digdun_node", (record) => this.core.c.digdun_get_node(this.handle, index, record)));
    }

    units() {
        return Array.from({ length: this.core.c.digdun_unit_count(this.handle) }, (_, index) =>
            this.core.get("digdun_unit", (record) => this.core.c.digdun_get_unit(this.handle, index, record)));
    }

    builtinUnits() {
        return Array.from({ length: this.core.c.digdun_builtin_unit_count() }, (_, index) =>
            this.core.get("digdun_unit", (record) => this.core.c.digdun_get_builtin_unit(index, record)));
    }

    markerRules() {
        return Array.from({ length: this.core.c.digdun_marker_rule_count(this.handle) }, (_, index) =>
            this.core.get("digdun_marker_rule", (record) => this.core.c.digdun_get_marker_rule(this.handle, index, record)));
    }

    /** The settings that will have no effect. */
    warnings() {
        const { core } = this;
        return core.scope(() => {
            const count = Math.max(core.c.digdun_list_warnings(this.handle, 0, 0), 0);
            const records = core.allocate(count * LAYOUTS.digdun_error.size);
            return core.readAll("digdun_error", records, core.c.digdun_list_warnings(this.handle, records, count));
        });
    }

    get settingsHash() {
        return hex(this.core.c.digdun_settings_hash(this.handle));
    }

    saveSettings() {
        return this.core.saved(this.core.c.digdun_save_settings, this.handle);
    }

    /** @param {Uint8Array} bytes */
    loadSettings(bytes) {
        this.core.check((error) => this.core.c.digdun_load_settings(this.handle, this.core.copyIn(bytes), bytes.length, error));
    }

    /** @param {Generator | {saved: Uint8Array}} source Another generator, or a dungeon. */
    copySettings(source) {
        const { core } = this;
        if ("saved" in source)
            this.#withLevel(source, (level) => core.check((error) => core.c.digdun_copy_dungeon_settings(this.handle, level, error)));
        else if (source.core === core) core.check((error) => core.c.digdun_copy_settings(this.handle, source.handle, error));
        else this.loadSettings(source.saveSettings());
    }

    /** How long a save says it is, from its first bytes; 0 if it is none. @param {Uint8Array} header */
    savedSize(header) {
        return this.core.scope(() => this.core.c.digdun_saved_size(this.core.copyIn(header), header.length) >>> 0);
    }

    /**
     * @param {bigint} seed
     * @param {(stage: Stage, fraction: number) => boolean | void} [goesOn] Cancels by returning false.
     */
    generate(seed, goesOn) {
        const { c } = this.core;
        /** @type {unknown[]} No exception may pass through C, which would leave the generator in use. */
        const thrown = [];
        let slot = 0;
        if (goesOn) {
            /** @param {number} _ @param {number} stage @param {number} fraction */
            const f = (_, stage, fraction) => {
                try {
                    return Number(goesOn(/** @type {Stage} */ (keywords("digdun_stage")[stage]), fraction) === false);
                } catch (error) {
                    return thrown.push(error);
                }
            };
            slot = this.core.lend(f);
            c.digdun_set_progress(this.handle, slot, 0);
        }
        try {
            return this.#read((result, error) => c.digdun_generate(this.handle, checkedSeed(seed), result, error));
        } catch (error) {
            throw thrown[0] ?? error;
        } finally {
            this.core.takeBack(slot);
            c.digdun_set_progress(this.handle, 0, 0);
        }
    }

    /**
     * Makes a dungeon of a game's own rows, changes, or both.
     * @param {{rows?: string, mend?: boolean, changes?: Change[]}} map @param {bigint} seed
     */
    import({ rows, mend = false, changes = [] }, seed) {
        const { core } = this;
        const text = rows?.replaceAll("\0", "\uFFFD") || undefined;
        return this.#read((result, error) => core.c.digdun_import(this.handle, core.sized("digdun_map", {
            mend, rows: text, rowsSize: new TextEncoder().encode(text).length, changes: writeChanges(core, changes),
            changeCount: changes.length, changeSize: LAYOUTS.digdun_change.size,
        }), checkedSeed(seed), result, error));
    }

    /** @param {Uint8Array} saved @returns {Dungeon} */
    load(saved) {
        return this.#withLevel({ saved }, (level) => readDungeon(this.core, level));
    }

    /**
     * A changed copy, and each cell's index in it, or NONE if it was filled.
     * @param {{saved: Uint8Array}} dungeon @param {Change[]} changes Made in order, all or none.
     */
    edit(dungeon, changes) {
        const { core } = this;
        return this.#withLevel(dungeon, (level) => core.scope(() => {
            const count = core.c.digdun_cell_count(level);
            const cells = core.allocate(4 * count);
            const edited = this.#read((result, error) => core.c.digdun_edit(
                level, writeChanges(core, changes), changes.length, LAYOUTS.digdun_change.size, result, cells, error));
            return { edited, newCells: core.copyOut(Int32Array, cells, count) };
        }));
    }

    /** For queries and meshes. @param {{saved: Uint8Array}} dungeon */
    open({ saved }) {
        return new Level(this.core, saved);
    }

    /** @template T @param {{saved: Uint8Array}} dungeon @param {(level: number) => T} use */
    #withLevel(dungeon, use) {
        const level = this.open(dungeon);
        try {
            return use(level.handle);
        } finally {
            level.free();
        }
    }

    /** @param {(result: number, error: number) => number} make @returns {Dungeon} */
    #read(make) {
        const dungeon = this.core.create(make);
        try {
            return readDungeon(this.core, dungeon);
        } finally {
            this.core.c.digdun_dungeon_destroy(dungeon);
        }
    }
}

async function compile() {
    const address = new URL("digdun.wasm", import.meta.url);
    if (address.protocol !== "file:") return WebAssembly.compileStreaming(fetch(address));
    // Node.js cannot fetch a file. The name is in a variable so that bundlers leave it alone.
    const files = "node:fs/promises";
    return WebAssembly.compile(await (await import(/* @vite-ignore */ files)).readFile(address));
}
