// The linter's rules for every script of the project. It is run from the project's root.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["web/dist", "web/generated"] },
  js.configs.recommended,
  // The algorithm page's own scripts.
  { files: ["src/**/*.js"], languageOptions: { globals: { customElements: "readonly", document: "readonly" } } },
  {
    files: ["web/{bench,build,src}/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["web/test/**/*.ts"], extends: [typescript.configs.recommended] },
);
