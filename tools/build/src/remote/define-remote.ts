import { ENTRY_FILE, EXPOSED_MODULE, SINGLETONS } from '@faceaura/api-schema';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { resolve } from 'node:path';
import type { Configuration, RuleSetRule } from 'webpack';
import { SubresourceIntegrityPlugin } from 'webpack-subresource-integrity';
import { baseConfig } from '../base-config';
import type { BuildEnv } from '../compile';
import { compileHintPlugin } from '../compile-hint';
import { licencesPlugin } from '../licences';
import { distPath } from '../paths';
import { precompressPlugin } from '../precompress';
import { stylesRule } from '../styles';
import { containerName } from './container-name';
import { preparePlugin } from './prepare-plugin';
import { readManifest } from './read-manifest';
import { releasePlugin } from './release-plugin';
import { sourceMapsPlugin } from './source-maps';
import { textsPlugin } from './texts';

const CHUNK_TIMEOUT_MS = 15_000;

/** The chunk that loads with the entry. Any other comes from an `import()` in the tool. */
export const MAIN_CHUNK = 'tool';

/** The plugin writes an ES module here, which a project with `"type": "commonjs"` would have parsed as a script. */
const federationEntryRule: RuleSetRule = { test: /node_modules.\.federation.[\w.]+\.js$/, type: 'javascript/auto' };

export interface RemoteOptions {
  /** Folders, relative to the remote, whose `texts` lie under the remote's own. */
  textsFrom?: string[];
}

/** Set by the host. The integrity plugin covers scripts, but not stylesheets. */
declare const __faceauraIntegrity: (url: string) => string;

/** Copied as text into the remote, so it can use nothing from this file. */
function insertStylesheet(link: HTMLLinkElement): void {
  link.integrity = __faceauraIntegrity(link.href);
  link.crossOrigin = 'anonymous';
  document.head.appendChild(link);
}

/**
 * The whole webpack config of the remote in the folder `root`. As with webpack's own `--env`, the
 * result is a function, so that the command line can choose the version and the output folder.
 */
export function defineRemote(root: string, options: RemoteOptions = {}): (env?: BuildEnv) => Configuration {
  return (env = {}) => remoteConfig(root, options, env);
}

function remoteConfig(root: string, { textsFrom = [] }: RemoteOptions, { version, outDir }: BuildEnv): Configuration {
  const manifest = readManifest(root, version);
  const container = containerName(root, manifest);
  const base = baseConfig(root, [stylesRule(root), federationEntryRule]);
  return {
    ...base,
    entry: {},
    output: {
      path: outDir ?? distPath('remotes', manifest.id),
      clean: true,
      uniqueName: container,
      publicPath: 'auto',
      chunkFilename: '[name].js',
      assetModuleFilename: '[contenthash][ext]',
      crossOriginLoading: 'anonymous',
      chunkLoadTimeout: CHUNK_TIMEOUT_MS,
    },
    // The default ids hash each module's path, and the federation plugin names a module after the project's folder.
    optimization: { ...base.optimization, splitChunks: false, moduleIds: 'natural', chunkIds: 'natural' },
    // File names need no hash of their own: the release's folder is named after all of its content.
    ignoreWarnings: [/webpack-subresource-integrity: Using \[hash\]/],
    plugins: [
      new ModuleFederationPlugin({
        name: container,
        filename: ENTRY_FILE,
        exposes: { [`./${EXPOSED_MODULE}`]: { import: './src/index.ts', name: MAIN_CHUNK } },
        shared: Object.fromEntries(
          SINGLETONS.map((name) => [name, { singleton: true, import: false, requiredVersion: false } as const]),
        ),
        shareStrategy: 'loaded-first',
        experiments: {
          externalRuntime: true,
          optimization: { target: 'web', disableSnapshot: true, disableRemote: true },
        },
        manifest: false,
        dts: false,
      }),
      new MiniCssExtractPlugin({ chunkFilename: '[name].css', insert: insertStylesheet }),
      new SubresourceIntegrityPlugin({ hashFuncNames: ['sha256'] }),
      compileHintPlugin,
      preparePlugin(root),
      textsPlugin([...textsFrom.map((folder) => resolve(root, folder)), root]),
      sourceMapsPlugin,
      licencesPlugin(),
      precompressPlugin,
      releasePlugin(manifest, container),
    ],
  };
}
