export type { Analyzed, Scanned } from '../page/protocol';
export type { Browser } from '@playwright/test';
export { launchChromium, launchOptions } from './browser-launch';
export { builtToolIds, builtWorkerUrl } from './built-files';
export { casesFromPaths } from './cases';
export { analyzeCommand, type WithBuild } from './command';
export type { PhotoSource } from './file-server';
export { inspectRelease } from './inspector';
export { openLab, type AnalyzeCase, type Lab, type LabOptions } from './lab';
