// Paths are from the top of the repository, where `npm run lint` runs it.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "prefer-const": "error",
      // A stranger's text must never become markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "insertAdjacentHTML" },
        { object: "document", property: "write" },
      ],
    },
  },
  {
    files: ["tests/web/**"],
    languageOptions: { globals: { ...globals.node, moonsnake: "readonly" } },
  },
];
