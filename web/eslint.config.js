import js from "@eslint/js";
import globals from "globals";

/** Each would let a name, a line of chat or a pack's text become markup. */
const MARKUP = /^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/;

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": ["error", { selector: `Identifier[name=${MARKUP}]`, message: "Text must stay text." }],
    },
  },
  { files: ["src/test/**"], languageOptions: { globals: globals.node } },
];
