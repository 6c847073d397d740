import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(js.configs.recommended, ts.configs.strict, {
  files: ["engine/**"],
  // The engine also runs outside browsers, and takes its randomness from the caller.
  rules: {
    "no-restricted-globals": ["error", "window", "document", "crypto", "Intl", "structuredClone"],
    "no-restricted-properties": ["error", { object: "Math", property: "random" }],
  },
});
