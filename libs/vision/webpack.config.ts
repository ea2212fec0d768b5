import { baseConfig, distPath, licencesPlugin, precompressPlugin } from '@faceaura/build';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import { join } from 'node:path';
import type { Configuration } from 'webpack';
import { ASSET_SOURCES } from './build/assets';
import { assetsPlugin } from './build/assets-plugin';
import { CREDITS } from './build/credits';

const root = import.meta.dirname;
const base = baseConfig(root, [
  // face-api and libheif mention `require` in branches that only Node takes.
  { test: /face-api\.esm-nobundle\.js$/, type: 'javascript/esm' },
  // MediaPipe can import its runtime from an address. Here the runtime is bundled, so that code never runs.
  { test: /vision_bundle\.mjs$/, parser: { import: false } },
  // Its package calls every script a module, but the runtime is CommonJS.
  { test: /vision_wasm_internal\.js$/, type: 'javascript/dynamic' },
]);

export default {
  ...base,
  target: 'webworker',
  entry: { worker: './src/worker/main.ts' },
  output: {
    path: distPath('vision'),
    publicPath: '/vision/',
    filename: '[name].[contenthash].js',
    chunkFilename: '[name].[contenthash].js',
    clean: true,
  },
  node: false,
  // MediaPipe's runtime requires Node's modules in branches that only Node takes.
  externals: { 'node:fs': 'undefined', 'node:crypto': 'undefined' },
  resolve: {
    ...base.resolve,
    alias: {
      ...base.resolve?.alias,
      // face-api asks for all of TensorFlow.js and two backends. It needs the core and single-threaded WASM.
      '@tensorflow/tfjs/dist/index.js$': join(root, 'src/worker/face/tfjs-core.ts'),
      '@tensorflow/tfjs-backend-webgl/dist/index.js$': false,
      '../wasm-out/tfjs-backend-wasm-threaded-simd.js$': false,
    },
    fallback: { fs: false, path: false, crypto: false },
  },
  optimization: {
    // One file for each lazy part, so that each can be counted and verified like a model.
    splitChunks: false,
    minimizer: [
      new MinimizerPlugin({
        minify: MinimizerPlugin.swcMinify,
        parallel: false,
        // Extracting licences writes a script's own name into it, which would change it after it was hashed.
        extractComments: false,
        // A function that is moved into its one caller is made anew on each call, and V8 then loses its optimised code.
        minimizerOptions: { compress: { keep_fnames: true }, format: { comments: false } },
      }),
    ],
  },
  plugins: [assetsPlugin(ASSET_SOURCES), licencesPlugin(CREDITS), precompressPlugin],
} satisfies Configuration;
