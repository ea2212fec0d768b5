export { baseConfig } from './base-config';
export { compile, loadConfigs } from './compile';
export { distPath, WORKSPACE } from './paths';
export { brotli, precompressPlugin } from './precompress';
export { stylesRule } from './styles';
