import tailwind from '@tailwindcss/postcss';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { createRequire } from 'node:module';
import type { RuleSetRule } from 'webpack';

const require = createRequire(import.meta.url);

/** Compiles Tailwind into files of their own. The config must add a MiniCssExtractPlugin. */
export function stylesRule(base: string): RuleSetRule {
  return {
    test: /\.css$/,
    sideEffects: true,
    use: [
      MiniCssExtractPlugin.loader,
      require.resolve('css-loader'),
      {
        loader: require.resolve('postcss-loader'),
        options: { postcssOptions: { config: false, plugins: [tailwind({ base, optimize: { minify: true } })] } },
      },
    ],
  };
}
