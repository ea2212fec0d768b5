export { loadTexts } from './load-texts';
export { fetchTool, loadTool } from './load-tool';
export { checkScan, runTool, type ToolRun } from './run-tool';
