// The JavaScript files that are ignored here are older than this check.
import javascript from '@eslint/js';
import {defineConfig} from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  {ignores: ['build/', 'web/*.js', 'tests/web/{bench,driver,desk.test,keeping.test,newcomer.test,touch.test}.js']},
  javascript.configs.recommended,
  {files: ['tests/**/*.js'], languageOptions: {globals: {...globals.node, ...globals.browser}}},
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {parserOptions: {projectService: true}},
    rules: {'@typescript-eslint/explicit-function-return-type': ['error', {allowExpressions: true}]},
  },
);
