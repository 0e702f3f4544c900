import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const forbid = (...rules) => ({ "no-restricted-imports": ["error", { patterns: rules }] });
const sql = { group: ["kysely", "better-sqlite3"], message: "Only src/store knows SQL." };
const service = {
  group: ["express", "**/store/**", "**/http/**", "**/evaluation/**"],
  message: "Methods know neither the store, nor HTTP, nor how they are evaluated.",
};

export default defineConfig(
  { ignores: ["dist", "data", "src/math/kernels"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { "no-duplicate-imports": "error" } },
  {
    files: ["src/**/*.ts", "migrations/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // Under noUncheckedIndexedAccess, `!` is how a loop over a typed array says its index is in range.
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
  { files: ["src/**/*.ts"], ignores: ["src/store/**"], rules: forbid(sql) },
  { files: ["src/{math,text,recommenders}/**/*.ts"], rules: forbid(sql, service) },
);
