// Declarations for JavaScript: types as JSDoc, and where fields lie in wasm32's memory.
import { camel, pascal, plain } from "./headers.mjs";

/** @import {Api, Field, Type} from "./headers.mjs" */

/** @type {Record<string, number>} */
const SIZES = { char: 1, uint8_t: 1, double: 8, int64_t: 8, uint64_t: 8 };

/** Sides stay numbers, since programs do sums with them. @param {Field} field */
const keywordsOf = ({ enumeration }) => enumeration === "digdun_side" ? undefined : enumeration;

/** @param {Type} type */
const wasmType = ({ base, stars }) =>
    stars > 0 ? "number" : base === "void" ? "void" : base.endsWith("int64_t") ? "bigint" : "number";

/** @param {Api} api */
function layouts(api) {
    /** @type {Map<string, {size: number, alignment: number}>} */
    const measures = new Map();
    return api.structs.map(({ name, fields }) => {
        let [end, alignment] = [0, 4];
        const lines = fields.map((field) => {
            const { base, stars, count } = field.type;
            const size = stars > 0 ? 4 : SIZES[base] ?? 4;
            const item = (stars === 0 && measures.get(base)) || { size, alignment: size };
            const offset = Math.ceil(end / item.alignment) * item.alignment;
            end = offset + item.size * (count || 1);
            alignment = Math.max(alignment, item.alignment);
            const type = field.type.text === "const char *" ? "text" : stars > 0 ? "pointer"
                : field.isSwitch ? "switch" : keywordsOf(field) ?? base;
            return `        ${camel(field.name)}: [${offset}, "${type}", ${count}],\n`;
        });
        const size = Math.ceil(end / alignment) * alignment;
        measures.set(name, { size, alignment });
        return `    ${name}: { size: ${size}, fields: {\n${lines.join("")}    } },\n`;
    }).join("");
}

/** @param {Api} api @param {Field} field */
function typeOfField(api, field) {
    const { base, stars, count } = field.type;
    const enumeration = api.enumerations.find(({ name }) => name === keywordsOf(field));
    if (enumeration) return `${pascal(enumeration.name)}${enumeration.isBits ? "[]" : ""}`;
    if (base === "char" || field.isSwitch) return field.isSwitch ? "boolean" : "string";
    if (stars === 0 && api.structs.some(({ name }) => name === base)) return pascal(base);
    return `${base === "uint64_t" ? "bigint" : "number"}${count > 0 ? "[]" : ""}`;
}

/** @param {string} name @param {string} doc @param {string[][]} properties Type, name and comment. */
const typedef = (name, doc, properties) => `/**\n${doc ? ` * ${plain(doc)}\n` : ""} * @typedef {object} ${name}\n${
    properties.map(([type, key, text = ""]) => ` * @property {${type}} ${key} ${plain(text)}`.trimEnd() + "\n").join("")} */\n`;

/** @param {Api} api */
export function javascript(api) {
    const records = api.structs.map(({ name, doc, fields }) => typedef(pascal(name), doc,
        fields.filter((field) => !field.isInternal).map((field) => [typeOfField(api, field), camel(field.name), field.doc])));
    return `
${api.constants.map(({ name, value }) => `export const ${name} = ${value};`).join("\n")}

${api.enumerations.map(({ name, doc, members }) =>
        `/**\n * ${plain(doc)}\n * @typedef {${members.map(({ word }) => `"${word}"`).join(" | ")}} ${pascal(name)}\n */`).join("\n")}

/** @type {Record<string, {isBits: boolean, values: Record<string, number>}>} */
export const ENUMERATIONS = {
${api.enumerations.map(({ name, isBits, members }) =>
        `    ${name}: { isBits: ${isBits}, values: { ${members.map(({ word, value }) => `${word}: ${value}`).join(", ")} } },`).join("\n")}
};

${records.join("\n")}
${typedef("Records", "Each record by its name in C.", api.structs.map(({ name }) => [pascal(name), name]))}
${typedef("Configs", "Each config by the name in its functions.", api.configs.map(({ name, record }) => [pascal(record), name]))}
${typedef("Lists", "Each list by the name in its copy function.", api.lists.map(({ plural, record }) => [pascal(record), plural]))}
/** @type {Record<keyof Configs, keyof Records>} */
export const CONFIGS = {
${api.configs.map(({ name, record }) => `    ${name}: "${record}",`).join("\n")}
};

/** @type {Record<keyof Lists, keyof Records>} */
export const LISTS = {
${api.lists.map(({ plural, record }) => `    ${plural}: "${record}",`).join("\n")}
};

/**
 * A field is its offset, its type, and how many an array holds.
 * @type {Record<string, {size: number, fields: Record<string, [number, string, number]>}>}
 */
export const LAYOUTS = {
${layouts(api)}};

${typedef("Functions", "What digdun.wasm exports. A pointer is a number.", api.functions.map(({ name, doc, result, parameters }) =>
        [`(${parameters.map((p) => `${camel(p.name)}: ${wasmType(p.type)}`).join(", ")}) => ${wasmType(result)}`, name, doc]))}`;
}
