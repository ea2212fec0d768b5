import { LANGUAGES, textsFile, type Language } from '@faceaura/api-schema';
import type { Texts } from '@faceaura/tool-sdk';
import { join } from 'node:path';
import webpack, { type WebpackPluginFunction } from 'webpack';
import { readJson } from './read-json';

function merge(under: Texts, over: Texts): Texts {
  const merged: Record<string, string | Texts> = { ...under };
  for (const [key, value] of Object.entries(over)) {
    const existing = merged[key];
    merged[key] = typeof existing === 'object' && typeof value === 'object' ? merge(existing, value) : value;
  }
  return merged;
}

/** One language's texts from the `texts` folder of each root. Later roots win. */
export function readTexts(roots: readonly string[], language: Language): Texts {
  return roots.map((root) => readJson(join(root, textsFile(language))) as Texts).reduce(merge);
}

/** Emits one file a language, so that a visitor fetches only what they need. */
export function textsPlugin(roots: readonly string[]): WebpackPluginFunction {
  return (compiler) =>
    compiler.hooks.thisCompilation.tap('texts', (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
      compilation.hooks.processAssets.tap({ name: 'texts', stage }, () => {
        for (const language of LANGUAGES) {
          compilation.fileDependencies.addAll(roots.map((root) => join(root, textsFile(language))));
          const json = JSON.stringify(readTexts(roots, language));
          compilation.emitAsset(textsFile(language), new webpack.sources.RawSource(json));
        }
      });
    });
}
