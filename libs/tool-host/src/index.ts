export { loadTexts } from './load-texts';
export { loadTool } from './load-tool';
export { runTool, type ToolRun } from './run-tool';
