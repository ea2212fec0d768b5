import { baseConfig, distPath, stylesRule } from '@faceaura/build';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import type { Configuration } from 'webpack';

const config: Configuration = {
  ...baseConfig(import.meta.dirname, [stylesRule(import.meta.dirname)]),
  entry: { lab: './page/main.ts', inspect: './page/inspect.tsx' },
  output: { path: distPath('analyze'), publicPath: '/analyze/', clean: true },
  optimization: { minimize: false },
  plugins: [new MiniCssExtractPlugin()],
};

export default config;
