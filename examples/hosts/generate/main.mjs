// Usage: node main.mjs HEADERS [--check]
import { readFileSync, writeFileSync } from "node:fs";
import { csharp } from "./csharp.mjs";
import { readHeaders } from "./headers.mjs";
import { javascript } from "./javascript.mjs";
import { lua } from "./lua.mjs";

const NOTICE = "Generated from the public headers by examples/hosts/generate/run. Do not edit.";
const [headers, flag] = process.argv.slice(2);
const api = readHeaders(`${headers}/digdun/digdun.h`);
const files = {
    "csharp/Digdun.Declarations.cs": `// ${NOTICE}\n${csharp(api)}`,
    "js/declarations.js": `// ${NOTICE}\n${javascript(api)}`,
    "love/digdun/declarations.lua": `-- ${NOTICE}\n${lua(api)}`,
};

for (const [name, text] of Object.entries(files)) {
    const path = new URL(`../${name}`, import.meta.url);
    if (!flag) {
        writeFileSync(path, text);
    } else if (readFileSync(path, "utf8") !== text) {
        console.error(`examples/hosts/${name} is stale; run examples/hosts/generate/run`);
        process.exitCode = 1;
    }
}
