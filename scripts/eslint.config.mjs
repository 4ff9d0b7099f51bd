// The linter's rules for the script of the algorithm page. scripts/test copies this beside the linter.
import js from "@eslint/js";

export default [js.configs.recommended, { languageOptions: { globals: { document: "readonly" } } }];
