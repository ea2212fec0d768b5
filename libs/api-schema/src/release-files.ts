import type { Language } from '@faceaura/contract';

/** Describes a built release, and lies beside its files. */
export const RELEASE_FILE = 'release.json';
/** Built beside a release and uploaded with it, but no part of it: no browser can fetch it. */
export const MAPS_FILE = 'source-maps.json';
/** The licence texts of the packages in a bundle. A worker's bundle has `worker.` before this name. */
export const LICENCES_FILE = 'licences.txt';
export const ENTRY_FILE = 'remoteEntry.js';
/** The one module that a remote exposes. */
export const EXPOSED_MODULE = 'Tool';

export function textsFile(language: Language): string {
  return `texts/${language}.json`;
}

/** Where the platform serves a release's files, with a trailing slash. */
export function releaseFolder(toolId: string, hash: string): string {
  return `/remotes/${toolId}/${hash}/`;
}

/** The modules that the host hands to every remote. With Scan, they are the whole contract. */
export const SINGLETONS = ['react', 'react/jsx-runtime', '@faceaura/tool-sdk', '@faceaura/tool-kit'] as const;

/** A tool's slow step, if it has one: a script that sets the variable `global`, and the folder of the files that it reads. */
export const PREPARE = { script: 'prepare.js', global: 'faceauraPrepare', folder: 'prepare/' } as const;

/** A page sends its entry script's address in this header when it asks for texts, to get those of its own build. */
export const BUILD_HEADER = 'x-faceaura-build';
