// The rules for the browser edition's scripts and their tests. Run from the top folder.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, ...globals.node } },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 101],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["tools/web/offline/*.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
];
