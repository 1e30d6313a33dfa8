// An instance of digdun.wasm, and texts, records and errors as they cross into it.
import { ENUMERATIONS, LAYOUTS, LISTS, NONE } from "./declarations.js";

/**
 * @import {Functions, Lists, Records, StatusCode} from "./declarations.js"
 * @typedef {Functions & {malloc(size: number): number, free(pointer: number): void}} Exports
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class DigdunError extends Error {
    /**
     * @param {string} subject The option to change; may be empty.
     * @param {string} message @param {StatusCode} status
     */
    constructor(subject, message, status = "argument") {
        super(message);
        this.subject = subject;
        this.status = status;
    }
}

/** @param {bigint} hash */
export const hex = (hash) => BigInt.asUintN(64, hash).toString(16).padStart(16, "0");

/** @param {string} enumeration @param {string} word */
export function numberOf(enumeration, word) {
    const { values } = ENUMERATIONS[enumeration];
    if (Object.hasOwn(values, word)) return values[word];
    throw new DigdunError("", `'${word}' is none of: ${Object.keys(values).join(", ")}`);
}

/** WebAssembly would turn anything else into some other number, without a word. @param {unknown} value */
export function whole(value) {
    if (typeof value === "number" && (value === (value | 0) || value === value >>> 0)) return value;
    throw new DigdunError("", `${value}: numbers must be whole, and fit 32 bits`);
}

/** @param {bigint} seed */
export function checkedSeed(seed) {
    if (typeof seed === "bigint" && seed === BigInt.asUintN(64, seed)) return seed;
    throw new DigdunError("seed", "seed: give a bigint from 0n to 2n ** 64n - 1n");
}

/** @param {string} type */
const sizeOf = (type) => LAYOUTS[type]?.size ?? (/^double$|64_t$/.test(type) ? 8 : 4);

/** @param {string} name */
const isInternal = (name) => /^structSize$|padding$/i.test(name);

/** A module that exports the digdun_progress_fn that it imports, since C can call only WebAssembly. */
const RELAY = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 8, 1, 96, 3, 127, 127, 125, 1, 127,
    2, 7, 1, 1, 101, 1, 102, 0, 0, 7, 5, 1, 1, 102, 0, 0);

export class Core {
    /** @type {number[]} What the calls under way have allocated. */
    #borrowed = [];
    /** @type {number[]} Places in the table that hold no function. */
    #spareSlots = [];
    #table;
    #memory;
    #view;

    /** @param {WebAssembly.Instance} instance */
    constructor({ exports }) {
        /** @type {() => void} */ (exports._initialize)();
        this.c = /** @type {Exports} */ (/** @type {unknown} */ (exports));
        this.#table = /** @type {WebAssembly.Table} */ (exports.__indirect_function_table);
        this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.#view = new DataView(this.#memory.buffer);
        this.error = this.c.malloc(sizeOf("digdun_error"));
    }

    /** Growing the memory detaches every view of it. */
    get view() {
        if (this.#view.buffer !== this.#memory.buffer) this.#view = new DataView(this.#memory.buffer);
        return this.#view;
    }

    /** Frees whatever `use` allocates. @template T @param {() => T} use */
    scope(use) {
        const mark = this.#borrowed.length;
        try {
            return use();
        } finally {
            for (const pointer of this.#borrowed.splice(mark)) this.c.free(pointer);
        }
    }

    /** Makes a pointer that C can call. @param {(user: number, stage: number, fraction: number) => number} f */
    lend(f) {
        const slot = this.#spareSlots.pop() ?? this.#table.grow(1);
        this.#table.set(slot, new WebAssembly.Instance(new WebAssembly.Module(RELAY), { e: { f } }).exports.f);
        return slot;
    }

    /** Or the table would keep the function, and all that it refers to, for ever. @param {number} slot May be 0. */
    takeBack(slot) {
        if (!slot) return;
        this.#table.set(slot, null);
        this.#spareSlots.push(slot);
    }

    /** Zeroed. @param {number} size */
    allocate(size) {
        const pointer = size < 2 ** 31 ? this.c.malloc(Math.max(size, 1)) : 0;
        if (!pointer) throw new DigdunError("", "out of memory; ask for a smaller dungeon", "memory");
        this.#borrowed.push(pointer);
        new Uint8Array(this.#memory.buffer, pointer, size).fill(0);
        return pointer;
    }

    /** @param {ArrayBufferView} array */
    copyIn({ buffer, byteOffset, byteLength }) {
        const pointer = this.allocate(byteLength);
        new Uint8Array(this.#memory.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), pointer);
        return pointer;
    }

    /**
     * @template T @param {{new(buffer: ArrayBuffer): T, BYTES_PER_ELEMENT: number}} Kind
     * @param {number} pointer May be 0, for none. @param {number} count
     */
    copyOut(Kind, pointer, count) {
        return new Kind(this.#memory.buffer.slice(pointer, pointer && pointer + count * Kind.BYTES_PER_ELEMENT));
    }

    /** C would take a NUL for the end, and accept what came before it. @param {string} text */
    text(text) {
        return this.copyIn(encoder.encode(text.replaceAll("\0", "\uFFFD") + "\0"));
    }

    /** @param {number} pointer */
    string(pointer) {
        const bytes = new Uint8Array(this.#memory.buffer, pointer);
        return pointer && bytes[0] ? decoder.decode(bytes.subarray(0, bytes.indexOf(0))) : "";
    }

    /** @param {string} type @param {number} at @returns {unknown} */
    #load(type, at) {
        if (type === "double") return this.view.getFloat64(at, true);
        if (type === "uint64_t") return this.view.getBigUint64(at, true);
        if (type === "int64_t") return Number(this.view.getBigInt64(at, true));
        if (type in LAYOUTS) return this.read(/** @type {keyof Records} */ (type), at);
        const word = this.view.getInt32(at, true);
        if (type in ENUMERATIONS) {
            const { isBits, values } = ENUMERATIONS[type];
            const words = Object.keys(values).filter((key) => isBits ? word & values[key] : word === values[key]);
            return isBits ? words : words[0];
        }
        return type === "text" ? this.string(word) : type === "switch" ? word !== 0 : type === "int32_t" ? word : word >>> 0;
    }

    /** @template {keyof Records} Kind @param {Kind} kind @param {number} pointer @returns {Records[Kind]} */
    read(kind, pointer) {
        /** @type {Record<string, unknown>} */
        const record = {};
        for (const [name, [offset, type, count]] of Object.entries(LAYOUTS[kind].fields)) {
            const at = pointer + offset;
            if (isInternal(name)) continue;
            record[name] = type === "char" ? this.string(at) : count === 0 ? this.#load(type, at)
                : Array.from({ length: count }, (_, index) => this.#load(type, at + index * sizeOf(type)));
        }
        return /** @type {Records[Kind]} */ (record);
    }

    /** @template {keyof Records} Kind @param {Kind} kind @param {number} pointer @param {number} count */
    readAll(kind, pointer, count) {
        return Array.from({ length: count }, (_, index) => this.read(kind, pointer + index * sizeOf(kind)));
    }

    /** @param {string} type @param {number} at @param {any} value */
    #store(type, at, value) {
        if (type in LAYOUTS) return void this.write(/** @type {keyof Records} */ (type), at, value);
        if (type === "double") return this.view.setFloat64(at, value, true);
        const word = type === "text" ? this.text(value) : type === "switch" ? Number(Boolean(value))
            : type in ENUMERATIONS ? [value].flat().reduce((sum, key) => sum | numberOf(type, key), 0) : whole(value);
        this.view.setInt32(at, word, true);
    }

    /** @template {keyof Records} Kind @param {Kind} kind @param {number} pointer @param {Partial<Records[Kind]>} values */
    write(kind, pointer, values) {
        const { fields } = LAYOUTS[kind];
        for (const [name, value] of Object.entries(values)) {
            if (!Object.hasOwn(fields, name)) throw new DigdunError(name, `${name}: not a field of ${kind}`);
            const [offset, type, count] = fields[name];
            for (let index = 0; value !== undefined && index < (count || 1); index++)
                this.#store(type, pointer + offset + index * sizeOf(type), count ? value[index] : value);
        }
        return pointer;
    }

    /** A struct that begins with its size. @template {keyof Records} Kind @param {Kind} kind @param {Partial<Records[Kind]>} values */
    sized(kind, values = {}) {
        const pointer = this.allocate(sizeOf(kind));
        this.view.setUint32(pointer, sizeOf(kind), true);
        return this.write(kind, pointer, values);
    }

    /** @template {keyof Records} Kind @param {Kind} kind @param {(pointer: number) => number} fill Returns a status. */
    get(kind, fill) {
        return this.scope(() => {
            const pointer = this.sized(kind);
            if (fill(pointer) !== 0) throw new DigdunError("", `there is no such ${kind}`);
            return this.read(kind, pointer);
        });
    }

    /** @template {keyof Lists} Plural @param {Plural} plural @param {number} owner @returns {Lists[Plural][]} */
    list(plural, owner) {
        const kind = LISTS[plural];
        const c = /** @type {Record<string, (...values: number[]) => number>} */ (/** @type {unknown} */ (this.c));
        return this.scope(() => {
            const count = c[`${kind}_count`](owner);
            const records = this.allocate(count * sizeOf(kind));
            c[`digdun_copy_${plural}`](owner, 0, count, records, sizeOf(kind));
            return /** @type {Lists[Plural][]} */ (/** @type {unknown} */ (this.readAll(kind, records, count)));
        });
    }

    /** @param {number} count @param {(pointer: number) => unknown} fill */
    words(count, fill) {
        return this.scope(() => {
            const pointer = this.allocate(4 * count);
            fill(pointer);
            return this.copyOut(Int32Array, pointer, count);
        });
    }

    /** Throws unless it gives DIGDUN_OK. @param {(error: number) => number} call */
    check(call) {
        if (this.scope(() => call(this.error)) === 0) return;
        const { subject, message, status } = this.read("digdun_error", this.error);
        throw new DigdunError(subject, message, status);
    }

    /** @param {(result: number, error: number) => number} create @returns {number} The handle that it makes. */
    create(create) {
        return this.words(1, (result) => this.check((error) => create(result, error)))[0];
    }

    /** @param {Functions["digdun_get_option"]} get @param {number} owner @param {string} name */
    option(get, owner, name) {
        return this.scope(() => {
            const length = get(owner, this.text(name), 0, 0);
            if (length === NONE) throw new DigdunError(name, `${name}: there is no such option`, "option");
            const buffer = this.allocate(length + 1);
            get(owner, this.text(name), buffer, length + 1);
            return this.string(buffer);
        });
    }

    /** @param {Functions["digdun_save_dungeon"]} save @param {number} owner */
    saved(save, owner) {
        return this.scope(() => {
            const size = save(owner, 0, 0);
            const buffer = this.allocate(size);
            return this.copyOut(Uint8Array, buffer, save(owner, buffer, size));
        });
    }
}

const forgotten = new FinalizationRegistry((/** @type {() => void} */ destroy) => destroy());

/** Something in the instance's memory. It goes with free(), or else when the collector gets to it. */
export class Handle {
    #pointer;
    #destroy;
    #parent;

    /** @param {Core} core @param {number} pointer @param {(pointer: number) => void} destroy @param {Handle} [parent] */
    constructor(core, pointer, destroy, parent) {
        if (!pointer) throw new DigdunError("", "out of memory", "memory");
        this.core = core;
        this.#pointer = pointer;
        this.#destroy = destroy.bind(null, pointer);
        this.#parent = parent;
        forgotten.register(this, this.#destroy, this);
    }

    /** @returns {number} */
    get handle() {
        if (!this.#pointer || this.#parent?.handle === 0) throw new DigdunError("", "this has been freed");
        return this.#pointer;
    }

    free() {
        if (forgotten.unregister(this)) this.#destroy();
        this.#pointer = 0;
    }
}
