import { CONTRACT_VERSION, manifestSchema, type Manifest } from '@faceaura/api-schema';
import { IS_PLATFORM_CHECKOUT } from '@faceaura/build';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { COMMAND, CWD, toolFolder } from './locate';

const TEMPLATE = fileURLToPath(new URL('../template', import.meta.url));

/** After the tools that come with the platform. */
const MENU_POSITION = 1000;

function defaultOwner(): string {
  return spawnSync('git', ['config', 'user.name'], { encoding: 'utf8' }).stdout?.trim() || userInfo().username;
}

function manifestFor(id: string, owner: string): Manifest {
  const title = id.replace(/(^|-)(\w)/g, (_, hyphen: string, letter: string) => (hyphen && ' ') + letter.toUpperCase());
  const { data, error } = manifestSchema.safeParse({
    id,
    version: '1.0.0',
    owner,
    contract: `^${CONTRACT_VERSION}`,
    icon: 'M12 3c4 0 6.5 3.5 6.5 8S15.5 21 12 21s-6.5-5.5-6.5-10S8 3 12 3ZM12 9v5M10 15h4',
    category: 'face',
    menuPosition: MENU_POSITION,
    consultation: 'always',
    needs: ['mesh'],
    options: ['makeup'],
    title: { en: title, es: title, hi: title },
    description: {
      en: 'Compare the width of your nose with the space between your eyes.',
      es: 'Compara el ancho de tu nariz con el espacio entre tus ojos.',
      hi: 'अपनी नाक की चौड़ाई की तुलना आँखों के बीच की दूरी से करें।',
    },
  });
  if (error) throw new Error(`The ${error.issues[0].path.join('.')} is not valid: ${error.issues[0].message}`);
  return data;
}

function checkoutFiles(id: string): Record<string, object> {
  const build = { inputs: ['remote'], outputs: ['{workspaceRoot}/dist/remotes/{projectName}'] };
  return { 'project.json': { name: id, projectType: 'application', tags: ['app:remote'], targets: { build } } };
}

/** In a team's own repository the tool brings the settings that the platform's checkout has at its root. */
function standaloneFiles(id: string): Record<string, object | string> {
  return {
    'package.json': {
      name: id,
      private: true,
      type: 'module',
      scripts: {
        test: 'tsc && node --experimental-vm-modules ../node_modules/jest/bin/jest.js',
        cypress: 'cypress run',
      },
      jest: {
        extensionsToTreatAsEsm: ['.ts', '.tsx'],
        transform: { '\\.tsx?$': ['@swc/jest', { jsc: { experimental: { keepImportAttributes: true } } }] },
      },
    },
    'tsconfig.json': {
      compilerOptions: {
        target: 'es2023',
        module: 'preserve',
        jsx: 'react-jsx',
        strict: true,
        skipLibCheck: true,
        noEmit: true,
        types: ['@faceaura/build/assets'],
      },
      include: ['src'],
      exclude: ['**/*.test.*'],
    },
    'cypress.config.mjs': "export { config as default } from '@faceaura/cypress/config';",
    'cypress/support/e2e.ts': "import '@faceaura/cypress/support';",
    'cypress/tsconfig.json': {
      extends: '../tsconfig.json',
      compilerOptions: { types: ['cypress', '@testing-library/cypress', '@faceaura/cypress'] },
      include: ['.'],
    },
  };
}

export async function scaffold(id: string, { owner = defaultOwner() }: { owner?: string }): Promise<void> {
  const folder = toolFolder(id);
  const shown = relative(CWD, folder);
  if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error(`${shown} exists already.`);

  const files = {
    'manifest.json': manifestFor(id, owner),
    ...(IS_PLATFORM_CHECKOUT ? checkoutFiles : standaloneFiles)(id),
  };
  // In the platform's checkout a suite joins `npm run eval`, and reads that command's data sets.
  cpSync(TEMPLATE, folder, {
    recursive: true,
    filter: (from) => !IS_PLATFORM_CHECKOUT || basename(from) !== 'accuracy',
  });
  for (const [name, content] of Object.entries(files)) {
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), await format(text, { filepath: name, printWidth: 120, singleQuote: true }));
  }
  console.log(`Made ${shown}, owned by ${owner}. Translate its title in manifest.json, then: ${COMMAND} dev ${id}`);
}
