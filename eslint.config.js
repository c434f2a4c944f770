import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import imports from "eslint-plugin-import";
import globals from "globals";

import translatable from "./scripts/eslint-words.js";

// TVs of 2020 run Chromium 68. It has ES2018, optional catch bindings, `import()` and
// `import.meta`, so the parser is set to 2020 and the rest of that year's syntax is ruled out.
const tooNew = [
  "ChainExpression",
  "LogicalExpression[operator='??']",
  "ExportAllDeclaration[exported]",
  "Literal[bigint]",
].map((selector) => ({ selector, message: "Chromium 68 cannot parse this." }));

const unsafe = {
  selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
  message: "Users' text stays text.",
};

// A script imports from its own floor and those below it, never from above.
const FLOORS = [["pages"], ["games"], ["notepad", "cards"], ["shared"], ["link"]];
const folder = (name) => `./static/js/${name}`;
const zones = FLOORS.flatMap((floor, level) =>
  floor.flatMap((name) =>
    FLOORS.slice(0, level + 1)
      .flat()
      .filter((other) => other !== name)
      .map((other) => ({
        target: folder(name),
        from: folder(other),
        message: `Imports go one way: ${FLOORS.map((each) => each.join(", ")).join(" → ")}.`,
      })),
  ),
);

export default [
  { ignores: ["static/vendor/", ".venv/", "build/", "**/node_modules/"] },
  js.configs.recommended,
  {
    files: ["*.js", "scripts/*.js", "bench/**/*.{js,cjs,mjs}"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["static/js/**/*.js"],
    plugins: { compat, import: imports, words: { rules: { translatable } } },
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    settings: { browsers: ["chrome 68"] },
    rules: {
      "compat/compat": "error",
      eqeqeq: "error",
      "import/no-restricted-paths": ["error", { zones }],
      "no-restricted-syntax": ["error", ...tooNew, unsafe],
      "prefer-const": "error",
      "words/translatable": "error",
    },
  },
  {
    files: ["static/js/pages/doorstep.js"],
    languageOptions: { ecmaVersion: 3, sourceType: "script" },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  // Generated from the server, whose own texts are in the catalogue.
  { files: ["static/js/**/constants.js"], rules: { "words/translatable": "off" } },
];
