export { launchOptions } from './browser-launch';
