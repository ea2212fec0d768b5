export { baseConfig } from './base-config';
export { compile, loadConfigs } from './compile';
export { distPath, WORKSPACE } from './paths';
export { brotli, precompressPlugin } from './precompress';
export { stylesRule } from './styles';
export { defineRemote, type RemoteOptions } from './remote/define-remote';
export { readManifest } from './remote/read-manifest';
export { readTexts } from './remote/texts';
