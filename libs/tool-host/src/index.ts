export { rolloutBucket } from './bucket';
export { ToolPaused } from './choose-release';
export { toFlowTool } from './flow-tool';
export { loadTool } from './load-tool';
export { createToolOpener, drawFailed, type OpenTool } from './open-tool';
export { createPins, type PinState } from './pins';
export { runTool } from './run-tool';
export { slowStepOf } from './slow-step';
export { findText, translator } from './tool-texts';
