export { useRefusalText } from './refusal-text';
export { ScanGate, type ScanGateProps } from './scan-gate';
export * from './session';
export { Uploader, type UploaderProps } from './uploader';
