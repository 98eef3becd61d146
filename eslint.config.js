import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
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
  {
    files: ["web/src/**/*.{ts,tsx}"],
    plugins: { "react-hooks": hooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  // A model reaches the browser only through its Tab.
  {
    files: ["web/src/{state,play,solve,practice,make}/*.ts"],
    ignores: ["web/src/practice/editor.ts"],
    rules: {
      "no-restricted-globals": ["error", "window", "document", "location", "history", "localStorage", "navigator"],
      "no-restricted-imports": ["error", { patterns: ["preact", "preact/*", "../browser", "../page"] }],
    },
  },
);
