import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { languageOptions: { globals: globals.browser } },
    // Only the tests and the generator of declarations may use Node.js.
    { files: ["*.js", "generate/*"], languageOptions: { globals: globals.node } },
];
