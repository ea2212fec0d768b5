export type { Analyzed, Scanned } from '../page/protocol';
export { launchOptions } from './browser-launch';
export { builtRelease, builtToolIds, builtWorkerUrl } from './built-files';
export type { PhotoSource } from './file-server';
export { openLab, type AnalyzeCase, type Lab } from './lab';
