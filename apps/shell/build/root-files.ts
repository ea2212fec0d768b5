import { LANGUAGES } from '@faceaura/api-schema';
import { WORKSPACE } from '@faceaura/build';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { WebpackPluginFunction } from 'webpack';
import { emitFilesPlugin } from './emit-files';
import { filesUnder, findFragments, fragmentFile, mergeFragments } from './text-fragments';

/** Emits the files whose addresses never change: the merged texts, and all that lies in `publicFolder`. */
export function rootFilesPlugin(publicFolder: string): WebpackPluginFunction {
  return emitFilesPlugin('root-files', (emit, compilation) => {
    const fragments = findFragments(WORKSPACE);
    compilation.fileDependencies.addAll(fragments.flatMap((each) => LANGUAGES.map((lng) => fragmentFile(each, lng))));
    for (const [language, namespaces] of Object.entries(mergeFragments(fragments))) {
      for (const [namespace, texts] of Object.entries(namespaces)) {
        emit(`locales/${language}/${namespace}.json`, JSON.stringify(texts));
      }
    }
    for (const file of filesUnder(publicFolder)) emit(relative(publicFolder, file), readFileSync(file));
  });
}
