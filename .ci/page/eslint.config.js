// Paths are from the top of the repository, where `check` runs ESLint.

import js from "@eslint/js";
import imports from "eslint-plugin-import";
import globals from "globals";

const WORKERS = "assistant/web/static/**/*-worker.js";

export default [
  { ignores: ["assistant/web/static/vendor/"] },
  js.configs.recommended,
  {
    plugins: { import: imports },
    linterOptions: { noInlineConfig: true },
    // The import rules parse the files that they follow, and take their options only from parserOptions.
    languageOptions: { parserOptions: { ecmaVersion: "latest", sourceType: "module" } },
    rules: {
      "import/no-cycle": "error",
      "import/no-self-import": "error",
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-warning-comments": ["error", { terms: ["ts-ignore", "ts-nocheck", "ts-expect-error"], location: "anywhere" }],
    },
  },
  {
    files: ["assistant/web/static/**/*.js"],
    ignores: [WORKERS],
    languageOptions: { globals: { ...globals.browser, FluentBundle: "readonly" } },
    // With no build step, a browser must be able to load each import just as it is written.
    rules: { "import/extensions": ["error", "always"], "import/no-unresolved": "error" },
  },
  { files: [WORKERS], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: [".ci/page/*.js"], languageOptions: { globals: globals.node } },
];
