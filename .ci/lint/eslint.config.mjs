import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { ...js.configs.recommended, files: ["**/*.mjs"] },
  {
    ...js.configs.recommended,
    files: ["**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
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
    },
  },
];
