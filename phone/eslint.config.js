import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["page/preact.js"] },
  js.configs.recommended,
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  { files: ["test/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
