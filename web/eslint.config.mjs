// Its paths are from the project's root, where scripts/lint runs it.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(js.configs.recommended, typescript.configs.strict, {
  files: ["**/*.mjs"],
  // They run in Node, and a test also sends functions to the browser.
  languageOptions: {
    globals: Object.fromEntries(
      ["process", "console", "performance", "TextDecoder", "TextEncoder", "URL", "document", "window"].map((name) => [name, "readonly"]),
    ),
  },
});
