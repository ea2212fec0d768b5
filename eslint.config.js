import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import cypress from 'eslint-plugin-cypress';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Imports run one way: each tag, and the libs that it may import beside `contract`. */
const MAY_IMPORT = {
  'lib:contract': [],
  'lib:measure': [],
  'lib:api-schema': [],
  'lib:ui': [],
  'lib:vision': ['measure'],
  'lib:tool-sdk': ['measure', 'api-schema'],
  'lib:scan-flow': ['tool-sdk', 'vision', 'measure'],
  'lib:uploader': ['tool-sdk', 'ui', 'scan-flow', 'vision', 'measure'],
  'lib:results': ['tool-sdk', 'ui'],
  'lib:mirror': ['tool-sdk', 'ui', 'uploader', 'results', 'vision', 'measure'],
  'lib:tool-kit': ['tool-sdk', 'ui', 'uploader', 'results'],
  'lib:tool-host': ['scan-flow', 'tool-sdk', 'tool-kit', 'measure', 'api-schema'],
  'lib:body-style': ['tool-sdk', 'tool-kit', 'measure'],
  'app:remote': ['tool-sdk', 'tool-kit', 'measure', 'body-style'],
  'app:api': ['api-schema'],
  'app:shell': [
    'scan-flow',
    'tool-sdk',
    'tool-host',
    'ui',
    'uploader',
    'results',
    'mirror',
    'vision',
    'measure',
    'api-schema',
  ],
};

const TESTS = ['**/*.test.*', '**/*.spec.*', '**/testing/**', 'apps/e2e/**'];
/** These run on a developer's machine and never reach a bundle, so they may import the tooling. */
const UNBUNDLED = [
  ...TESTS,
  '**/webpack.config.ts',
  '**/accuracy/**',
  '{apps,libs}/*/build/**',
  'tools/**',
  '**/cypress/**',
];

export default defineConfig(
  globalIgnores(['dist', 'tmp', '.nx', '.data', 'coverage', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: "ImportDeclaration[importKind!='type'][source.value=/[.]json$/][attributes.length=0]",
          message: "Add `with { type: 'json' }`, as Node and Jest ask of a JSON import.",
        },
      ],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['**/*.cy.ts', 'cypress/support/**'], extends: [cypress.configs.recommended] },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{apps,libs}/**/src/**/*.{ts,tsx}'],
    ignores: ['apps/api/**', 'apps/e2e/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: UNBUNDLED,
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // The shell loads some libs lazily and takes their contexts and types directly.
          checkDynamicDependenciesExceptions: ['@faceaura/.*'],
          ignoredCircularDependencies: [['*', 'tag:tooling']],
          depConstraints: Object.entries(MAY_IMPORT).map(([sourceTag, libs]) => ({
            sourceTag,
            onlyDependOnLibsWithTags: ['contract', ...libs].map((lib) => `lib:${lib}`),
            ...(sourceTag === 'app:remote' && {
              bannedExternalImports: ['react-router*', 'react-dom*', '*i18next', '@supabase/*', '@tanstack/*'],
            }),
          })),
        },
      ],
    },
  },
);
