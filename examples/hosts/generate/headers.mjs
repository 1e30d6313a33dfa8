// The public headers as clang parses them. A field's comment says what an int32_t stands for.
import { execFileSync } from "node:child_process";

/**
 * @typedef {object} Type
 * @property {string} text As C writes it.
 * @property {string} base Without const, stars and bounds; "callback" for a function's pointer.
 * @property {number} stars
 * @property {boolean} isConst
 * @property {number} count Of an array; otherwise 0.
 *
 * @typedef {{name: string, type: Type}} Parameter
 * @typedef {Parameter & {doc: string, enumeration?: string, isSwitch: boolean, isInternal: boolean}} Field
 * @typedef {{name: string, doc: string, fields: Field[]}} Struct
 * @typedef {{name: string, word: string, value: number}} Member Its word lacks the common prefix.
 * @typedef {{name: string, doc: string, isBits: boolean, members: Member[]}} Enumeration
 * @typedef {{name: string, doc: string, result: Type, parameters: Parameter[]}} Func
 * @typedef {ReturnType<typeof readHeaders>} Api
 *
 * @typedef {{kind: string, name: string, text: string, value: string, inner?: Node[],
 *     type: {qualType: string}}} Node
 */

/** @param {string[]} flags @param {string} [input] */
const clang = (flags, input) => execFileSync("clang", flags, { encoding: "utf8", maxBuffer: 2 ** 28, input });

/** @param {Node} node @param {string} kind */
const children = (node, kind) => node.inner?.filter((child) => child.kind === kind) ?? [];

/** The first paragraph. @param {Node} node */
function docOf(node) {
    const [paragraph] = children(node, "FullComment").flatMap((all) => children(all, "ParagraphComment"));
    return (paragraph?.inner ?? []).map(({ text }) => text).join("").replace(/\s+/g, " ").trim();
}

/** @param {string} text @returns {Type} */
function typeOf(text) {
    const isCallback = /\(\*\)|_fn$/.test(text);
    return {
        text,
        base: isCallback ? "callback" : text.replace(/const |\*|\[\d+\]/g, "").trim(),
        stars: isCallback ? 1 : text.split("*").length - 1,
        isConst: text.startsWith("const "),
        count: Number(text.match(/\[(\d+)\]/)?.[1] ?? 0),
    };
}

/** @param {Node} node @returns {Field} */
function fieldOf(node) {
    const [doc, type] = [docOf(node), typeOf(node.type.qualType)];
    const isWord = type.text === "int32_t";
    const enumeration = type.text === "digdun_status" ? "digdun_status_code"
        : doc.match(/^(?:One of|Bits of|A sum of|A|The) ::(digdun_\w+)/)?.[1] ??
            doc.match(/^::DIGDUN_(VIA|ROLE)_/)?.[1].toLowerCase().replace(/^/, "digdun_");
    return {
        name: node.name, type, doc,
        enumeration: isWord || type.text === "digdun_status" ? enumeration : undefined,
        isSwitch: isWord && /^(Switch|1 (or 0|if|for|opens))\b/.test(doc),
        isInternal: /^struct_size$|padding$/.test(node.name),
    };
}

/** @param {Node} node @returns {number} */
const valueOf = (node) => node.kind === "ConstantExpr" ? Number(node.value) : valueOf((node.inner ?? [])[0]);

/** @param {Node} node @param {Field[]} fields @returns {Enumeration} */
function enumerationOf(node, fields) {
    const members = children(node, "EnumConstantDecl");
    const last = members[members.length - 1].name.split("_");
    const shared = last.findIndex((word, at) =>
        members.some(({ name }) => name !== "DIGDUN_OK" && name.split("_")[at] !== word));
    return {
        name: node.name, doc: docOf(node),
        isBits: fields.some(({ enumeration, doc }) => enumeration === node.name && /^(Bits|A sum) of/.test(doc)),
        members: members.map((member) => ({
            name: member.name, value: valueOf(member),
            word: member.name.split("_").slice(member.name === "DIGDUN_OK" ? 1 : shared).join("_").toLowerCase(),
        })),
    };
}

/** Clang works out the macros too, as the members of an enumeration. @param {string} header */
function parse(header) {
    const macros = [...clang(["-dM", "-E", header]).matchAll(/^#define DIGDUN_(\w+) \S/gm)].map(([, name]) => name);
    const source = `#include "${header}"\nenum macros : long long { ${
        macros.sort().map((name) => `MACRO_${name} = DIGDUN_${name}`)} };`;
    /** @type {Node} */
    const unit = JSON.parse(clang(["-fsyntax-only", "-Xclang", "-ast-dump=json", "-xc", "-"], source));
    return unit;
}

/** @param {string} header */
export function readHeaders(header) {
    const unit = parse(header);
    /** @param {string} kind */
    const declared = (kind) => children(unit, kind).filter(({ name }) => name?.startsWith("digdun_"));
    /** @type {Struct[]} */
    const structs = declared("RecordDecl").filter((node) => children(node, "FieldDecl").length > 0).map((node) =>
        ({ name: node.name, doc: docOf(node), fields: children(node, "FieldDecl").map(fieldOf) }));
    /** @type {Func[]} */
    const functions = declared("FunctionDecl").map((node) => ({
        name: node.name, doc: docOf(node), result: typeOf(node.type.qualType.split("(")[0].trim()),
        parameters: children(node, "ParmVarDecl").map(({ name, type }) => ({ name, type: typeOf(type.qualType) })),
    }));
    const macros = children(unit, "EnumDecl").filter(({ name }) => name === "macros")[0];
    return {
        structs, functions,
        constants: children(macros, "EnumConstantDecl").map((node) =>
            ({ name: node.name.slice("MACRO_".length), value: valueOf(node) })),
        enumerations: declared("EnumDecl").map((node) => enumerationOf(node, structs.flatMap((s) => s.fields))),
        handles: declared("RecordDecl").map(({ name }) => name).filter((name) => !structs.some((s) => s.name === name)),
        aliases: declared("TypedefDecl").filter(({ type }) => !type.qualType.startsWith("struct "))
            .map(({ name, type }) => ({ name, type: typeOf(type.qualType) })),
        /** Each pair of digdun_NAME_count and digdun_copy_NAMES. */
        lists: functions.filter(({ name, parameters }) => name.startsWith("digdun_copy_") && parameters[3]?.name === "records")
            .map(({ name, parameters }) =>
                ({ plural: name.slice("digdun_copy_".length), owner: parameters[0].type.base, record: parameters[3].type.base })),
        /** Each pair of digdun_get_NAME and digdun_set_NAME, but for those that take an index. */
        configs: functions.filter(({ name, parameters }) => name.startsWith("digdun_get_") && parameters[1]?.name === "config")
            .map(({ name, parameters }) => ({ name: name.slice("digdun_get_".length), record: parameters[1].type.base })),
    };
}

/** "digdun_max_uses" is "MaxUses". @param {string} name */
export const pascal = (name) => name.toLowerCase().replace(/^digdun_/, "")
    .replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} name */
export const camel = (name) => pascal(name).replace(/^./, (letter) => letter.toLowerCase());

/** A comment without Doxygen's marks. @param {string} doc */
export const plain = (doc) => doc.replaceAll("::", "");
