// For a tool's own tests.
export { sampleScan } from './sample-scan';
