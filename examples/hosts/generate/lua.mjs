// Declarations for LuaJIT's FFI, which reads C but no macros.

/** @import {Api, Parameter} from "./headers.mjs" */

/** @param {Parameter} declared */
function declaration({ name, type }) {
    if (type.text.includes("(*)")) return type.text.replace("(*)", `(*${name})`);
    if (type.count > 0) return `${type.base} ${name}[${type.count}]`;
    return `${type.text}${type.text.endsWith("*") ? "" : " "}${name}`;
}

/** @param {Api} api */
export function lua(api) {
    const c = [
        ...api.handles.map((name) => `typedef struct ${name} ${name};`),
        ...api.aliases.map((alias) => `typedef ${declaration(alias)};`),
        ...api.structs.map(({ name, fields }) =>
            `typedef struct {\n${fields.map((field) => `    ${declaration(field)};\n`).join("")}} ${name};`),
        "",
        ...api.functions.map(({ name, result, parameters }) =>
            `${declaration({ name, type: result })}(${parameters.map(declaration).join(", ") || "void"});`),
    ];
    const constants = [...api.constants, ...api.enumerations.flatMap(({ members }) => members)];
    return `-- luacheck: no max line length
require("ffi").cdef([[
${c.join("\n")}
]])

return {
    constants = {
${constants.map(({ name, value }) => `        ${name.replace(/^DIGDUN_/, "")} = ${value},`).join("\n")}
    },
    lists = {
${api.lists.map(({ record, plural }) => `        ${record.replace("digdun_", "")} = "digdun_copy_${plural}",`).join("\n")}
    },
    described = {
${api.structs.filter(({ name }) => api.functions.some(({ parameters }) => parameters.at(-1)?.type.base === name && parameters.at(-2)?.name === "index" && !name.endsWith("_config")))
        .map(({ name, fields }) => `        ${name} = {${fields.filter((f) => !f.isInternal).map((f) => `"${f.name}"`).join(", ")}},`).join("\n")}
    },
    configs = {
${api.configs.map(({ name, record }) => `        ${name} = "${record}",`).join("\n")}
    },
}
`;
}
