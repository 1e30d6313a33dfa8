// Declarations for C#: enumerations, blittable structs, imports, and the getters of lists and configs.
import { camel, pascal, plain } from "./headers.mjs";

/** @import {Api, Field, Func, Parameter, Struct} from "./headers.mjs" */

/**
 * Names that would clash with those of .NET, Unity or Godot, or say too little.
 * @type {Record<string, string>}
 */
const NAMES = {
    digdun_status_code: "Status", digdun_status: "Status", digdun_error: "Problem", digdun_side: "Compass",
    digdun_rect: "Area", digdun_info: "DungeonInfo", digdun_theme: "DungeonTheme", digdun_group: "UnitGroup",
    digdun_role: "UnitRole", digdun_tile: "TileKind", digdun_material: "SurfaceMaterial",
    digdun_barrier: "LinkBarrier", digdun_action: "ChangeAction", digdun_node: "RoomNode", digdun_door: "UnitDoor",
    digdun_region: "LatticeRegion", digdun_stats: "DungeonStats", digdun_report: "DungeonReport",
    digdun_stage: "GenerationStage", digdun_order: "DigOrder", digdun_where: "MarkerPlace", digdun_ends: "RouteEnds",
    digdun_pattern: "MissionPattern", digdun_body: "WalkingBody",
    "digdun_cell.via": "Crossings", "digdun_cell.loop": "IsLoop", "digdun_placement.turn": "TurnDegrees",
    "digdun_option_info.keywords": "KeywordText",
    int32_t: "int", uint32_t: "uint", int64_t: "long", uint64_t: "ulong", size_t: "UIntPtr", double: "double",
    void: "void", uint8_t: "TileKind",
};
/** Of a pointer that is to one number. Any other is to an array. */
const SINGLE_NUMBERS = ["count", "height"];
const RECORD_ARRAYS = ["records", "changes", "warnings"];

/** @param {string} name */
const nameOf = (name) => NAMES[name] ?? pascal(name);

/** @param {Struct} struct @param {Field} field */
const memberOf = (struct, field) => NAMES[`${struct.name}.${field.name}`] ?? pascal(field.name);

/** @param {Struct} struct */
const hasPointers = ({ fields }) => fields.some(({ type }) => type.stars > 0);

/** One whose only pointers are texts gets a class, which holds strings. @param {Struct} struct */
const hasClass = (struct) => hasPointers(struct) && struct.fields.every(({ type }) => !type.stars || type.base === "char");

/** @param {Struct} struct */
const structOf = (struct) => (hasPointers(struct) ? "Native" : "") + nameOf(struct.name);

/** @param {Struct} struct */
const sizing = (struct) => struct.fields[0].name === "struct_size"
    ? `StructSize = Native.SizeOf<${structOf(struct)}>()` : "";

/** @param {string} doc */
const summary = (doc) => doc ? [`/// <summary>${plain(doc).replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</summary>`] : [];

/** @param {string[]} heading @param {string[]} body */
const block = (heading, body) => [...heading, "{", ...body.map((line) => line && `    ${line}`), "}", ""];

/** @param {Field} field */
function typeOfField({ type: { base, stars, count }, enumeration }) {
    if (stars > 0) return "IntPtr";
    if (base === "char") return `Text${count}`;
    if (count > 0) return nameOf(base).replace(/^u?./, (start) => start.toUpperCase()) + count;
    return nameOf(enumeration ?? base);
}

/** @param {Struct} struct */
function structLines(struct) {
    const body = struct.fields.flatMap((field) => {
        const [name, type] = [memberOf(struct, field), typeOfField(field)];
        if (field.isInternal) return [`internal ${type} ${name};`];
        const hidden = camel(field.name);
        const doc = hasPointers(struct) ? [] : summary(field.doc);
        if (field.isSwitch)
            return [`int ${hidden};`, ...doc, `public bool ${name} { get => ${hidden} != 0; set => ${hidden} = value ? 1 : 0; }`];
        if (type.startsWith("Text"))
            return [`readonly ${type} ${hidden};`, ...doc, `public string ${name} => Utf8.ReadInline(${hidden});`];
        return [...doc, `public ${type} ${name};`];
    });
    return block([...hasPointers(struct) ? [] : summary(struct.doc), "[StructLayout(LayoutKind.Sequential)]",
        `${hasPointers(struct) ? "" : "public partial "}struct ${structOf(struct)}`], body);
}

/** @param {Struct} struct */
function classLines(struct) {
    const fields = struct.fields.filter((field) => !field.isInternal)
        .map((field) => ({ ...field, name: memberOf(struct, field), isText: field.type.stars > 0 }));
    const name = nameOf(struct.name);
    return block([...summary(struct.doc), `public sealed partial class ${name}`], [
        ...fields.flatMap((field) => [...summary(field.doc), field.isText
            ? `public string ${field.name} { get; set; } = "";`
            : `public ${field.isSwitch ? "bool" : typeOfField(field)} ${field.name} { get; set; }`]),
        "",
        ...block([`internal ${name} Read(${structOf(struct)} record)`], [
            ...fields.map(({ name, isText }) => `${name} = ${isText ? `Utf8.Read(record.${name})` : `record.${name}`};`),
            "return this;"]),
        ...block([`internal ${structOf(struct)} ToNative(Pins pins) => new ${structOf(struct)}`], [
            ...sizing(struct) ? [`${sizing(struct)},`] : [],
            ...fields.map(({ name, isText }) => `${name} = ${isText ? `pins.Text(${name})` : name},`)]).slice(0, -2),
        "};",
    ]);
}

/** @param {Api} api @param {Func} func @param {Parameter} parameter */
function typeOfParameter(api, func, { name, type: { base, stars, isConst } }) {
    const struct = api.structs.find((other) => other.name === base);
    const direction = isConst ? "[In]" : "[Out]";
    if (stars === 0) return nameOf(base);
    if (base === "callback" || name === "user" || func.name.endsWith("_destroy")) return "IntPtr";
    if (api.handles.includes(base)) return stars === 2 ? "out IntPtr" : "Handle";
    if (struct && RECORD_ARRAYS.includes(name)) return `${direction} ${structOf(struct)}[]`;
    if (struct) return `${name === "error" ? "out" : "ref"} ${structOf(struct)}`;
    if (base === "char" || base === "void") return `${direction} byte[]`;
    if (SINGLE_NUMBERS.includes(name)) return `out ${nameOf(base)}`;
    return base === "double" ? `${isConst ? "ref" : "out"} Double3` : `${direction} ${nameOf(base)}[]`;
}

/** @param {Api} api @param {string} name */
const find = (api, name) => api.structs.filter((struct) => struct.name === name)[0];

/** @param {Api} api @param {string} owner */
const listLines = (api, owner) => api.lists.filter((list) => list.owner === owner).flatMap(({ plural, record }) => {
    const [struct, name] = [find(api, record), nameOf(record)];
    const convert = hasClass(struct) ? `record => new ${name}().Read(record)` : "record => record";
    return [`public ${name}[] Get${pascal(plural)}() => Native.List<${structOf(struct)}, ${name}>(`,
        `    Handle, Native.${record}_count, Native.digdun_copy_${plural}, ${convert});`];
});

/** @param {Api} api */
const configLines = (api) => api.configs.flatMap(({ name, record }) => [
    ...block([`public ${nameOf(record)} Get${pascal(name)}()`], [
        `var config = new ${nameOf(record)} { ${sizing(find(api, record))} };`,
        `Native.Check(Native.digdun_get_${name}(Handle, ref config));`, "return config;"]),
    ...block([`public void Set${pascal(name)}(${nameOf(record)} config)`], [
        `config.${sizing(find(api, record))};`,
        `Native.Check(Native.digdun_set_${name}(Handle, ref config, out var error), ref error);`]),
]);

/** @param {Api} api */
export function csharp(api) {
    const textSizes = new Set(api.structs.flatMap(({ fields }) => fields)
        .filter(({ type }) => type.base === "char" && type.count > 0).map(({ type }) => type.count));
    const body = [
        ...block(["public static class DigdunConstants"], api.constants.map(({ name, value }) =>
            `public const ${value >= 2 ** 31 ? "uint" : "int"} ${pascal(name)} = ${value};`)),
        ...api.enumerations.flatMap(({ name, doc, isBits, members }) => block(
            [...summary(doc), `${isBits ? "[Flags] " : ""}public enum ${nameOf(name)}${name === "digdun_tile" ? " : byte" : ""}`],
            members.map(({ word, value }) => `${pascal(word)} = ${value},`))),
        "// Arrays of char, laid out as a fixed buffer is, but without unsafe code.",
        ...[...textSizes].flatMap((size) =>
            [`[StructLayout(LayoutKind.Sequential, Size = ${size})]`, `struct Text${size} { readonly byte first; }`, ""]),
        ...api.structs.flatMap(structLines),
        ...api.structs.filter(hasClass).flatMap(classLines),
        ...block(["public sealed partial class Generator"], configLines(api).slice(0, -1)),
        ...block(["public sealed partial class Dungeon"], listLines(api, "digdun_dungeon")),
        ...block(["public sealed partial class Mesher"], listLines(api, "digdun_mesher")),
        ...block(["static partial class Native"], api.functions.flatMap((func) => [
            "[DllImport(Dll, CallingConvention = CallingConvention.Cdecl)]",
            `public static extern ${func.result.stars > 0 ? "IntPtr" : nameOf(func.result.base)} ${func.name}(${
                func.parameters.map((p) => `${typeOfParameter(api, func, p)} ${camel(p.name)}`).join(", ")});`])),
    ];
    return ["", "using System;", "using System.Runtime.InteropServices;", "",
        ...block(["namespace Digdun"], body.slice(0, -1))].join("\n");
}
