// Paths count from the top of the repository, where `make lint-web` runs ESLint.

import js from '@eslint/js';
import globals from 'globals';

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  {
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', {code: 100}],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['api/web/*.js'],
    languageOptions: {globals: globals.browser},
    rules: {
      'no-console': 'error',
      'no-restricted-properties': ['error', ...MARKUP_SINKS.map((property) =>
        ({property, message: "Users' text must stay text: build elements with dom.js."}))],
    },
  },
  {
    files: ['tests/browser/**/*.js'],
    languageOptions: {globals: globals.node},
  },
];
