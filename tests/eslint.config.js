// Covers all JavaScript in the tree, so `npm run lint` runs it from the root.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/**"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["exporters/**", "tests/e2e/browse.js"], languageOptions: { globals: globals.browser } },
];
