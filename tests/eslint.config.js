// Paths count from the top of the repository, where `make lint-js` runs ESLint.

import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  {ignores: ['tests/client/compiled', 'tests/client/generated']},
  js.configs.recommended,
  ...typescript.configs.strict.map((rules) => ({...rules, files: ['tests/**/*.ts']})),
  {
    rules: {
      'eol-last': 'error',
      'eqeqeq': 'error',
      'max-len': ['error', {code: 100}],
      'no-shadow': 'error',
      'no-trailing-spaces': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'semi': 'error',
    },
  },
  {
    files: ['api/web/**/*.js'],
    languageOptions: {globals: globals.browser},
    rules: {
      'no-console': 'error',
      'no-restricted-properties': ['error', ...MARKUP_SINKS.map((property) =>
        ({property, message: "Users' text must stay text: build elements with dom.js."}))],
    },
  },
  {
    files: ['api/contest/check/drivers/*.js'],
    languageOptions: {globals: globals.node, sourceType: 'commonjs'},
  },
  {
    files: ['tests/**/*.{js,ts}'],
    languageOptions: {globals: globals.node},
  },
];
