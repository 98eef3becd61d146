import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["build*/", "**/dist/"] },
  js.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["drivers/*.js"], languageOptions: { sourceType: "commonjs" } },
  // A solution defines a function that only the judge calls, and one has an undeclared global on purpose.
  {
    files: ["tests/solutions/*.js"],
    languageOptions: { sourceType: "script", globals: { Queue: "readonly", steps: "writable" } },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["**/*.{ts,tsx}"], extends: [typescript.configs.recommended] },
  {
    files: ["{web,bindings/js}/src/**/*.{ts,tsx}", "web/offline/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);
