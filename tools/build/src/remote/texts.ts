import { LANGUAGES, textsFile, type Language } from '@faceaura/api-schema';
import type { Texts } from '@faceaura/tool-sdk';
import { existsSync } from 'node:fs';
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
  const files = roots.map((root) => join(root, textsFile(language)));
  const missing = files.find((file) => !existsSync(file));
  if (missing) throw new Error(`${missing} is missing. A tool has a text file for each of ${LANGUAGES.join(', ')}.`);
  return files.map((file) => readJson(file) as Texts).reduce(merge);
}

/** Emits one file a language, so that a visitor fetches only what they need. */
export function textsPlugin(roots: readonly string[]): WebpackPluginFunction {
  return (compiler) =>
    compiler.hooks.thisCompilation.tap('texts', (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
      compilation.hooks.processAssets.tap({ name: 'texts', stage }, () => {
        for (const language of LANGUAGES) {
          compilation.fileDependencies.addAll(roots.map((root) => join(root, textsFile(language))));
          try {
            const json = JSON.stringify(readTexts(roots, language));
            compilation.emitAsset(textsFile(language), new webpack.sources.RawSource(json));
          } catch (error) {
            // Thrown, it would be printed with webpack's own stack.
            compilation.errors.push(new webpack.WebpackError((error as Error).message));
          }
        }
      });
    });
}
