import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8')).compilerOptions;

const jsc = {
  target: 'es2023',
  transform: { react: { runtime: 'automatic' } },
  // By default swc drops `with { type: 'json' }`, which Jest asks for.
  experimental: { keepImportAttributes: true },
};

const shared = {
  roots: ['<rootDir>/apps', '<rootDir>/cypress', '<rootDir>/libs', '<rootDir>/tools'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: {
    '\\.css$': '<rootDir>/tools/test-support/src/no-styles.ts',
    ...Object.fromEntries(Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`])),
  },
  transform: { '\\.tsx?$': ['@swc/jest', { jsc }] },
};

export default {
  testTimeout: 60_000,
  // By default Jest leaves a core free, which on two cores is half of them.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  projects: [
    { ...shared, displayName: 'node', testMatch: ['**/*.test.ts'] },
    {
      ...shared,
      displayName: 'dom',
      testMatch: ['**/*.test.tsx'],
      testEnvironment: 'jsdom',
      setupFilesAfterEnv: ['<rootDir>/tools/test-support/src/setup-dom.ts'],
    },
  ],
};
