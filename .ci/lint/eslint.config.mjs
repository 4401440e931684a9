import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { ...js.configs.recommended, files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, localStorage: "readonly" } } },
  {
    ...js.configs.recommended,
    files: ["**/*.js"],
    languageOptions: { sourceType: "module", globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      // A script's own names may hide the window's, such as `frames`.
      "no-redeclare": ["error", { builtinGlobals: false }],
    },
  },
  {
    ...css.configs.recommended,
    files: ["**/*.css"],
    language: "css/css",
    rules: {
      ...css.configs.recommended.rules,
      // The pages set their variables in their markup.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // A browser without these loses only a nicety.
      "css/use-baseline": ["error", { allowProperties: ["accent-color", "print-color-adjust", "resize", "user-select"] }],
    },
  },
];
